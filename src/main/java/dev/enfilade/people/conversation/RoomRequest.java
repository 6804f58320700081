package dev.enfilade.people.conversation;

import dev.enfilade.plan.usage.Activity;
import java.util.List;
import java.util.Set;

/** What a sentence asks of a room. */
sealed interface RoomRequest {
    record Label(String label) implements RoomRequest {}

    record Rename(String name) implements RoomRequest {}

    record Afford(Set<Activity> activities, boolean afforded) implements RoomRequest {}

    /** Some furniture goes, and then some comes. */
    record Exchange(List<Quantity> removed, List<Quantity> added) implements RoomRequest {}

    record Furnish() implements RoomRequest {}

    record Clear() implements RoomRequest {}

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
