package dev.enfilade.game.story;

import dev.enfilade.game.language.Wording;

/** Where a goal wants the player or a thing to be. Its extent says what kind of id that is. */
public record GoalTarget(String id, Extent extent, String name) {
    public enum Extent {
        ROOM,
        LOCATION,
        PLACE,
        /** Anywhere beyond an outer door or in an outdoor location. It has no id. */
        OUTDOORS,
        /** A container or a surface. */
        HOLDER
    }

    public static GoalTarget roomOf(Place place) {
        return new GoalTarget(
                place.roomId(), Extent.ROOM, place.location().whole().called());
    }

    public boolean includes(Place place) {
        return switch (extent) {
            case ROOM -> id.equals(place.roomId());
            case LOCATION -> id.equals(place.location().id());
            case PLACE -> id.equals(place.id());
            case OUTDOORS -> place.location().outdoors();
            case HOLDER -> false;
        };
    }

    public static GoalTarget outdoors(Wording wording) {
        return new GoalTarget("", Extent.OUTDOORS, wording.say("goal.outside"));
    }
}
