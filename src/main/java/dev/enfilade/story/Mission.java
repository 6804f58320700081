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
    /** All the places of a room or of a location, or just one, by its id. */
    public record Goal(String id, Extent extent, String name) {
        public boolean isMetAt(Place place) {
            return id.equals(
                    switch (extent) {
                        case ROOM -> place.roomId();
                        case LOCATION -> place.location().id();
                        case PLACE -> place.id();
                    });
        }
    }

    public Mission withoutLimit() {
        return new Mission(questId, name, briefing, start, facing, goal, 0);
    }

    public Mission startingAt(String place) {
        return new Mission(questId, name, briefing, place, facing, goal, turnLimit);
    }

    public enum Extent {
        ROOM,
        LOCATION,
        PLACE
    }
}
