package dev.enfilade.geometry;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Shortest walks of a disc inside an outline: Dijkstra's algorithm on the tangents between the corners that jut in,
 * each rounded off by the disc's radius. Tangents and walks are worked out when first needed, and kept. Thread-safe.
 */
public final class DiscShortestPath {
    /** Even a point keeps this many metres off a corner, so that no walk touches a wall. */
    public static final double BERTH = 0.002;

    private static final double ARC_STEP = Math.toRadians(30);

    /** A point at which a walk can turn round a corner, with the directions in which it would come and go. */
    private record Bend(Point at, Point in, Point out) {
        boolean isTangent(Point other) {
            Point way = other.minus(at).unit();
            return in.cross(way) * out.cross(way) <= 1e-4;
        }
    }

    /** The distance to each bend from some point, and the bend before it on the way; -1 for the point itself. */
    private static final class Tree {
        final double[] distances;
        final int[] before;

        Tree(int bends) {
            distances = new double[bends];
            before = new int[bends];
            Arrays.fill(distances, Double.POSITIVE_INFINITY);
        }
    }

    private final IndexedOutline walls;
    private final SegmentIndex edges;
    private final double radius;
    private final List<Bend> bends = new ArrayList<>();
    private final Map<Integer, int[]> tangents = new ConcurrentHashMap<>();
    private final Map<Point, int[]> views = new ConcurrentHashMap<>();
    private final Map<Point, Tree> trees = new ConcurrentHashMap<>();

    public DiscShortestPath(IndexedOutline walls, double radius) {
        this.walls = walls;
        this.edges = new SegmentIndex(walls.outline().edges());
        this.radius = radius;
        for (List<Point> ring : walls.outline().rings()) {
            List<Segment> sides = Segment.round(ring);
            for (int i = 0; i < sides.size(); i++) {
                addBends(sides.get(i), sides.get((i + 1) % sides.size()).direction());
            }
        }
    }

    /** The distance that is held to for a disc's radius: a hair less, so that a gap of just its width lets it through. */
    public static double margin(double radius) {
        return Math.max(radius - 1e-4, 1e-4);
    }

    private void addBends(Segment wall, Point next) {
        double turn = StrictMath.atan2(next.cross(wall.direction()), next.dot(wall.direction()));
        int steps = turn < 1e-6 ? 0 : (int) Math.ceil(turn / (radius > 0.02 ? ARC_STEP : 4 * ARC_STEP) - 1e-6);
        double heading = VisibilityFan.angle(wall.direction());
        for (int i = 0; i < steps; i++) {
            double step = turn / steps;
            Point at = wall.to()
                    .plus(VisibilityFan.direction(heading - step * (i + 0.5))
                            .left()
                            .times(Math.max(radius, BERTH) / StrictMath.cos(step / 2)));
            if (fits(at)) {
                bends.add(new Bend(
                        at,
                        VisibilityFan.direction(heading - step * i),
                        VisibilityFan.direction(heading - step * (i + 1))));
            }
        }
    }

    /** Whether the disc can stand at a point. */
    public boolean fits(Point point) {
        return walls.contains(point) && edges.areClearOf(new Segment(point, point), margin(radius));
    }

    /** Whether the disc can go straight between two points where it fits. */
    public boolean isClear(Point from, Point to) {
        return walls.isConvex() || isOpen(from, to);
    }

    /** Whether the disc can go straight between any two points inside the outline. */
    public boolean isOpen(Point from, Point to) {
        return edges.areClearOf(new Segment(from, to), margin(radius));
    }

    /** The length of the shortest walk between two points where the disc fits; infinite if there is none. */
    public double distance(Point from, Point to) {
        if (isClear(from, to)) {
            return from.distance(to);
        }
        Tree tree = tree(from);
        int last = lastBend(tree, to);
        return last < 0
                ? Double.POSITIVE_INFINITY
                : tree.distances[last] + bends.get(last).at.distance(to);
    }

    /** The shortest walk, both ends included, between two points whose {@link #distance} is finite. */
    public List<Point> walk(Point from, Point to) {
        Deque<Point> line = new ArrayDeque<>(List.of(to));
        if (!isClear(from, to)) {
            Tree tree = tree(from);
            for (int bend = lastBend(tree, to); bend >= 0; bend = tree.before[bend]) {
                line.addFirst(bends.get(bend).at);
            }
        }
        line.addFirst(from);
        return List.copyOf(line);
    }

    private int lastBend(Tree tree, Point to) {
        int last = -1;
        double least = Double.POSITIVE_INFINITY;
        for (int bend : view(to)) {
            double length = tree.distances[bend] + bends.get(bend).at.distance(to);
            if (length < least) {
                least = length;
                last = bend;
            }
        }
        return last;
    }

    /** The bends that can be walked to straight. A point close to a corner may lie inside all its tangents. */
    private int[] view(Point from) {
        forgetIfMany();
        return views.computeIfAbsent(
                from,
                eye -> IntStream.range(0, bends.size())
                        .filter(i ->
                                (bends.get(i).isTangent(eye) || bends.get(i).at.distance(eye) < radius + 10 * BERTH)
                                        && isClear(eye, bends.get(i).at))
                        .toArray());
    }

    /** Doors are few and are asked about again and again, but every route brings two new ends. */
    private void forgetIfMany() {
        if (views.size() > 4000) {
            views.clear();
            trees.clear();
        }
    }

    private int[] tangents(int from) {
        Bend bend = bends.get(from);
        return tangents.computeIfAbsent(
                from,
                same -> IntStream.range(0, bends.size())
                        .filter(i -> i != from && touch(bend, bends.get(i)) && isClear(bend.at, bends.get(i).at))
                        .toArray());
    }

    private boolean touch(Bend one, Bend other) {
        return (one.isTangent(other.at) && other.isTangent(one.at)) || one.at.distance(other.at) < radius + 10 * BERTH;
    }

    private Tree tree(Point from) {
        int[] first = view(from);
        return trees.computeIfAbsent(from, root -> grow(root, first));
    }

    private Tree grow(Point root, int[] first) {
        record Step(int bend, int before, double distance) {}
        Tree tree = new Tree(bends.size());
        PriorityQueue<Step> open = new PriorityQueue<>(Comparator.comparingDouble(Step::distance));
        Consumer<Step> offer = step -> {
            if (step.distance < tree.distances[step.bend]) {
                tree.distances[step.bend] = step.distance;
                tree.before[step.bend] = step.before;
                open.add(step);
            }
        };
        Arrays.stream(first).forEach(bend -> offer.accept(new Step(bend, -1, root.distance(bends.get(bend).at))));
        while (!open.isEmpty()) {
            Step step = open.remove();
            if (step.distance == tree.distances[step.bend]) {
                for (int next : tangents(step.bend)) {
                    offer.accept(new Step(
                            next,
                            step.bend,
                            step.distance + bends.get(step.bend).at.distance(bends.get(next).at)));
                }
            }
        }
        return tree;
    }
}
