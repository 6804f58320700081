package dev.enfilade.drawing;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polylines;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.LengthUnit;
import dev.enfilade.plan.Placed;
import dev.enfilade.plan.Room;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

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
                .<Mark>map(course -> beside(
                        course.size() == 2 && Polylines.length(course) * scale >= 4 * SHORTEST
                                ? List.of(course.get(0), course.get(0).part(course.get(1), 0.5))
                                : course,
                        unit.length(Polylines.length(course)),
                        scale,
                        ink))
                .toList();
    }

    /** The same for a whole plan: a rectangle gets one length and one width, and each figure stands where it hides least. */
    static List<Mark> sparing(Placed element, LengthUnit unit, double scale, ToIntFunction<Box> clutter) {
        if (!(element instanceof Room room)) {
            return of(element, unit, scale, Ink.QUIET_TEXT);
        }
        List<List<Point>> courses = room.withOutline(room.outline().oriented()).chains().stream()
                .flatMap(chain -> chain.courses().stream())
                .toList();
        boolean oblong = courses.size() == 4
                && room.points().size() == 4
                && IntStream.range(0, 2)
                        .allMatch(i -> Math.abs(Polylines.length(courses.get(i)) - Polylines.length(courses.get(i + 2)))
                                < 0.005);
        return IntStream.range(0, oblong ? 2 : courses.size())
                .filter(i -> Polylines.length(courses.get(i)) * scale >= SHORTEST)
                .mapToObj(i -> {
                    List<Mark.Text> spots = (oblong ? Stream.of(i, i + 2) : Stream.of(i))
                            .map(courses::get)
                            .flatMap(course -> spots(course, scale)
                                    .map(part ->
                                            beside(part, unit.length(Polylines.length(course)), scale, Ink.QUIET_TEXT)))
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
    private static Stream<List<Point>> spots(List<Point> course, double scale) {
        if (course.size() > 2 || Polylines.length(course) * scale < 2.3 * SHORTEST) {
            return Stream.of(course);
        }
        Point middle = course.get(0).part(course.get(1), 0.5);
        return Stream.of(List.of(course.get(0), middle), List.of(middle, course.get(1)), course);
    }

    /** Text on the left of a line's middle, turned to run along it if it is steep. */
    public static Mark.Text beside(List<Point> line, String text, double scale, Ink ink) {
        Segment rest = Polylines.after(line, Polylines.length(line) / 2);
        Point along = rest.direction();
        double slant = Math.min(Math.abs(along.x()), Math.abs(along.y()));
        Point at =
                rest.from().plus(along.left().times(PlanPicture.WALL / 2 + (10 + 3.2 * text.length() * slant) / scale));
        return new Mark.Text(
                at, text, Mark.Style.FIGURE, ink, Double.POSITIVE_INFINITY, Math.abs(along.y()) > Math.abs(along.x()));
    }
}
