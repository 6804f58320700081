package dev.enfilade.space.areas;

import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Direction;

/**
 * One side of a door, as the floor on that side sees it: where the door is, and the direction that leads out through
 * it.
 */
public record DoorSide(String doorId, boolean far, Point foot, Point outward, Direction direction, boolean secret) {
    /** Whether two doors cannot open from one area: they lead the same way, or are the two sides of one door. */
    boolean collidesWith(DoorSide other) {
        return direction == other.direction || doorId.equals(other.doorId);
    }

    /** The point a distance into the room from the door. */
    Point inside(double depth) {
        return foot.minus(outward.times(depth));
    }
}
