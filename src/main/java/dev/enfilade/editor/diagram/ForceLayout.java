package dev.enfilade.editor.diagram;

import static java.util.Objects.requireNonNull;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.incremental.Work;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jgrapht.Graph;
import org.jgrapht.alg.drawing.FRLayoutAlgorithm2D;
import org.jgrapht.alg.drawing.model.Box2D;
import org.jgrapht.alg.drawing.model.LayoutModel2D;
import org.jgrapht.alg.drawing.model.MapLayoutModel2D;
import org.jgrapht.alg.drawing.model.Point2D;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.SimpleGraph;

/**
 * Lays a graph out by forces (Fruchterman and Reingold 1991), with JGraphT. Nodes start where they are on the plan, so the result is
 * the same each time and keeps north roughly up. As in the paper's grid variant only near nodes repel each other, which makes a round
 * linear in the nodes, and keeps the parts of a disconnected graph from flying apart.
 */
final class ForceLayout extends FRLayoutAlgorithm2D<Integer, DefaultEdge> {
    /** The distance at which an edge's pull and its ends' push are equal. */
    static final double SPACING = 4;

    private static final double REACH = 3 * SPACING;
    private static final int ROUNDS = 200;

    /** JGraphT keeps the nodes within a box. This is the side of one that they never reach. */
    private static final double SIDE = 1e6;

    private record Cell(long x, long y) {
        static Cell of(Point2D point) {
            return new Cell((long) Math.floor(point.getX() / REACH), (long) Math.floor(point.getY() / REACH));
        }
    }

    private final Work work;

    private ForceLayout(int count, Work work) {
        super(
                ROUNDS,
                SPACING * Math.sqrt(count) / SIDE,
                (model, rounds) -> (round, all) -> SPACING / 2 * (all - round) / all,
                new Random(0));
        this.work = work;
    }

    /**
     * A point for each node.
     *
     * @param onPlan where the nodes are by position
     * @param earlier a diagram whose nodes stay where they are, so that only new ones are placed
     */
    static List<Point> of(
            List<Diagram.Node> nodes, List<Diagram.Edge> edges, List<Point> onPlan, Diagram earlier, Work work) {
        Map<String, Point> known = new HashMap<>();
        IntStream.range(0, earlier.nodes().size())
                .forEach(i ->
                        known.put(earlier.nodes().get(i).key(), earlier.points().get(i)));
        List<Integer> old = IntStream.range(0, nodes.size())
                .filter(i -> known.containsKey(nodes.get(i).key()))
                .boxed()
                .toList();
        IntFunction<Point> kept = i -> requireNonNull(known.get(nodes.get(i).key()));
        if (old.size() == nodes.size()) {
            return IntStream.range(0, nodes.size()).mapToObj(kept).toList();
        }
        Graph<Integer, DefaultEdge> graph = new SimpleGraph<>(DefaultEdge.class);
        IntStream.range(0, nodes.size()).forEach(graph::addVertex);
        edges.forEach(edge -> graph.addEdge(edge.from(), edge.to()));

        double scale = scale(edges, onPlan);
        Point middle = Point.mean(onPlan);
        LayoutModel2D<Integer> model = new MapLayoutModel2D<>(Box2D.of(-SIDE / 2, -SIDE / 2, SIDE, SIDE));
        for (int i = 0; i < nodes.size(); i++) {
            Point own = onPlan.get(i);
            boolean stays = known.containsKey(nodes.get(i).key());
            // A new node starts beside the old one that is nearest on the plan. The nudge parts any two that are at one
            // point.
            Point start = stays
                    ? kept.apply(i)
                    : old.stream()
                            .min(Comparator.comparingDouble(
                                    other -> onPlan.get(other).distance(own)))
                            .map(near -> kept.apply(near)
                                    .plus(own.minus(onPlan.get(near))
                                            .times(Math.min(
                                                    scale, SPACING / Math.max(0.01, own.distance(onPlan.get(near)))))))
                            .orElse(own.minus(middle).times(scale))
                            .plus(Point.towards(137.5 * i).times(SPACING / 20 * (1 + (double) i / nodes.size())));
            model.put(i, Point2D.of(start.x(), start.y()));
            model.setFixed(i, stays);
        }
        ForceLayout layout = new ForceLayout(nodes.size(), work);
        layout.setInitializer(model::get);
        layout.layout(graph, model);
        return IntStream.range(0, nodes.size())
                .mapToObj(model::get)
                .map(point -> new Point(point.getX(), point.getY()))
                .toList();
    }

    /** What makes the plan's median edge as long as the forces would have it, unless that would scatter a few nodes far apart. */
    private static double scale(List<Diagram.Edge> edges, List<Point> onPlan) {
        double[] lengths = edges.stream()
                .mapToDouble(edge -> onPlan.get(edge.from()).distance(onPlan.get(edge.to())))
                .sorted()
                .toArray();
        double byEdges = lengths.length == 0 ? 1 : 1.5 * SPACING / Math.max(0.5, lengths[lengths.length / 2]);
        return Math.min(
                byEdges, SPACING * onPlan.size() / Math.max(1, Box.of(onPlan).diagonal()));
    }

    @Override
    protected Map<Integer, Point2D> calculateRepulsiveForces(
            Graph<Integer, DefaultEdge> graph, LayoutModel2D<Integer> model) {
        work.checkpoint();
        Map<Cell, List<Point2D>> grid =
                graph.vertexSet().stream().map(model::get).collect(Collectors.groupingBy(Cell::of));
        Map<Integer, Point2D> pushes = new HashMap<>();
        graph.vertexSet()
                .forEach(
                        node -> pushes.put(node, model.isFixed(node) ? Point2D.of(0, 0) : push(model.get(node), grid)));
        return pushes;
    }

    private Point2D push(Point2D on, Map<Cell, List<Point2D>> grid) {
        Cell home = Cell.of(on);
        double x = 0;
        double y = 0;
        for (long column = home.x - 1; column <= home.x + 1; column++) {
            for (long row = home.y - 1; row <= home.y + 1; row++) {
                for (Point2D other : grid.getOrDefault(new Cell(column, row), List.of())) {
                    double dx = on.getX() - other.getX();
                    double dy = on.getY() - other.getY();
                    double distance = Math.sqrt(dx * dx + dy * dy);
                    if (distance > 0 && distance < REACH) {
                        double strength = repulsiveForce(distance) / distance;
                        x += dx * strength;
                        y += dy * strength;
                    }
                }
            }
        }
        return Point2D.of(x, y);
    }
}
