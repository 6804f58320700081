package dev.enfilade.play;

/** How the quest stands. */
public enum Outcome {
    PLAYING,
    WON,
    LOST
}
