package dev.enfilade.people.crowd;

import static java.util.Objects.requireNonNull;

import dev.enfilade.geometry.Point;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A point on someone's way.
 *
 * @param through for a door, or a line that ends the way out, the unit vector in which it is passed
 * @param climb for stairs or a lift, the ticks that it takes to the next waypoint
 * @param headway for those, the ticks between one person stepping on and the next
 * @param flight for those, the line that is walked to the next waypoint; empty if they have no flight
 */
record Waypoint(
        int level,
        Point at,
        @Nullable Bottleneck bottleneck,
        Point through,
        int climb,
        double headway,
        List<Point> flight) {
    Waypoint(int level, Point at, @Nullable Bottleneck bottleneck, Point through) {
        this(level, at, bottleneck, through, 0, 0, List.of());
    }

    static Waypoint plain(int level, Point at) {
        return new Waypoint(level, at, null, Point.ORIGIN);
    }

    /** The end of a way out: a line, and not a point for a crowd to bunch at. */
    static Waypoint finish(int level, Point at, Point through) {
        return new Waypoint(level, at, null, through);
    }

    boolean isFinish() {
        return bottleneck == null && !through.equals(Point.ORIGIN);
    }

    boolean isDoor() {
        return bottleneck != null && climb == 0;
    }

    /** Where someone at a point heads for: the nearest part of a door that their shoulders clear, and just beyond it. */
    Point aim(Point from, double shoulder) {
        if (bottleneck == null || climb > 0) {
            return isFinish() ? from.plus(through) : at;
        }
        double play = Math.max(0, bottleneck.width / 2 - shoulder);
        double across = Math.max(-play, Math.min(play, from.minus(bottleneck.at).dot(through.left())));
        return bottleneck.at.plus(through.left().times(across)).plus(through.times(0.05));
    }

    /** How far a point is past a door; negative before it, and unbounded beside it. */
    double beyond(Point point) {
        Bottleneck door = requireNonNull(bottleneck);
        Point offset = point.minus(door.at);
        return Math.abs(offset.dot(through.left())) <= door.width / 2 ? offset.dot(through) : Double.NEGATIVE_INFINITY;
    }
}
