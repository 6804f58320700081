package dev.enfilade.editor.edits;

import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.snap.Snap;
import dev.enfilade.editor.snap.SnapFinder;
import dev.enfilade.geometry.CornerChain;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Dimension;
import dev.enfilade.plan.LineElement;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Wall;
import dev.enfilade.plan.WallOpening;
import dev.enfilade.plan.settings.WallSettings;
import dev.enfilade.text.RefusalException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Moves a straight wall sideways, in every room on either side of it, with its doors and the dimensions that measure to it. The walls at its ends grow or
 * shrink; where one is nearly in line with it, a step is made instead.
 */
public final class WallMove {

    private static final double SPECK = 0.03;

    private final Point normal;
    private final Map<PlacedElement, Set<Segment>> walls = new LinkedHashMap<>();
    private final Set<WallOpening> openings = new LinkedHashSet<>();
    private final Map<LineElement, Set<Point>> abutting = new LinkedHashMap<>();

    private final Map<Dimension, Set<Point>> measuring = new LinkedHashMap<>();
    private final List<PlacedElement> holding = new ArrayList<>();

    public WallMove(PlacedElement owner, Segment wall, Document document) {
        this.normal = wall.outward();

        Deque<WallSpan> open = new ArrayDeque<>(List.of(new WallSpan(owner, List.of(wall.from(), wall.to()))));
        while (!open.isEmpty()) {
            WallSpan next = open.remove();
            Segment edge = next.chord();
            if (walls.computeIfAbsent(next.owner(), key -> new HashSet<>()).add(edge)) {
                openings.addAll(OpeningPlacement.in(next.line(), document));
                SharedWall shared = SharedWall.of(next, document);
                Predicate<Point> isFloor = point -> SharedWall.isFloor(point, shared.near());
                shared.near().stream()
                        .filter(other -> document.isLocked(other) && shared.isSharedWith(other))
                        .forEach(holding::add);
                for (PlacedElement other : document.editable(edge.box().grown(WallSettings.THICKEST))) {
                    other.edges().stream()
                            .filter(facing -> !other.equals(next.owner()) && shared.has(other, facing))
                            .forEach(facing -> open.add(new WallSpan(other, List.of(facing.from(), facing.to()))));
                    if (other instanceof Dimension dimension && owner instanceof Room) {
                        dimension.points().stream()
                                .filter(point -> isOnAFace(
                                        edge, point, document.plan().walls().outer(), isFloor))
                                .forEach(point -> measuring
                                        .computeIfAbsent(dimension, key -> new HashSet<>())
                                        .add(point));
                    }
                    if (other instanceof LineElement line) {
                        line.points().stream()
                                .filter(point -> endsOn(edge, line, point))
                                .forEach(point -> abutting.computeIfAbsent(line, key -> new HashSet<>())
                                        .add(point));
                    }
                }
            }
        }
        abutting.keySet().removeAll(walls.keySet());
    }

    /** Whether a point lies on an edge or on the outer face behind it, which runs on past the edge's ends. */
    private static boolean isOnAFace(Segment edge, Point point, double outer, Predicate<Point> isFloor) {
        double aside = Math.abs(edge.side(point)) / edge.length();
        return edge.distance(point) <= CornerChain.SAME
                || (Math.abs(aside - outer) <= CornerChain.SAME
                        && edge.distance(point) <= 1.5 * outer
                        && !isFloor.test(edge.nearest(point).part(point, 0.5)));
    }

    /** A stretch of wall that meets this one may lie on the other face of its own wall, and so a little past this one's end. */
    private static boolean endsOn(Segment edge, LineElement line, Point point) {
        return line instanceof Wall
                ? edge.distance(point) <= SharedWall.SAME_CORNER
                        && Math.abs(edge.side(point)) <= CornerChain.SAME * edge.length()
                        && Math.abs(legAt(line, point).direction().dot(edge.outward())) > 0.3
                : edge.distance(point) <= CornerChain.SAME;
    }

    private static Segment legAt(LineElement line, Point point) {
        return Collections.min(line.legs(), Comparator.comparingDouble(leg -> leg.distance(point)));
    }

    public static DragMove of(WallSpan span, Point pointer, Document document) {
        WallMove move = new WallMove(span.owner(), span.chord(), document);
        Point grip = span.chord().nearest(pointer);
        Set<String> ids = Stream.concat(move.walls.keySet().stream(), move.abutting.keySet().stream())
                .map(PlacedElement::id)
                .collect(Collectors.toCollection(LinkedHashSet::new));
        return DragMove.reshaping(
                "Move wall",
                grip,
                aimed -> {
                    Snap snap = new SnapFinder(aimed, document, ids)
                            .settle(span.owner().points(), false);
                    return new Snap(
                            grip.plus(move.normal.times(snap.at().minus(grip).dot(move.normal))),
                            Snap.Target.WALL,
                            snap.guides().stream()
                                    .filter(guide -> Math.abs(guide.direction().dot(move.normal)) < 0.5)
                                    .toList());
                },
                ids,
                document,
                target -> move.by(target.minus(grip).dot(move.normal)));
    }

    /**
     * What changes when the wall moves some metres to its right.
     *
     * @throws RefusalException if a room would be turned inside out, or a locked one has the wall
     */
    public List<PlacedElement> by(double metres) {
        if (!holding.isEmpty()) {
            throw new RefusalException(holding.get(0).label() + " shares that wall, and is locked");
        }
        UnaryOperator<Point> shift = point -> point.plus(normal.times(metres)).rounded();
        List<PlacedElement> changed = new ArrayList<>();
        walls.forEach((owner, edges) -> {
            PlacedElement moved = WallSpan.reshaped(owner, chain -> moved(chain, edges, metres));
            if (owner instanceof Room was
                    && moved instanceof Room is
                    && Polygons.isValid(was.outline())
                    && (!Polygons.isValid(is.outline())
                            || is.outline().breadth() < 0.05
                            || Outline.signedArea(was.outline().shell())
                                            * Outline.signedArea(is.outline().shell())
                                    <= 0)) {
                throw new RefusalException(was.label() + " has no room for that");
            }
            changed.add(moved);
        });
        openings.forEach(opening -> changed.add(opening.moved(shift)));
        measuring.forEach((dimension, ends) -> {
            // One that runs along the wall would be skewed if only one of its ends followed.
            if (ends.size() > 1 || Math.abs(dimension.line().direction().dot(normal)) > 0.3) {
                changed.add(dimension.moved(point -> ends.contains(point) ? shift.apply(point) : point));
            }
        });
        abutting.forEach((line, ends) ->
                changed.add(line.moved(point -> ends.contains(point) ? slid(point, line, metres) : point)));
        return changed;
    }

    /** Where a point of a line that meets the wall goes: along the line, unless that runs nearly with the wall. */
    private Point slid(Point point, LineElement line, double metres) {
        Point way = legAt(line, point).direction();
        return point.plus(Math.abs(way.dot(normal)) > 0.3 ? way.times(metres / way.dot(normal)) : normal.times(metres))
                .rounded();
    }

    private CornerChain moved(CornerChain drawn, Set<Segment> edges, double metres) {
        // Surveyed plans have specks of wall at their corners, which point anywhere.
        Set<Point> ends = edges.stream()
                .flatMap(edge -> Stream.of(edge.from(), edge.to()))
                .collect(Collectors.toSet());
        CornerChain chain = new CornerChain(
                drawn.points().stream()
                        .filter(point ->
                                ends.contains(point) || ends.stream().noneMatch(end -> end.distance(point) < SPECK))
                        .toList(),
                drawn.closed());
        List<Point> points = new ArrayList<>();
        int last = chain.points().size() - 1;
        for (int i = 0; i <= last; i++) {
            Point point = chain.point(i);
            Point shifted = point.plus(normal.times(metres)).rounded();
            boolean before = (chain.closed() || i > 0) && edges.contains(new Segment(chain.point(i - 1), point));
            boolean after = (chain.closed() || i < last) && edges.contains(new Segment(point, chain.point(i + 1)));
            int beyond = before ? i + 1 : i - 1;
            Point way = chain.point(beyond).minus(point).unit();
            if (!before && !after) {
                points.add(point);
            } else if (before == after || (!chain.closed() && (i == 0 || i == last))) {
                points.add(shifted);
            } else if (Math.abs(way.dot(normal)) > 0.3 && !chain.isInAnArc(beyond)) {
                points.add(point.plus(way.times(metres / way.dot(normal))).rounded());
            } else {
                points.addAll(before ? List.of(shifted, point) : List.of(point, shifted));
            }
        }
        CornerChain moved = new CornerChain(points, chain.closed());
        // A step that has been pushed flat leaves two corners on one another, in a straight wall.
        return moved.straightened(point -> points.stream()
                        .filter(other -> other.distance(point) <= CornerChain.SAME)
                        .count()
                > 1);
    }
}
