package dev.enfilade.furnishing.catalogue;

/**
 * One way in which an object may stand, such as against a wall or on a table.
 *
 * @param target a class or a feature's tag; empty for one that stands free
 * @param gap the metres between the two
 */
public record StandingOption(Kind kind, String target, double gap) {
    public static final StandingOption FREE = new StandingOption(Kind.FREE, "", 0);

    public enum Kind {
        FREE,
        /** With its back to a wall. */
        AGAINST,
        /** In a feature's place, facing the object that has it. */
        AT,
        ON,
        /** Side by side, with their backs in line. */
        BESIDE,
        BEFORE,
        BEHIND,
        OVER,
        /** Anywhere along any of its sides. */
        ADJOINING
    }
}
