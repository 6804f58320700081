package dev.enfilade.drawing;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polylines;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.Room;
import dev.enfilade.text.LengthUnit;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The lengths of walls, written beside them. */
public final class DimensionLines {
    /** A length needs a wall of this many pixels. */
    private static final double SHORTEST = 38;

    private DimensionLines() {}

    /** The length of each of an element's walls. A room's stand inside it, clear of its neighbours', and on a long wall clear of the middle, where doors and names mostly are. */
    public static List<Mark> of(PlacedElement element, LengthUnit unit, double scale, DrawingStyle drawingStyle) {
        PlacedElement oriented =
                element instanceof Room room ? room.withOutline(room.outline().oriented()) : element;
        return oriented.chains().stream()
                .flatMap(chain -> chain.spans().stream())
                .filter(span -> Polylines.length(span) * scale >= SHORTEST)
                .<Mark>map(span -> beside(
                        span.size() == 2 && Polylines.length(span) * scale >= 4 * SHORTEST
                                ? List.of(span.get(0), span.get(0).part(span.get(1), 0.5))
                                : span,
                        unit.length(Polylines.length(span)),
                        scale,
                        drawingStyle))
                .toList();
    }

    /** The same for a whole plan: a rectangle gets one length and one width, and each figure stands where it hides least. */
    static List<Mark> sparing(PlacedElement element, LengthUnit unit, double scale, ToIntFunction<Box> clutter) {
        if (!(element instanceof Room room)) {
            return of(element, unit, scale, DrawingStyle.QUIET_TEXT);
        }
        List<List<Point>> spans = room.withOutline(room.outline().oriented()).chains().stream()
                .flatMap(chain -> chain.spans().stream())
                .toList();
        boolean rectangle = spans.size() == 4
                && room.points().size() == 4
                && IntStream.range(0, 2)
                        .allMatch(i ->
                                Math.abs(Polylines.length(spans.get(i)) - Polylines.length(spans.get(i + 2))) < 0.005);
        return IntStream.range(0, rectangle ? 2 : spans.size())
                .filter(i -> Polylines.length(spans.get(i)) * scale >= SHORTEST)
                .mapToObj(i -> {
                    List<Mark.Text> spots = (rectangle ? Stream.of(i, i + 2) : Stream.of(i))
                            .map(spans::get)
                            .flatMap(span -> spots(span, scale)
                                    .map(part -> beside(
                                            part, unit.length(Polylines.length(span)), scale, DrawingStyle.QUIET_TEXT)))
                            .toList();
                    return (Mark) Collections.min(spots, Comparator.comparingInt(text -> {
                        Point half = (text.sideways() ? new Point(5, SHORTEST / 2) : new Point(SHORTEST / 2, 5))
                                .times(1 / scale);
                        return clutter.applyAsInt(
                                Box.of(text.at().minus(half), text.at().plus(half)));
                    }));
                })
                .toList();
    }

    /** The parts of a wall beside whose middles its length may stand. */
    private static Stream<List<Point>> spots(List<Point> span, double scale) {
        if (span.size() > 2 || Polylines.length(span) * scale < 2.3 * SHORTEST) {
            return Stream.of(span);
        }
        Point middle = span.get(0).part(span.get(1), 0.5);
        return Stream.of(List.of(span.get(0), middle), List.of(middle, span.get(1)), span);
    }

    /** Text on the left of a line's middle, turned to run along it if it is steep. */
    public static Mark.Text beside(List<Point> line, String text, double scale, DrawingStyle drawingStyle) {
        Segment rest = Polylines.after(line, Polylines.length(line) / 2);
        Point along = rest.direction();
        double slant = Math.min(Math.abs(along.x()), Math.abs(along.y()));
        Point at =
                rest.from().plus(along.left().times(PlanPicture.WALL / 2 + (10 + 3.2 * text.length() * slant) / scale));
        return new Mark.Text(
                at,
                text,
                Mark.Style.FIGURE,
                drawingStyle,
                Double.POSITIVE_INFINITY,
                Math.abs(along.y()) > Math.abs(along.x()));
    }
}
