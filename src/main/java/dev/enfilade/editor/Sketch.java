package dev.enfilade.editor;

import dev.enfilade.drawing.Dimensions;
import dev.enfilade.drawing.Ink;
import dev.enfilade.drawing.Mark;
import dev.enfilade.geometry.Chain;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.LengthUnit;
import dev.enfilade.plan.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The line of clicks, or of typed lengths, that a shape is drawn with. */
final class Sketch {
    private final Document document;
    private final List<Point> points = new ArrayList<>();
    private @Nullable Snap tip;
    private double scale = 1;

    Sketch(Document document) {
        this.document = document;
    }

    List<Point> points() {
        return List.copyOf(points);
    }

    /** Follows the pointer, which also snaps to the line's own start so that it can be closed. */
    Point aim(Pointer pointer, boolean angled) {
        scale = pointer.view().scale();
        tip = points.size() > 2 && pointer.isOn(points.get(0))
                ? new Snap(points.get(0), Snap.Target.CORNER)
                : new Snapping(pointer, document, Set.of())
                        .settle(angled ? points : List.of(), angled && !points.isEmpty());
        return tip.at();
    }

    /** From the last point to the pointer. */
    Point heading() {
        return tip == null || points.isEmpty() ? Point.ORIGIN : tip.at().minus(points.get(points.size() - 1));
    }

    /** The next point, from a typed position, or from a length and perhaps an angle. */
    Point typed(String text) {
        LengthUnit unit = document.plan().unit();
        if (points.isEmpty() || text.contains(";")) {
            return Typed.position(text, unit);
        }
        Point way = heading().length() > 0 ? heading().unit() : new Point(1, 0);
        Point next =
                points.get(points.size() - 1).plus(Typed.step(text, way, unit)).rounded();
        return next.distance(points.get(0)) <= Chain.SAME ? points.get(0) : next;
    }

    boolean closesAt(Point point) {
        return points.size() > 2 && points.get(0).equals(point);
    }

    void add(Point point) {
        if (points.isEmpty() || !points.get(points.size() - 1).equals(point)) {
            points.add(point);
        }
        tip = tip == null ? new Snap(point, Snap.Target.GRID) : tip;
    }

    boolean removeLast() {
        return !points.isEmpty() && points.remove(points.size() - 1) != null;
    }

    boolean clear() {
        boolean any = !points.isEmpty();
        points.clear();
        tip = null;
        return any;
    }

    /** The points, and then the pointer's. */
    List<Point> line() {
        return Stream.concat(points.stream(), Stream.ofNullable(tip).map(Snap::at))
                .distinct()
                .toList();
    }

    List<Mark> cue() {
        return tip == null ? List.of() : tip.cue();
    }

    double scale() {
        return scale;
    }

    List<Mark> marks() {
        List<Mark> marks = new ArrayList<>();
        if (tip != null) {
            LengthUnit unit = document.plan().unit();
            marks.add(Mark.Line.open(
                    Stream.concat(points.stream(), Stream.of(tip.at())).toList(), Ink.SELECTION));
            points.forEach(point -> marks.add(new Mark.Symbol(point, Mark.Glyph.HANDLE, 3.5, Ink.SELECTION)));
            marks.addAll(tip.cue());
            if (heading().length() > 0) {
                marks.add(Dimensions.beside(
                        List.of(points.get(points.size() - 1), tip.at()),
                        reading(heading(), unit),
                        scale,
                        Ink.SELECTION));
            }
            Segment.along(points)
                    .forEach(leg -> marks.add(Dimensions.beside(
                            List.of(leg.from(), leg.to()), unit.length(leg.length()), scale, Ink.QUIET_TEXT)));
        }
        return marks;
    }

    /** A displacement's length and its angle from the x axis. */
    static String reading(Point step, LengthUnit unit) {
        return unit.length(step.length()) + "  "
                + Numbers.format(Math.floorMod(Math.round(10 * (step.bearing() + 90)), 3600) / 10.0, 1) + "°";
    }
}
