package dev.enfilade.space.sight;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The range of directions that can still be seen through a series of openings: counterclockwise from one vector to
 * another and less than a half turn, or all directions.
 */
record ViewCone(Point right, Point left) {
    /** Every direction lies on neither side of the zero vector. */
    static final ViewCone ALL = new ViewCone(Point.ORIGIN, Point.ORIGIN);

    /** The directions in which an eye sees a disc. */
    static ViewCone towards(Point eye, Point centre, double radius) {
        Point axis = centre.minus(eye);
        double squared = axis.dot(axis) - radius * radius;
        if (squared < 1e-6) {
            return ALL;
        }
        Point side = axis.left().times(radius / Math.sqrt(squared));
        return new ViewCone(axis.minus(side), axis.plus(side));
    }

    /** The directions in which an eye sees a segment that it is not in line with. */
    static ViewCone across(Point eye, Segment segment) {
        Point one = segment.from().minus(eye);
        Point other = segment.to().minus(eye);
        return one.cross(other) >= 0 ? new ViewCone(one, other) : new ViewCone(other, one);
    }

    /** A box round all that an eye sees within some range. */
    Box box(Point eye, double range) {
        return Stream.of(right, left, new Point(1, 0), new Point(0, 1), new Point(-1, 0), new Point(0, -1))
                .filter(way -> way.length() > 0 && (way.equals(right) || way.equals(left) || holds(way)))
                .map(way -> Box.of(eye, eye.plus(way.times(range / way.length()))))
                .reduce(Box.EMPTY, Box::union);
    }

    /** False only if a box lies wholly to one side of what an eye sees. */
    boolean mayMeet(Point eye, Box box) {
        List<Point> corners =
                box.corners().stream().map(corner -> corner.minus(eye)).toList();
        return corners.stream().anyMatch(corner -> right.cross(corner) >= 0)
                && corners.stream().anyMatch(corner -> corner.cross(left) >= 0);
    }

    boolean holds(Point direction) {
        return right.cross(direction) >= 0 && direction.cross(left) >= 0;
    }

    boolean holds(ViewCone other) {
        return equals(ALL) || (!other.equals(ALL) && holds(other.right) && holds(other.left));
    }

    /** The directions that both cones hold; empty if there are none. */
    Optional<ViewCone> and(ViewCone other) {
        if (equals(ALL) || other.equals(ALL)) {
            return Optional.of(equals(ALL) ? other : this);
        }
        if (!other.holds(right) && !holds(other.right)) {
            return Optional.empty();
        }
        return Optional.of(
                new ViewCone(other.holds(right) ? right : other.right, other.holds(left) ? left : other.left));
    }
}
