package dev.enfilade.editor.edits;

import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.Mark;
import dev.enfilade.editor.document.Document;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.CornerChain;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polylines;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.LineElement;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Wall;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** One wall of a room, or one leg of a delimiter: a straight line or an arc, from corner to corner. */
public record WallSpan(PlacedElement owner, List<Point> line) {
    /** The nearest within a distance that may be edited. Of two that lie on one another, the selected element's. */
    public static Optional<WallSpan> at(Point point, double reach, Document document) {
        return document.pickable(Box.around(point, reach)).stream()
                .filter(WallSpan::isHandled)
                .flatMap(WallSpan::allOf)
                .filter(span -> span.distance(point) <= reach)
                .min(Comparator.<WallSpan>comparingLong(span -> Math.round(span.distance(point) / CornerChain.SAME))
                        .thenComparing(span -> !document.selectedIds().contains(span.owner.id()))
                        .thenComparing(span -> !(span.owner instanceof Room room
                                && room.outline().contains(point))));
    }

    /** A stretch of wall is never taken hold of by its own line. It follows the edges that it lies along. */
    static boolean isHandled(PlacedElement element) {
        return !(element instanceof Wall);
    }

    static Stream<WallSpan> allOf(PlacedElement element) {
        return element.chains().stream()
                .flatMap(chain -> chain.spans().stream())
                .map(line -> new WallSpan(element, line));
    }

    /** An element with other chains in place of its own. */
    static PlacedElement reshaped(PlacedElement element, UnaryOperator<CornerChain> reshape) {
        List<List<Point>> lines =
                element.chains().stream().map(reshape).map(CornerChain::points).toList();
        return element instanceof Room room
                ? room.withOutline(Outline.ofRings(lines))
                : element instanceof LineElement line ? line.along(lines.get(0)) : element;
    }

    public Segment chord() {
        return new Segment(line.get(0), line.get(line.size() - 1));
    }

    public boolean isStraight() {
        return line.size() == 2;
    }

    double distance(Point point) {
        return Polylines.distance(line, point);
    }

    /** The part of another element's edge that is this same wall: on it or, between two rooms, facing it across its thickness. */
    Optional<Segment> sharedPart(PlacedElement other, Segment edge) {
        return sharedPart(other, edge, Room.SHARED_WALL, point -> false);
    }

    /**
     * The same for a wall of up to some thickness.
     *
     * @param isFloor whether a third room lies at a point
     */
    Optional<Segment> sharedPart(PlacedElement other, Segment edge, double thickest, Predicate<Point> isFloor) {
        return Segment.along(line).stream()
                .flatMap(leg -> edge
                        .beside(leg, thickest)
                        .filter(part -> {
                            Point foot = leg.nearest(part.at(0.5));
                            Point across = foot.part(part.at(0.5), 0.5);
                            return foot.distance(part.at(0.5)) <= CornerChain.SAME
                                    || (!owner.equals(other)
                                            && bounds(owner, across)
                                            && bounds(other, across)
                                            && !isFloor.test(across));
                        })
                        .stream())
                .findFirst();
    }

    /** Whether a point can be within a wall of an element. */
    private static boolean bounds(PlacedElement element, Point point) {
        return element instanceof Room room ? !room.outline().contains(point) : element instanceof Wall;
    }

    /** Whether another element has some of this same wall. */
    boolean isSharedWith(PlacedElement other) {
        return other.edges().stream().anyMatch(edge -> sharedPart(other, edge).isPresent());
    }

    /**
     * Where another element's wall must have corners, for just the stretch that it shares with this one to move. A corner
     * of its own that is within a wall's thickness will do.
     */
    List<Point> nodesOn(PlacedElement other) {
        List<Point> nodes = new ArrayList<>();
        for (Segment edge : other.edges()) {
            for (Point end : sharedPart(other, edge).isPresent() ? line : List.<Point>of()) {
                Point foot = edge.nearest(end);
                double gap = foot.distance(end);
                if (gap <= CornerChain.SAME
                        || (gap <= Room.SHARED_WALL
                                && Math.min(foot.distance(edge.from()), foot.distance(edge.to())) > Room.SHARED_WALL)) {
                    nodes.add(gap <= CornerChain.SAME ? end : foot.rounded());
                }
            }
        }
        return nodes;
    }

    /** The unbroken runs of a chain of another element's that are this same wall. */
    List<List<Point>> runsIn(CornerChain chain, PlacedElement other) {
        List<List<Point>> runs = new ArrayList<>();
        for (Segment edge : chain.edges()) {
            if (sharedPart(other, edge).isPresent()) {
                if (runs.isEmpty() || !last(last(runs)).equals(edge.from())) {
                    runs.add(new ArrayList<>(List.of(edge.from())));
                }
                last(runs).add(edge.to());
            }
        }
        if (runs.size() > 1 && last(last(runs)).equals(runs.get(0).get(0))) {
            last(runs).addAll(runs.get(0).subList(1, runs.get(0).size()));
            runs.remove(0);
        }
        return runs;
    }

    private static <T> T last(List<T> list) {
        return list.get(list.size() - 1);
    }

    /** The part round a point, as far as the nearest corners of other rooms that lie on this. */
    public WallSpan stretchAt(Point point, Document document) {
        List<Point> nodes = document.near(Box.of(line).grown(CornerChain.SAME)).stream()
                .filter(Room.class::isInstance)
                .flatMap(room -> room.points().stream())
                .toList();
        return isStraight()
                ? new CornerChain(line, false)
                        .noded(nodes).edges().stream()
                                .min(Comparator.comparingDouble(part -> part.distance(point)))
                                .map(part -> new WallSpan(owner, List.of(part.from(), part.to())))
                                .orElse(this)
                : this;
    }

    public Mark highlight() {
        return new Mark.Line(line, false, DrawingStyle.GRABBED, 0.18);
    }
}
