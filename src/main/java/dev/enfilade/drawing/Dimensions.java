package dev.enfilade.drawing;

import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polylines;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.LengthUnit;
import dev.enfilade.plan.Placed;
import dev.enfilade.plan.Room;
import java.util.List;

/** The lengths of walls, written beside them. */
public final class Dimensions {
    /** A length needs a wall of this many pixels. */
    private static final double SHORTEST = 38;

    private Dimensions() {}

    /** The length of each of an element's walls. A room's stand inside it, clear of its neighbours', and on a long wall clear of the middle, where doors and names mostly are. */
    public static List<Mark> of(Placed element, LengthUnit unit, double scale, Ink ink) {
        Placed oriented =
                element instanceof Room room ? room.withOutline(room.outline().oriented()) : element;
        return oriented.chains().stream()
                .flatMap(chain -> chain.courses().stream())
                .filter(course -> Polylines.length(course) * scale >= SHORTEST)
                .map(course -> beside(
                        course.size() == 2 && Polylines.length(course) * scale >= 4 * SHORTEST
                                ? List.of(course.get(0), course.get(0).part(course.get(1), 0.5))
                                : course,
                        unit.length(Polylines.length(course)),
                        scale,
                        ink))
                .toList();
    }

    /** Text on the left of a line's middle, turned to run along it if it is steep. */
    public static Mark beside(List<Point> line, String text, double scale, Ink ink) {
        Segment rest = Polylines.after(line, Polylines.length(line) / 2);
        Point along = rest.direction();
        double slant = Math.min(Math.abs(along.x()), Math.abs(along.y()));
        Point at =
                rest.from().plus(along.left().times(PlanPicture.WALL / 2 + (10 + 3.2 * text.length() * slant) / scale));
        return new Mark.Text(
                at, text, Mark.Style.FIGURE, ink, Double.POSITIVE_INFINITY, Math.abs(along.y()) > Math.abs(along.x()));
    }
}
