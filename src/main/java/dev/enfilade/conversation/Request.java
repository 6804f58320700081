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

    /**
     * Some of a kind of furniture.
     *
     * @param term in the singular
     * @param count {@link #ALL} for "the chairs", and {@link #THE} for "the chair"
     */
    record Quantity(String term, int count) {
        static final int ALL = -1;
        static final int THE = -2;
    }
}
