package dev.enfilade.editor.diagram;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.space.analysis.GraphKind;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One of a building's graphs, ready to draw. Edges name their ends by their places in the list of nodes.
 *
 * @param points where each node is drawn, in metres or something like them
 * @param byForces whether the forces laid it out, which they do not for a very large graph
 */
public record Diagram(
        View view, List<Node> nodes, List<Edge> edges, List<Point> points, List<Caption> captions, boolean byForces) {
    public static final Diagram EMPTY =
            new Diagram(new View(GraphKind.LOCATIONS, 0, false, -1), List.of(), List.of(), List.of(), List.of(), false);

    /**
     * What is asked for. While this stays the same, each diagram follows on from the last.
     *
     * @param level absent for all levels
     * @param edition differs for each plan that is opened, and each time that a fresh layout is asked for
     */
    public record View(GraphKind kind, @Nullable Integer level, boolean forces, int edition) {}

    /** What a node stands for. */
    public enum Shape {
        PLACE,
        DOOR,
        /** A place on a level that is not shown, which an edge leads to. */
        ELSEWHERE
    }

    /**
     * A location, a room, an area or a door.
     *
     * @param key the same from one edit to the next
     * @param at its point on the plan
     * @param elements the ids of the elements that it stands for, innermost first; none for ground that nobody has named
     */
    public record Node(String key, String label, Shape shape, int level, Point at, List<String> elements) {}

    /** What an edge stands for. */
    public enum Bond {
        /** A wall or a border that cannot be passed. */
        NEIGHBOUR,
        WAY,
        /** A way between levels. */
        STAIRS,
        /** One of the designer's own relations, from the first node to the second. */
        RELATION
    }

    /**
     * All that joins two nodes in one manner.
     *
     * @param elements the ids of the doors, stairs, delimiters and relations that make it
     */
    public record Edge(int from, int to, Bond bond, String label, Set<String> elements) {}

    /** A level's name, at the top left of its part of the diagram. */
    public record Caption(String text, Point at) {}

    /** The nodes that are selected, the edges that they have, and the nodes at the ends of those, all by their places in the lists. */
    public record Lit(Set<Integer> selected, Set<Integer> edges, Set<Integer> neighbours) {
        public static final Lit NOTHING = new Lit(Set.of(), Set.of(), Set.of());

        public boolean isEmpty() {
            return selected.isEmpty() && edges.isEmpty();
        }

        public boolean has(int node) {
            return selected.contains(node) || neighbours.contains(node);
        }
    }

    public Box box() {
        return Stream.concat(points.stream(), captions.stream().map(Caption::at))
                .map(point -> Box.around(point, 0))
                .reduce(Box.EMPTY, Box::union);
    }

    /** The median length of an edge, which says how far apart the nodes are. */
    public double spacing() {
        double[] lengths = edges.stream()
                .mapToDouble(edge -> points.get(edge.from).distance(points.get(edge.to)))
                .sorted()
                .toArray();
        return lengths.length == 0 ? ForceLayout.SPACING : lengths[lengths.length / 2];
    }

    /**
     * What some selected elements light. A door that is no node lights the edge that it makes.
     *
     * @param picked the key of the node that was last clicked, which alone is lit while the selection is what that click made it
     */
    public Lit lit(Set<String> ids, String picked) {
        Set<Integer> selected = where(node -> node.key.equals(picked) && ids.equals(Set.copyOf(selects(node))));
        if (selected.isEmpty()) {
            selected = where(node -> node.elements.stream().anyMatch(ids::contains));
        }
        Set<Integer> litEdges = new HashSet<>();
        Set<Integer> neighbours = new HashSet<>();
        for (int i = 0; i < edges.size(); i++) {
            Edge edge = edges.get(i);
            if (selected.contains(edge.from)
                    || selected.contains(edge.to)
                    || edge.elements.stream().anyMatch(ids::contains)) {
                litEdges.add(i);
                neighbours.addAll(List.of(edge.from, edge.to));
            }
        }
        neighbours.removeAll(selected);
        return new Lit(selected, litEdges, neighbours);
    }

    /** The ids that a click on a node selects. */
    public static List<String> selects(Node node) {
        return node.elements.stream().limit(1).toList();
    }

    private Set<Integer> where(Predicate<Node> test) {
        return IntStream.range(0, nodes.size())
                .filter(i -> test.test(nodes.get(i)))
                .boxed()
                .collect(Collectors.toSet());
    }

    /** The place in the list of the node that is nearest to a point, if one is within a distance. */
    public Optional<Integer> nodeAt(Point point, double within) {
        return IntStream.range(0, points.size())
                .filter(i -> points.get(i).distance(point) <= within)
                .boxed()
                .min(Comparator.comparingDouble(i -> points.get(i).distance(point)));
    }
}
