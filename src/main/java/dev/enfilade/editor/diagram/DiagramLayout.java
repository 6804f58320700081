package dev.enfilade.editor.diagram;

import static java.util.Objects.requireNonNull;

import dev.enfilade.game.narration.Narration;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.incremental.Work;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Makes the diagram of a graph, with each node where it is on the plan or where the forces put it. */
public final class DiagramLayout {
    /** A graph with more nodes than this is laid out by position, since the forces would take seconds. */
    public static final int MOST_FOR_FORCES = 2000;

    /** A place on another level is drawn this far aside, since it often lies right over one on this level. */
    private static final Point ASIDE = new Point(1.2, 1.2);

    private DiagramLayout() {}

    /**
     * The diagram of a view.
     *
     * @param last the diagram that is being shown. If it is of the same view, the forces leave its nodes where they are.
     */
    public static Diagram of(Narration narration, Diagram.View view, Diagram last, Work work) {
        DiagramGraph graph = new DiagramGraph(narration, view);
        work.checkpoint();
        List<Diagram.Node> nodes = graph.nodes();
        List<Diagram.Edge> edges = graph.edges();
        Box box = Box.of(nodes.stream().map(Diagram.Node::at).toList());
        Map<Integer, Point> shifts = view.level() == null ? sideBySide(nodes, box) : Map.of();
        Integer shown = view.level();
        List<Point> points = nodes.stream()
                .map(node -> node.at()
                        .plus(
                                shown == null
                                        ? requireNonNull(shifts.get(node.level()))
                                        : ASIDE.times(Integer.signum(node.level() - shown))))
                .toList();
        if (view.forces() && nodes.size() <= MOST_FOR_FORCES) {
            Diagram earlier = last.view().equals(view) && last.byForces() ? last : Diagram.EMPTY;
            return new Diagram(
                    view, nodes, edges, ForceLayout.of(nodes, edges, points, earlier, work), List.of(), true);
        }
        Point corner = nodes.isEmpty() ? Point.ORIGIN : new Point(box.minX(), box.maxY() + gap(box) / 3);
        List<Diagram.Caption> captions = narration.plan().levels().stream()
                .filter(level -> shifts.size() > 1 && shifts.containsKey(level.number()))
                .map(level ->
                        new Diagram.Caption(level.name(), corner.plus(requireNonNull(shifts.get(level.number())))))
                .toList();
        return new Diagram(view, nodes, edges, points, captions, false);
    }

    /** How far to move each level so that they lie in rows, with the lowest at the bottom left, and make about a square. */
    private static Map<Integer, Point> sideBySide(List<Diagram.Node> nodes, Box box) {
        List<Integer> levels =
                nodes.stream().map(Diagram.Node::level).distinct().sorted().toList();
        // The count alone decides this, so that no drag makes the levels change places.
        int columns = Math.max(1, (int) Math.sqrt(levels.size()));
        Map<Integer, Point> shifts = new HashMap<>();
        for (int i = 0; i < levels.size(); i++) {
            int row = i / columns;
            shifts.put(
                    levels.get(i), new Point(i % columns * (box.width() + gap(box)), row * (box.height() + gap(box))));
        }
        return shifts;
    }

    private static double gap(Box box) {
        return Math.max(ForceLayout.SPACING, box.diagonal() / 5);
    }
}
