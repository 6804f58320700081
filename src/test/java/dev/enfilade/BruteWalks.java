package dev.enfilade;

import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.LineSegment;

/** Walking distances among thin walls by brute force: every sight line between points just off the walls' ends, in JTS. */
public final class BruteWalks {
    private final List<LineSegment> walls;
    private final List<Point> corners = new ArrayList<>();
    private final Map<Integer, double[]> steps = new HashMap<>();

    /** Walks that keep a berth off the ends of some walls. */
    public BruteWalks(List<Segment> walls, double berth) {
        this.walls = walls.stream().map(BruteWalks::line).toList();
        for (Segment wall : walls) {
            for (int side : new int[] {1, -1}) {
                Point off = wall.outward().times(side * berth);
                corners.add(wall.from().minus(wall.direction().times(berth)).plus(off));
                corners.add(wall.to().plus(wall.direction().times(berth)).plus(off));
            }
        }
    }

    public static LineSegment line(Segment segment) {
        return new LineSegment(
                segment.from().x(),
                segment.from().y(),
                segment.to().x(),
                segment.to().y());
    }

    /** The least distance from a line to any wall. */
    public double clearance(Segment segment) {
        return walls.stream().mapToDouble(line(segment)::distance).min().orElse(Double.POSITIVE_INFINITY);
    }

    private double step(Point from, Point to) {
        LineSegment line = line(new Segment(from, to));
        return walls.stream().anyMatch(wall -> wall.distance(line) < 1e-6)
                ? Double.POSITIVE_INFINITY
                : from.distance(to);
    }

    /** The distance on foot from a source to any point; infinite where there is no way. */
    public ToDoubleFunction<Point> from(Point source) {
        double[] distances =
                corners.stream().mapToDouble(corner -> step(source, corner)).toArray();
        BitSet done = new BitSet();
        for (int round = 0; round < distances.length; round++) {
            int next = IntStream.range(0, distances.length)
                    .filter(i -> !done.get(i))
                    .boxed()
                    .min(Comparator.comparingDouble(i -> distances[i]))
                    .orElseThrow();
            if (Double.isInfinite(distances[next])) {
                break;
            }
            done.set(next);
            double[] onward = steps.computeIfAbsent(
                    next,
                    i -> corners.stream()
                            .mapToDouble(corner -> step(corners.get(i), corner))
                            .toArray());
            Arrays.setAll(distances, i -> Math.min(distances[i], distances[next] + onward[i]));
        }
        return target -> {
            double least = step(source, target);
            for (int i = 0; i < distances.length; i++) {
                if (distances[i] + corners.get(i).distance(target) < least) {
                    least = Math.min(least, distances[i] + step(corners.get(i), target));
                }
            }
            return least;
        };
    }
}
