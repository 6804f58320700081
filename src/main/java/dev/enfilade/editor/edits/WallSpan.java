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
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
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
