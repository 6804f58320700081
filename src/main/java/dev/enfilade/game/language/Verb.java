package dev.enfilade.game.language;

/** Something that the player can do: an {@link Action} that the engine has rules for, or a row of data. */
public sealed interface Verb permits Action, VerbRow {
    /** What the grammar, the plan's wording and its rules know it by. */
    String keyword();

    /** Whether a rule of the plan can fire on it. */
    boolean takesRules();
}
