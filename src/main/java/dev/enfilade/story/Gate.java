package dev.enfilade.story;

import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Door;

/**
 * A door in the game, between two places. One that the designer has not named is called after where it leads.
 *
 * @param direction from the near place to the far
 */
public record Gate(String id, Noun noun, boolean named, Door.State state, String near, String far, Direction direction)
        implements Prop {
    public boolean hasLeaf() {
        return state != Door.State.OPENING;
    }

    public boolean isLocked() {
        return state == Door.State.LOCKED;
    }

    public boolean startsOpen() {
        return state == Door.State.OPEN || state == Door.State.OPENING;
    }

    public String beyond(String place) {
        return place.equals(near) ? far : near;
    }

    public Direction directionFrom(String place) {
        return place.equals(near) ? direction : direction.opposite();
    }
}
