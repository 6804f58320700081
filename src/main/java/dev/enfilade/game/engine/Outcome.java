package dev.enfilade.game.engine;

/** How the quest stands. */
public enum Outcome {
    PLAYING,
    WON,
    LOST
}
