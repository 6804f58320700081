package dev.enfilade.editor.diagram;

import dev.enfilade.drawing.Viewport;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Chooses the labels that a view of a diagram has room for. Each goes beside its node, or is left out if it would leave the view,
 * or cover another label or a node that matters as much. What is lit has first choice, and then the nodes with the most edges.
 */
public final class DiagramLabels {
    public static final double HEIGHT = 14;

    /** No view has room for more than this, so no more are measured. */
    private static final int MOST_TRIED = 600;

    /** A node with this many edges is a hub, and this many hubs may have labels that cover lesser nodes. */
    private static final int HUB = 8;

    /** Nodes that are drawn smaller than this many pixels are too close together to tell which of them a label is of. */
    private static final double LEAST_RADIUS = 2;

    private static final int LONGEST = 32;
    private static final double CELL = 48;

    /** What a label is of. */
    public enum Role {
        SELECTED,
        NODE,
        FADED,
        EDGE,
        CAPTION
    }

    /** Some text, and its box in pixels. */
    public record Placed(String text, Box box, Role role) {}

    /** Nodes that are labelled together. Their labels may cover the nodes of later turns. */
    private record Turn(List<Integer> nodes, Role role) {}

    private final Box frame;
    private final ToDoubleFunction<String> width;
    private final Map<Long, List<Box>> taken = new HashMap<>();
    private final List<Placed> placed = new ArrayList<>();

    private DiagramLabels(Viewport view, ToDoubleFunction<String> width) {
        this.frame = new Box(0, 0, view.width(), view.height());
        this.width = width;
    }

    /**
     * The labels of a view.
     *
     * @param radius that of a node, in pixels
     * @param width that of a text, in pixels
     */
    public static List<Placed> of(
            Diagram diagram, Diagram.Lit lit, Viewport view, double radius, ToDoubleFunction<String> width) {
        DiagramLabels labels = new DiagramLabels(view, width);
        List<Point> points = diagram.points().stream().map(view::toScreen).toList();
        int[] degrees = new int[points.size()];
        diagram.edges().forEach(edge -> {
            degrees[edge.from()]++;
            degrees[edge.to()]++;
        });
        List<Integer> inView = IntStream.range(0, points.size())
                .filter(i -> labels.frame.contains(points.get(i)))
                .boxed()
                .sorted(Comparator.<Integer, Boolean>comparing(
                                i -> !lit.selected().contains(i))
                        .thenComparing(i -> !lit.has(i))
                        .thenComparingInt(i -> -degrees[i]))
                .toList();
        for (Diagram.Caption caption : diagram.captions()) {
            labels.place(caption.text(), view.toScreen(caption.at()), 0, Role.CAPTION);
        }
        List<Integer> rest = radius < LEAST_RADIUS
                ? List.of()
                : inView.stream().filter(i -> !lit.has(i)).toList();
        // A hub, such as a corridor, is so hemmed in by its rooms that it would otherwise never be named.
        int hubs = (int) rest.stream()
                .limit(lit.isEmpty() ? HUB : 0)
                .filter(i -> degrees[i] >= HUB)
                .count();
        Role plain = lit.isEmpty() ? Role.NODE : Role.FADED;
        List<Turn> turns = List.of(
                new Turn(inView.stream().filter(lit.selected()::contains).toList(), Role.SELECTED),
                new Turn(inView.stream().filter(lit.neighbours()::contains).toList(), Role.NODE),
                new Turn(rest.subList(0, hubs), plain),
                new Turn(rest.subList(hubs, rest.size()), plain));
        for (Turn turn : turns) {
            turn.nodes.forEach(i -> labels.take(Box.around(points.get(i), radius)));
            double clear = turn.role == Role.SELECTED ? Math.max(3, radius) + 5 : radius + 2;
            turn.nodes.stream()
                    .limit(MOST_TRIED)
                    .forEach(i -> labels.place(diagram.nodes().get(i).label(), points.get(i), clear, turn.role));
        }
        IntStream.range(0, diagram.edges().size())
                .filter(i -> lit.isEmpty() || lit.edges().contains(i))
                .mapToObj(diagram.edges()::get)
                .filter(edge -> !edge.label().isEmpty())
                .forEach(edge -> labels.placeBeside(edge, middle(edge, points)));
        return List.copyOf(labels.placed);
    }

    /** The middle of an edge as it is drawn. A relation bows to one side, to keep clear of the way between the same nodes. */
    public static Point middle(Diagram.Edge edge, List<Point> points) {
        Point from = points.get(edge.from());
        Point to = points.get(edge.to());
        return from.part(to, 0.5)
                .plus(
                        edge.bond() == Diagram.Bond.RELATION
                                ? to.minus(from).left().times(0.12)
                                : Point.ORIGIN);
    }

    private void placeBeside(Diagram.Edge edge, Point middle) {
        if (frame.contains(middle)) {
            place(edge.label(), middle, 2, Role.EDGE);
        }
    }

    private void place(String whole, Point at, double clear, Role role) {
        if (whole.isBlank()) {
            return;
        }
        String text = role != Role.SELECTED && whole.codePointCount(0, whole.length()) > LONGEST
                ? whole.substring(0, whole.offsetByCodePoints(0, LONGEST - 1)).strip() + "…"
                : whole;
        double wide = width.applyAsDouble(text) + 4;
        double centred = Math.max(0, Math.min(frame.maxX() - wide, at.x() - wide / 2));
        Point right = new Point(at.x() + clear, at.y() - HEIGHT / 2);
        Stream<Point> corners = role == Role.CAPTION
                ? Stream.of(right)
                : Stream.of(
                        new Point(centred, at.y() + clear),
                        new Point(centred, at.y() - clear - HEIGHT),
                        right,
                        new Point(at.x() - clear - wide, right.y()),
                        new Point(at.x() + clear, at.y() + clear),
                        new Point(at.x() - clear - wide, at.y() + clear),
                        new Point(at.x() + clear, at.y() - clear - HEIGHT),
                        new Point(at.x() - clear - wide, at.y() - clear - HEIGHT));
        corners.map(corner -> Box.of(corner, corner.plus(new Point(wide, HEIGHT))))
                .filter(box -> frame.contains(box) && isFree(box))
                .findFirst()
                .ifPresent(box -> {
                    take(box);
                    placed.add(new Placed(text, box, role));
                });
    }

    private boolean isFree(Box box) {
        return cells(box)
                .noneMatch(cell -> taken.getOrDefault(cell, List.of()).stream().anyMatch(box::meets));
    }

    private void take(Box box) {
        cells(box)
                .forEach(cell ->
                        taken.computeIfAbsent(cell, same -> new ArrayList<>()).add(box));
    }

    private static LongStream cells(Box box) {
        return LongStream.rangeClosed((long) (box.minX() / CELL), (long) (box.maxX() / CELL))
                .flatMap(column -> LongStream.rangeClosed((long) (box.minY() / CELL), (long) (box.maxY() / CELL))
                        .map(row -> (column << 20) + row));
    }
}
