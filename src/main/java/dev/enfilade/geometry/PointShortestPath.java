package dev.enfilade.geometry;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * Short walks inside an outline: A* over the corners that jut into it, with each sight line tested only when the search
 * comes to use it. A walk keeps a little off the corners where there is room. Not thread-safe.
 */
public final class PointShortestPath {
    private static final List<Double> MARGINS = List.of(0.2, 0.02, 0.0005, 0.000005);

    private record Step(
            int corner,
            Point at,
            double walked,
            double estimate,
            @Nullable Step before) {}

    private final IndexedOutline walls;
    private final Map<Double, List<Point>> cornersByMargin = new HashMap<>();

    public PointShortestPath(IndexedOutline walls) {
        this.walls = walls;
    }

    /** The walk between two inside points, both included; empty only where the outline pinches shut between them. */
    public Optional<List<Point>> between(Point from, Point to) {
        if (walls.sees(from, to)) {
            return Optional.of(List.of(from, to));
        }
        return MARGINS.stream()
                .map(margin -> search(from, to, cornersByMargin.computeIfAbsent(margin, this::corners)))
                .flatMap(Optional::stream)
                .findFirst();
    }

    private Optional<List<Point>> search(Point from, Point to, List<Point> corners) {
        BitSet reached = new BitSet();
        PriorityQueue<Step> open = new PriorityQueue<>(Comparator.comparingDouble(Step::estimate));
        open.add(new Step(corners.size(), from, 0, 0, null));
        while (!open.isEmpty()) {
            Step step = open.remove();
            if (reached.get(step.corner) || (step.before != null && !walls.sees(step.before.at, step.at))) {
                continue;
            }
            reached.set(step.corner);
            if (walls.sees(step.at, to)) {
                return Optional.of(trace(step, to));
            }
            for (int i = reached.nextClearBit(0); i < corners.size(); i = reached.nextClearBit(i + 1)) {
                Point corner = corners.get(i);
                double walked = step.walked + step.at.distance(corner);
                open.add(new Step(i, corner, walked, walked + corner.distance(to), step));
            }
        }
        return Optional.empty();
    }

    private static List<Point> trace(Step last, Point to) {
        Deque<Point> line = new ArrayDeque<>(List.of(to));
        for (Step step = last; step != null; step = step.before) {
            line.addFirst(step.at);
        }
        return List.copyOf(line);
    }

    /** A point a margin off each jutting corner. Of several that nearly coincide, one stands for all. */
    private List<Point> corners(double margin) {
        List<Point> corners = new ArrayList<>();
        for (List<Point> ring : walls.outline().rings()) {
            List<Segment> edges = Segment.round(ring);
            for (int i = 0; i < edges.size(); i++) {
                Segment in = edges.get(i);
                Point before = in.direction();
                Point after = edges.get((i + 1) % edges.size()).direction();
                if (before.cross(after) < -1e-9) {
                    Point off = in.to().plus(before.minus(after).unit().times(margin));
                    boolean repeats = !corners.isEmpty()
                            && corners.get(corners.size() - 1).distance(off) < margin / 4;
                    if (!repeats && walls.contains(off)) {
                        corners.add(off);
                    }
                }
            }
        }
        return corners;
    }
}
