package dev.enfilade.plan;

/** A part of a plan. Its id is unique in the plan and never changes. */
public sealed interface Element permits Placed, Quest {
    /** Joins an id to a suffix in ids that are derived from it, so it cannot be part of one. */
    char RESERVED = '#';

    String id();

    /** What the designer calls it; empty if nothing. */
    String name();

    ElementKind kind();

    static boolean isValidId(String id) {
        return !id.isBlank() && id.indexOf(RESERVED) < 0;
    }

    /** The name, or the kind where there is none. */
    default String label() {
        return name().isBlank() ? kind().title() : name();
    }
}
