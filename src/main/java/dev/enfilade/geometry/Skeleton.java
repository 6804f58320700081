package dev.enfilade.geometry;

import java.util.List;

/** A graph along the middle of a shape, whose nodes know how far the walls travel to reach them. */
public record Skeleton(List<Node> nodes, List<Arc> arcs) {
    public static final Skeleton EMPTY = new Skeleton(List.of(), List.of());

    /** Stands for the wall beside an arc where the skeleton has no faces. */
    public static final int NO_WALL = -1;

    public record Node(Point at, double offset) {}

    /** An arc between two nodes, by index, with the walls whose faces lie on its left and right. */
    public record Arc(int from, int to, int leftWall, int rightWall) {}

    public Skeleton {
        nodes = List.copyOf(nodes);
        arcs = List.copyOf(arcs);
    }

    public Segment line(Arc arc) {
        return new Segment(nodes.get(arc.from).at, nodes.get(arc.to).at);
    }

    public double greatestOffset() {
        return nodes.stream().mapToDouble(Node::offset).max().orElse(0);
    }

    Skeleton shifted(Point by) {
        return new Skeleton(
                nodes.stream()
                        .map(node -> new Node(node.at.plus(by), node.offset))
                        .toList(),
                arcs);
    }
}
