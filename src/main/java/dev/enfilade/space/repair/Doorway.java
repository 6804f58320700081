package dev.enfilade.space.repair;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Delimiter;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Door;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A door attached to the floors on its two sides. It has no far side where it leads outside.
 *
 * @param doorstep how many metres beyond an outer door one stands; zero for an inner one
 * @param border present where nobody drew a door, and this is the way over an open border
 * @param crossed the delimiters that one steps over in going through the door
 */
public record Doorway(
        Door door,
        Side near,
        @Nullable Side far,
        double doorstep,
        @Nullable Border border,
        List<Delimiter> crossed) {
    /** Two doors that are nearer than this are one door drawn twice. */
    private static final double SAME_DOOR = 0.1;

    /** A border between two floors that can be walked over, with the delimiter that marks it if one does. */
    public record Border(@Nullable Delimiter delimiter) {}

    /** Where a door meets one floor's wall, with that wall's outward unit normal. */
    public record Side(String floorId, Point foot, Point outward) {
        private boolean coincides(Side other) {
            return floorId.equals(other.floorId)
                    && foot.distance(other.foot) < SAME_DOOR
                    && outward.dot(other.outward) > 0.9;
        }

        /** The opening of a given width along the wall, with the floor on its left. */
        public Segment span(double width) {
            return Doorway.span(foot, outward, width);
        }
    }

    public String id() {
        return door.id();
    }

    /** The middle of the way through the wall. */
    public Point at() {
        return far == null ? near.foot : near.foot.part(far.foot, 0.5);
    }

    public List<Side> sides() {
        return far == null ? List.of(near) : List.of(near, far);
    }

    /** The ids of the floors on its sides, sorted. */
    public List<String> joined() {
        return sides().stream().map(Side::floorId).sorted().toList();
    }

    /** Whether two doors join the same floors at one spot, or pierce the same spot of one wall. */
    public boolean coincides(Doorway other) {
        if (at().distance(other.at()) < SAME_DOOR && joined().equals(other.joined())) {
            return true;
        }
        return sides().stream().anyMatch(side -> other.sides().stream().anyMatch(side::coincides));
    }

    public boolean serves(String floorId) {
        return near.floorId.equals(floorId) || (far != null && far.floorId.equals(floorId));
    }

    /** The direction from the near side to the far. The way back is its opposite, so the two sides always agree. */
    public Direction direction(double north) {
        return Direction.nearest(near.outward.bearing() - north);
    }

    public Box box() {
        return Box.of(near.foot, far == null ? near.foot : far.foot).grown(door.width() / 2);
    }

    /** The line across a doorway of some width, through its middle and square to the way out. */
    public static Segment span(Point middle, Point outward, double width) {
        Point half = outward.left().times(width / 2);
        return new Segment(middle.minus(half), middle.plus(half));
    }
}
