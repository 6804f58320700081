package dev.enfilade.conversation;

import dev.enfilade.plan.Activity;
import java.util.List;
import java.util.Set;

/** What a sentence asks of a room. */
sealed interface Request {
    record Label(String label) implements Request {}

    record Rename(String name) implements Request {}

    record Afford(Set<Activity> activities, boolean afforded) implements Request {}

    /** Some furniture goes, and then some comes. */
    record Exchange(List<Quantity> removed, List<Quantity> added) implements Request {}

    record Furnish() implements Request {}

    record Clear() implements Request {}

    /** How many of a kind are meant. */
    enum Extent {
        /** "Two chairs", of however many. */
        SOME,
        /** "The chair" or "both chairs": there should be just so many. */
        THE,
        /** "The chairs". */
        ALL
    }

    /**
     * Some of a kind of furniture.
     *
     * @param term in the singular
     * @param described whether it had an adjective that does not tell it from others
     */
    record Quantity(String term, Extent extent, int count, boolean described) {}
}
