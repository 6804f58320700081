package dev.enfilade.game.engine;

/** Whether a quest is still being played, or has been won or lost. */
public enum Outcome {
    PLAYING,
    WON,
    LOST
}
