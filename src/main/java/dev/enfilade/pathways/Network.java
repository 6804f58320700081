package dev.enfilade.pathways;

import dev.enfilade.geometry.Clearway;
import dev.enfilade.geometry.MedialAxis;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polylines;
import dev.enfilade.geometry.Segment;
import dev.enfilade.geometry.Skeleton;
import dev.enfilade.geometry.Walls;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import org.jgrapht.Graph;
import org.jgrapht.GraphPath;
import org.jgrapht.Graphs;
import org.jgrapht.alg.shortestpath.DijkstraShortestPath;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.MaskSubgraph;
import org.jgrapht.graph.SimpleGraph;
import org.jgrapht.graph.SimpleWeightedGraph;

/**
 * The pathways of one patch: the Voronoi diagram of points along its walls, without the edges that leave it, cross a
 * wall or only lead into a corner, as a weighted graph.
 */
final class Network {
    /** A branch that gains clearance faster than this comes out of a corner, and not along a passage. */
    private static final double STEEP = 0.4;

    private static final double LONGEST_EDGE = 1.5;

    /** A shortcut keeps this share of the clearance that the pathway had, up to some metres that are ample. */
    private static final double KEPT = 0.85;

    private static final double AMPLE = 1.2;

    private final Walls walls;
    private final Graph<Point, DefaultWeightedEdge> graph = new SimpleWeightedGraph<>(DefaultWeightedEdge.class);
    private final List<List<Point>> lines = new ArrayList<>();

    Network(Walls walls) {
        this.walls = walls;
        Skeleton diagram = MedialAxis.of(walls.outline());
        Graph<Point, DefaultEdge> fine = new SimpleGraph<>(DefaultEdge.class);
        for (Skeleton.Arc arc : diagram.arcs()) {
            Point from = diagram.line(arc).from().rounded();
            Point to = diagram.line(arc).to().rounded();
            if (!from.equals(to) && walls.sees(from, to)) {
                Graphs.addEdgeWithVertices(fine, from, to);
            }
        }
        peelCorners(fine);
        fine.vertexSet().stream().filter(node -> fine.degreeOf(node) == 0).forEach(graph::addVertex);
        for (List<Point> chain : chains(fine)) {
            lines.add(simplified(chain, Double.POSITIVE_INFINITY));
            Segment.along(simplified(chain, LONGEST_EDGE)).stream()
                    .filter(edge -> edge.length() > 0)
                    .forEach(edge -> Graphs.addEdgeWithVertices(graph, edge.from(), edge.to(), edge.length()));
        }
    }

    private List<Point> simplified(List<Point> chain, double longest) {
        return Polylines.simplified(
                chain,
                (chord, skipped) -> chord.length() <= longest
                        && skipped.stream().allMatch(point -> chord.distance(point) < 0.03)
                        && walls.sees(chord.from(), chord.to()));
    }

    private void peelCorners(Graph<Point, DefaultEdge> fine) {
        Deque<Point> leaves = new ArrayDeque<>(fine.vertexSet());
        while (!leaves.isEmpty()) {
            Point leaf = leaves.remove();
            if (fine.containsVertex(leaf) && fine.degreeOf(leaf) == 1) {
                Point root = Graphs.neighborListOf(fine, leaf).get(0);
                double step = root.distance(leaf);
                double clearance = walls.clearance(leaf);
                if (clearance < 0.1 || step < 0.01 || walls.clearance(root) - clearance >= STEEP * step) {
                    fine.removeVertex(leaf);
                    leaves.add(root);
                }
            }
        }
    }

    /** The runs between junctions and ends, and then the loops that have neither. */
    private static List<List<Point>> chains(Graph<Point, DefaultEdge> fine) {
        List<List<Point>> chains = new ArrayList<>();
        Set<DefaultEdge> walked = new HashSet<>();
        for (Point start : fine.vertexSet().stream()
                .sorted(Comparator.comparing(node -> fine.degreeOf(node) == 2))
                .toList()) {
            for (DefaultEdge first : fine.edgesOf(start)) {
                List<Point> chain = new ArrayList<>(List.of(start));
                for (DefaultEdge edge = first; edge != null && walked.add(edge); ) {
                    Point next = Graphs.getOppositeVertex(fine, edge, chain.get(chain.size() - 1));
                    chain.add(next);
                    edge = fine.degreeOf(next) == 2
                            ? fine.edgesOf(next).stream()
                                    .filter(other -> !walked.contains(other))
                                    .findFirst()
                                    .orElse(null)
                            : null;
                }
                if (chain.size() > 1) {
                    chains.add(chain);
                }
            }
        }
        return chains;
    }

    List<List<Point>> lines() {
        return lines;
    }

    /** The walk from a point to the nearest node that a disc can get to. */
    Optional<List<Point>> approach(Point from, Clearway clearway) {
        PriorityQueue<Point> nodes = new PriorityQueue<>(Comparator.comparingDouble(from::distance));
        nodes.addAll(graph.vertexSet());
        Point best = null;
        double least = Double.POSITIVE_INFINITY;
        while (!nodes.isEmpty() && from.distance(nodes.element()) < least) {
            Point node = nodes.remove();
            double distance = clearway.fits(node) ? clearway.distance(from, node) : Double.POSITIVE_INFINITY;
            if (distance < least) {
                least = distance;
                best = node;
            }
        }
        return Optional.ofNullable(best).map(node -> clearway.walk(from, node));
    }

    /** The way along the pathways, smoothed as far as it can be without giving up the middle; empty if they do not lead there. */
    Optional<List<Point>> between(Point from, Point to, Clearway clearway) {
        List<Point> line = new ArrayList<>(approach(from, clearway).orElse(List.of()));
        List<Point> last = new ArrayList<>(approach(to, clearway).orElse(List.of()));
        if (line.isEmpty() || last.isEmpty()) {
            return Optional.empty();
        }
        Collections.reverse(last);
        Graph<Point, DefaultWeightedEdge> passable = new MaskSubgraph<>(
                graph, node -> false, edge -> !clearway.isOpen(graph.getEdgeSource(edge), graph.getEdgeTarget(edge)));
        GraphPath<Point, DefaultWeightedEdge> path =
                DijkstraShortestPath.findPathBetween(passable, line.remove(line.size() - 1), last.remove(0));
        if (path == null) {
            return Optional.empty();
        }
        line.addAll(path.getVertexList());
        line.addAll(last);
        return Optional.of(Polylines.simplified(
                line,
                (chord, skipped) -> skipped.stream()
                                .allMatch(point -> walls.clearance(chord.nearest(point))
                                        >= Math.min(AMPLE, KEPT * walls.clearance(point)))
                        && clearway.isClear(chord.from(), chord.to())));
    }
}
