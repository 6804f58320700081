package dev.enfilade.story;

import dev.enfilade.plan.Direction;
import org.jspecify.annotations.Nullable;

/** A quest in the game's terms. Free roaming is a mission with no quest id, goal or limit. */
public record Mission(
        String questId,
        String name,
        String briefing,
        String start,
        Direction facing,
        @Nullable Goal goal,
        int turnLimit) {
    /** A whole room, by its id, or one place, by its own. */
    public record Goal(String id, boolean wholeRoom, String name) {
        public boolean isMetAt(Place place) {
            return id.equals(wholeRoom ? place.roomId() : place.id());
        }
    }
}
