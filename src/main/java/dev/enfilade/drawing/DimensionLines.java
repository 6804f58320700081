package dev.enfilade.drawing;

import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polylines;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.Room;
import dev.enfilade.text.LengthUnit;
import java.util.List;

/** The lengths of walls, written beside them while they are drawn or selected. */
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
