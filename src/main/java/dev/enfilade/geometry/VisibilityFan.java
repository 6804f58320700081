package dev.enfilade.geometry;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds what can be seen from an apex within a range of angles, given counterclockwise in radians. The range is cut
 * wherever a wall ends or leaves it, and one ray is cast in each part. Time is quadratic in the number of walls.
 */
record VisibilityFan(Point apex, double from, double sweep) {
    /** A circle is drawn as chords that fall short of it by no more than this many metres. */
    private static final double SAG = 0.02;

    private static final double TURN = 2 * Math.PI;

    static VisibilityFan round(Point apex) {
        return new VisibilityFan(apex, 0, TURN);
    }

    static double angle(Point direction) {
        return StrictMath.atan2(direction.y(), direction.x());
    }

    static Point direction(double angle) {
        return new Point(StrictMath.cos(angle), StrictMath.sin(angle));
    }

    boolean holds(Point point) {
        return offset(angle(point.minus(apex))) <= sweep;
    }

    /** What can be seen within a range, among walls that have open ground on their left and do not cross. */
    Outline visible(List<Segment> all, double range) {
        List<Segment> walls = all.stream()
                .filter(wall -> wall.side(apex) > 0 && wall.distance(apex) < range)
                .toList();
        double[] cuts = cuts(walls, range);
        List<Point> ring = new ArrayList<>(sweep < TURN ? List.of(apex) : List.of());
        Segment last = null;
        for (int i = 1; i < cuts.length; i++) {
            if (cuts[i] - cuts[i - 1] > 1e-9) {
                Segment wall = firstHit(walls, direction(from + (cuts[i - 1] + cuts[i]) / 2), range);
                if (wall != null && wall.equals(last)) {
                    ring.remove(ring.size() - 1);
                } else {
                    ring.add(end(cuts[i - 1], wall, range));
                }
                ring.add(end(cuts[i], wall, range));
                last = wall;
            }
        }
        return Outline.of(ring).withoutRepeats(1e-5);
    }

    private double[] cuts(List<Segment> walls, double range) {
        DoubleStream.Builder angles = DoubleStream.builder();
        int chords = 8 * (int) Math.ceil(Math.max(2, Math.PI * Math.sqrt(range / (2 * SAG)) / 8));
        for (int i = 0; i < chords; i++) {
            angles.add(TURN * i / chords);
        }
        for (Segment wall : walls) {
            double middle = apex.minus(wall.from()).dot(wall.direction());
            double depth = wall.side(apex) / wall.length();
            double half = Math.sqrt(Math.max(0, range * range - depth * depth));
            for (double along : new double[] {Math.max(0, middle - half), Math.min(wall.length(), middle + half)}) {
                angles.add(angle(wall.at(along / wall.length()).minus(apex)));
            }
        }
        return DoubleStream.concat(
                        DoubleStream.of(0, sweep),
                        angles.build().map(this::offset).filter(offset -> offset < sweep))
                .sorted()
                .toArray();
    }

    private double offset(double angle) {
        return angle - from - TURN * Math.floor((angle - from) / TURN);
    }

    private @Nullable Segment firstHit(List<Segment> walls, Point way, double range) {
        Segment ray = new Segment(apex, apex.plus(way.times(range)));
        Segment first = null;
        double least = 1;
        for (Segment wall : walls) {
            double fraction = ray.crossing(wall);
            if (fraction < least) {
                least = fraction;
                first = wall;
            }
        }
        return first;
    }

    private Point end(double offset, @Nullable Segment wall, double range) {
        Point way = direction(from + offset);
        double approach = wall == null ? 0 : way.cross(wall.to().minus(wall.from()));
        return apex.plus(
                way.times(wall == null || approach <= 0 ? range : Math.min(range, wall.side(apex) / approach)));
    }
}
