package dev.enfilade.editor;

import dev.enfilade.drawing.Ink;
import dev.enfilade.drawing.Mark;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The line of clicks that a room or a delimiter is drawn with. */
final class Sketch {
    private final List<Point> points = new ArrayList<>();
    private @Nullable Snap tip;

    List<Point> points() {
        return List.copyOf(points);
    }

    /** Follows the pointer, which also snaps to the line's own start so that it can be closed. */
    Point aim(Pointer pointer, Document document) {
        tip = points.size() > 2 && pointer.isOn(points.get(0))
                ? new Snap(points.get(0), Snap.Target.CORNER)
                : Snap.of(pointer, document);
        return tip.at();
    }

    boolean closesAt(Point point) {
        return points.size() > 2 && points.get(0).equals(point);
    }

    void add(Point point) {
        if (points.isEmpty() || !points.get(points.size() - 1).equals(point)) {
            points.add(point);
        }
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

    List<Mark> marks() {
        List<Mark> marks = new ArrayList<>();
        if (tip != null) {
            marks.add(Mark.Line.open(
                    Stream.concat(points.stream(), Stream.of(tip.at())).toList(), Ink.SELECTION));
            points.forEach(point -> marks.add(new Mark.Symbol(point, Mark.Glyph.HANDLE, 3.5, Ink.SELECTION)));
            marks.add(tip.cue());
            if (!points.isEmpty()) {
                marks.add(length(new Segment(points.get(points.size() - 1), tip.at())));
            }
        }
        return marks;
    }

    static Mark length(Segment line) {
        return new Mark.Text(
                line.at(0.5),
                line.length() == 0 ? "" : Numbers.format(line.length(), 2) + " m",
                Mark.Style.CAPTION,
                Ink.SELECTION,
                Double.POSITIVE_INFINITY);
    }
}
