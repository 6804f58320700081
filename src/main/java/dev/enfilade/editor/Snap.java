package dev.enfilade.editor;

import dev.enfilade.drawing.Ink;
import dev.enfilade.drawing.Mark;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.LengthUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Where the pointer settles, and why.
 *
 * @param guides the lines that show what it has lined up with
 */
record Snap(Point at, Target target, List<Segment> guides) {
    static final double ANGLE_STEP = 15;

    enum Target {
        CORNER,
        MIDPOINT,
        WALL,
        LINE,
        GRID
    }

    Snap(Point at, Target target) {
        this(at, target, List.of());
    }

    static Snap of(Pointer pointer, Document document) {
        return new Snapping(pointer, document, Set.of()).settle(List.of(), false);
    }

    /** The snap for something that belongs on open floor, and not on a wall. */
    static Snap grid(Pointer pointer, Document document) {
        double step = step(pointer, document);
        return new Snap(
                new Point(
                                Math.rint(pointer.at().x() / step) * step,
                                Math.rint(pointer.at().y() / step) * step)
                        .rounded(),
                Target.GRID);
    }

    /** The grid's spacing. Over a picture, whose walls lie where they will, it is a few pixels. */
    static double step(Pointer pointer, Document document) {
        LengthUnit unit = document.plan().unit();
        return pointer.free()
                ? 0.001
                : document.underlay().isPresent()
                        ? unit.roundedUp(Math.max(0.01, 1.5 / pointer.view().scale()))
                        : pointer.view().grid(unit);
    }

    List<Mark> cue() {
        List<Mark> marks = new ArrayList<>();
        guides.forEach(guide -> {
            marks.add(Mark.Line.between(guide.from(), guide.to(), Ink.GUIDE));
            marks.add(new Mark.Symbol(guide.from(), Mark.Glyph.DOT, 2.5, Ink.GUIDE));
        });
        marks.add(
                switch (target) {
                    case CORNER -> new Mark.Symbol(at, Mark.Glyph.HANDLE, 5.5, Ink.SELECTION);
                    case MIDPOINT -> new Mark.Symbol(at, Mark.Glyph.TRIANGLE, 7, Ink.SELECTION);
                    case WALL -> new Mark.Symbol(at, Mark.Glyph.DIAMOND, 5.5, Ink.SELECTION);
                    case LINE, GRID -> new Mark.Symbol(at, Mark.Glyph.DOT, 3, Ink.SELECTION);
                });
        return marks;
    }
}
