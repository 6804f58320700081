package dev.enfilade.drawing.overlays;

import static java.util.Objects.requireNonNull;

import dev.enfilade.geometry.IndexedOutline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.PointShortestPath;
import dev.enfilade.geometry.Polylines;
import dev.enfilade.geometry.Segment;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.Stream;
import org.jgrapht.Graph;
import org.jgrapht.Graphs;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;
import org.jgrapht.traverse.ClosestFirstIterator;

/**
 * The ways from a location's node to some points in it, as a tree that stays inside its outline. In a corridor they share a trunk beside the
 * spine, with a twig to each door, since straight lines would lie too close together to be told apart. Elsewhere each is a shortest path.
 */
final class WayTree {
    /** No more ways than this can be told apart in any shape. */
    private static final int FEW = 3;

    /** The trunk keeps up to this many metres from the spine, so that it does not hide the skeleton. */
    private static final double ASIDE = 0.55;

    /** A point is joined to one of this many legs of the trunk that are nearest to it, or else by a shortest path. */
    private static final int LEGS_TRIED = 6;

    /** All that a tree depends on, apart from the outline. */
    private record Input(List<List<Point>> spine, Point root, List<Point> ends) {}

    /** The trees that needed a search. Each lasts as long as some analysis has its outline. */
    private static final Map<IndexedOutline, WayTree> KEPT = Collections.synchronizedMap(new WeakHashMap<>());

    private final Input input;

    /** For each point, the next one on the way to the root. */
    private final Map<Point, Point> towardsRoot = new HashMap<>();

    private WayTree(Input input) {
        this.input = input;
    }

    /** The tree inside some walls. The spine may be empty. */
    static WayTree of(IndexedOutline walls, List<List<Point>> spine, Point root, List<Point> ends) {
        WayTree tree = new WayTree(new Input(spine, root, ends));
        boolean corridor = ends.size() > FEW
                && spine.stream().mapToDouble(Polylines::length).sum() > 2 * walls.breadth();
        if (!corridor && ends.stream().allMatch(end -> walls.sees(root, end))) {
            ends.forEach(end -> tree.add(List.of(root, end)));
            return tree;
        }
        WayTree kept = KEPT.get(walls);
        if (kept != null && kept.input.equals(tree.input)) {
            return kept;
        }
        if (corridor) {
            tree.followTrunk(walls);
        }
        PointShortestPath paths = new PointShortestPath(walls);
        ends.stream()
                .filter(end -> !tree.towardsRoot.containsKey(end))
                .forEach(end -> paths.between(root, end).ifPresent(tree::add));
        KEPT.put(walls, tree);
        return tree;
    }

    /** The way from an end towards the root, as far as the first point that has been passed already. It adds those that it passes. */
    List<Point> from(Point end, Set<Point> passed) {
        List<Point> way = new ArrayList<>();
        for (Point at = end; at != null; at = passed.add(at) ? towardsRoot.get(at) : null) {
            way.add(at);
        }
        return way;
    }

    /** Adds a way that starts at the root. */
    private void add(List<Point> way) {
        for (int i = 1; i < way.size(); i++) {
            if (!way.get(i).equals(input.root)) {
                towardsRoot.putIfAbsent(way.get(i), way.get(i - 1));
            }
        }
    }

    private void followTrunk(IndexedOutline walls) {
        List<Segment> legs = trunk(walls);
        Graph<Point, DefaultWeightedEdge> graph = new SimpleWeightedGraph<>(DefaultWeightedEdge.class);
        graph.addVertex(input.root);
        Map<Segment, List<Point>> stops = new LinkedHashMap<>();
        legs.forEach(leg -> stops.put(leg, new ArrayList<>(List.of(leg.from(), leg.to()))));
        Stream.concat(Stream.of(input.root), input.ends.stream())
                .forEach(point -> legs.stream()
                        .sorted(Comparator.comparingDouble(leg -> leg.distance(point)))
                        .limit(LEGS_TRIED)
                        .filter(leg -> walls.sees(point, leg.nearest(point)))
                        .findFirst()
                        .ifPresent(leg -> {
                            requireNonNull(stops.get(leg)).add(leg.nearest(point));
                            join(graph, point, leg.nearest(point));
                        }));
        stops.forEach((leg, points) -> {
            points.sort(Comparator.comparingDouble(leg::fraction));
            Segment.along(points).forEach(part -> join(graph, part.from(), part.to()));
        });
        ClosestFirstIterator<Point, DefaultWeightedEdge> outwards = new ClosestFirstIterator<>(graph, input.root);
        outwards.next();
        outwards.forEachRemaining(point ->
                towardsRoot.put(point, Graphs.getOppositeVertex(graph, outwards.getSpanningTreeEdge(point), point)));
    }

    /** The spine, moved at a slant to the longest wall so that it leaves the middle of passages both along and across that wall. */
    private List<Segment> trunk(IndexedOutline walls) {
        Point slant = Collections.max(walls.outline().edges(), Comparator.comparingDouble(Segment::length))
                .direction()
                .turned(45);
        return input.spine.stream()
                .map(line -> line.stream()
                        .map(point -> point.plus(slant.times(Math.min(ASIDE, walls.clearance(point) / 2))))
                        .toList())
                .flatMap(line -> Segment.along(line).stream())
                .filter(leg -> leg.length() > 0 && walls.sees(leg.from(), leg.to()))
                .toList();
    }

    private static void join(Graph<Point, DefaultWeightedEdge> graph, Point one, Point other) {
        if (!one.equals(other) && !graph.containsEdge(one, other)) {
            Graphs.addEdgeWithVertices(graph, one, other, one.distance(other));
        }
    }
}
