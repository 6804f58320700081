package dev.enfilade.editor.snap;

import dev.enfilade.drawing.DimensionLines;
import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.Mark;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.document.Pointer;
import dev.enfilade.geometry.CornerChain;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.text.LengthUnit;
import dev.enfilade.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The points that the designer has clicked or typed so far while drawing a shape. */
public final class SketchedLine {
    private final Document document;
    private final List<Point> points = new ArrayList<>();
    private @Nullable Snap tip;
    private double scale = 1;

    public SketchedLine(Document document) {
        this.document = document;
    }

    public List<Point> points() {
        return List.copyOf(points);
    }

    /** Follows the pointer, which also snaps to the line's own start so that it can be closed. */
    public Point aim(Pointer pointer, boolean angled) {
        scale = pointer.view().scale();
        tip = points.size() > 2 && pointer.isOn(points.get(0))
                ? new Snap(points.get(0), Snap.Target.CORNER)
                : new SnapFinder(pointer, document, Set.of())
                        .settle(angled ? points : List.of(), angled && !points.isEmpty());
        return tip.at();
    }

    /** From the last point to the pointer. */
    public Point heading() {
        return tip == null || points.isEmpty() ? Point.ORIGIN : tip.at().minus(points.get(points.size() - 1));
    }

    /** The next point, from a typed position, or from a length and perhaps an angle. */
    public Point typed(String text) {
        LengthUnit unit = document.plan().unit();
        if (points.isEmpty() || text.contains(";")) {
            return TypedInput.position(text, unit);
        }
        Point way = heading().length() > 0 ? heading().unit() : new Point(1, 0);
        Point next = points.get(points.size() - 1)
                .plus(TypedInput.step(text, way, unit))
                .rounded();
        return next.distance(points.get(0)) <= CornerChain.SAME ? points.get(0) : next;
    }

    public boolean closesAt(Point point) {
        return points.size() > 2 && points.get(0).equals(point);
    }

    public void add(Point point) {
        if (points.isEmpty() || !points.get(points.size() - 1).equals(point)) {
            points.add(point);
        }
        tip = tip == null ? new Snap(point, Snap.Target.GRID) : tip;
    }

    public boolean removeLast() {
        return !points.isEmpty() && points.remove(points.size() - 1) != null;
    }

    public boolean clear() {
        boolean any = !points.isEmpty();
        points.clear();
        tip = null;
        return any;
    }

    /** The points, and then the pointer's. */
    public List<Point> line() {
        return Stream.concat(points.stream(), Stream.ofNullable(tip).map(Snap::at))
                .distinct()
                .toList();
    }

    public List<Mark> cue() {
        return tip == null ? List.of() : tip.cue();
    }

    public double scale() {
        return scale;
    }

    public List<Mark> marks() {
        List<Mark> marks = new ArrayList<>();
        if (tip != null) {
            LengthUnit unit = document.plan().unit();
            marks.add(Mark.Line.open(
                    Stream.concat(points.stream(), Stream.of(tip.at())).toList(), DrawingStyle.SELECTION));
            points.forEach(point -> marks.add(new Mark.Symbol(point, Mark.Glyph.HANDLE, 3.5, DrawingStyle.SELECTION)));
            marks.addAll(tip.cue());
            if (heading().length() > 0) {
                marks.add(DimensionLines.beside(
                        List.of(points.get(points.size() - 1), tip.at()),
                        reading(heading(), unit),
                        scale,
                        DrawingStyle.SELECTION));
            }
            Segment.along(points)
                    .forEach(leg -> marks.add(DimensionLines.beside(
                            List.of(leg.from(), leg.to()), unit.length(leg.length()), scale, DrawingStyle.QUIET_TEXT)));
        }
        return marks;
    }

    /** A displacement's length and its angle from the x axis. */
    public static String reading(Point step, LengthUnit unit) {
        return unit.length(step.length()) + "  "
                + Numbers.format(Math.floorMod(Math.round(10 * (step.bearing() + 90)), 3600) / 10.0, 1) + "°";
    }
}
