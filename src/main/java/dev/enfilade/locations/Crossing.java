package dev.enfilade.locations;

import dev.enfilade.geometry.Point;

/**
 * A place where an edge of the location graph leaves a piece of a location.
 *
 * @param foot on the piece's outline
 * @param outward the unit vector that leaves the piece there
 * @param depth the metres from the foot to whatever lies beyond, such as the thickness of a wall
 */
public record Crossing(Kind kind, Point foot, Point outward, double depth) {
    /** A point this many metres from an outline is clearly on one side of it. */
    static final double STEP = 0.002;

    /** What makes the edge. */
    public enum Kind {
        DOOR,
        /** A door that has no floor beyond it. */
        OUTER_DOOR,
        OPEN_BORDER,
        /** A border that cannot be crossed, such as a fence. */
        BARRIER,
        /** A room's wall. */
        WALL;

        public boolean isTraversable() {
            return this != BARRIER && this != WALL;
        }
    }

    /** Where it meets the crossing that comes the other way. */
    public Point middle() {
        return foot.plus(outward.times(depth / 2));
    }

    /** The same place, as the piece beyond has it. */
    public Crossing reversed() {
        return new Crossing(kind, foot.plus(outward.times(depth)), outward.times(-1), depth);
    }

    public Point inside() {
        return foot.minus(outward.times(STEP));
    }

    public Point beyond() {
        return foot.plus(outward.times(depth + STEP));
    }
}
