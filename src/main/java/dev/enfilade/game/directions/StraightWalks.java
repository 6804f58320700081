package dev.enfilade.game.directions;

import dev.enfilade.game.language.RelativeDirection;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polylines;
import dev.enfilade.geometry.Segment;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Breaks a route's line into the straight or gently curving walks that a person would be told of. */
final class StraightWalks {
    /** A route that strays by less than this many metres is going straight on. */
    private static final double STRAIGHT = 0.7;

    /** Nobody is told to walk less than this. */
    private static final double A_STEP = 1.3;

    private static final double LONGEST_SLANT = 2.5;

    /** Turns that are each too slight to tell make a curve once they add up to this many degrees. */
    private static final double CURVE = 30;

    /** Straight parts with no turn between them worth a word. */
    record Walk(List<Segment> parts) {
        Segment first() {
            return parts.get(0);
        }

        Segment last() {
            return parts.get(parts.size() - 1);
        }

        double length() {
            return parts.stream().mapToDouble(Segment::length).sum();
        }

        /** The side that it curves to, if it does. */
        Optional<RelativeDirection> curve() {
            double turned = IntStream.range(1, parts.size())
                    .mapToDouble(i -> turn(parts.get(i - 1), parts.get(i)))
                    .sum();
            return Math.abs(turned) < CURVE
                    ? Optional.empty()
                    : Optional.of(turned > 0 ? RelativeDirection.LEFT : RelativeDirection.RIGHT);
        }
    }

    private StraightWalks() {}

    /** Degrees counterclockwise, from -180 to 180. */
    static double turn(Segment before, Segment after) {
        return Math.IEEEremainder(
                after.direction().bearing() - before.direction().bearing(), 360);
    }

    static List<Walk> of(List<Point> line) {
        List<Walk> walks = new ArrayList<>();
        for (Segment stride : straight(line)) {
            if (walks.isEmpty() || Math.abs(turn(walks.get(walks.size() - 1).last(), stride)) > CURVE) {
                walks.add(new Walk(new ArrayList<>()));
            }
            walks.get(walks.size() - 1).parts.add(stride);
        }
        return walks;
    }

    /** The slant to or from a door counts towards the long walk beside it. */
    private static List<Segment> straight(List<Point> line) {
        List<Segment> strides = new ArrayList<>(Segment.along(Polylines.simplified(line, STRAIGHT)));
        int last = strides.size() - 1;
        if (last > 0 && isSlant(strides.get(last), strides.get(last - 1))) {
            Segment slant = strides.remove(last);
            Segment walk = strides.get(last - 1);
            strides.set(last - 1, new Segment(walk.from(), walk.to().plus(along(slant, walk))));
        }
        if (strides.size() > 1 && isSlant(strides.get(0), strides.get(1))) {
            Segment slant = strides.remove(0);
            Segment walk = strides.get(0);
            strides.set(0, new Segment(walk.from().minus(along(slant, walk)), walk.to()));
        }
        return strides.stream().filter(stride -> stride.length() >= A_STEP).toList();
    }

    private static boolean isSlant(Segment stride, Segment walk) {
        return stride.length() < Math.min(LONGEST_SLANT, walk.length())
                && stride.direction().dot(walk.direction()) > -0.1;
    }

    private static Point along(Segment slant, Segment walk) {
        return walk.direction().times(slant.to().minus(slant.from()).dot(walk.direction()));
    }
}
