package dev.enfilade.editor.snap;

import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.Mark;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.document.Pointer;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.settings.DrawingSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * The point that the pointer has snapped to, and what sort of thing it snapped to.
 *
 * @param guides the lines that show what it has lined up with
 */
public record Snap(Point at, Target target, List<Segment> guides) {
    public static final double ANGLE_STEP = 15;

    public enum Target {
        CORNER,
        MIDPOINT,
        WALL,
        LINE,
        GRID
    }

    public Snap(Point at, Target target) {
        this(at, target, List.of());
    }

    public static Snap of(Pointer pointer, Document document) {
        return new SnapFinder(pointer, document, Set.of()).settle(List.of(), false);
    }

    /** The snap for something that belongs on open floor, and not on a wall. */
    public static Snap grid(Pointer pointer, Document document) {
        double step = step(pointer, document);
        return new Snap(
                new Point(
                                Math.rint(pointer.at().x() / step) * step,
                                Math.rint(pointer.at().y() / step) * step)
                        .rounded(),
                Target.GRID);
    }

    /** The grid's spacing. Unless the designer has set it, it is a few pixels over a picture, whose walls lie where they will. */
    public static double step(Pointer pointer, Document document) {
        DrawingSettings settings = document.plan().drawingSettings();
        if (pointer.free()) {
            return 0.001;
        } else if (settings.grid() > 0) {
            return settings.grid();
        }
        return document.underlay().isPresent()
                ? settings.unit().roundedUp(Math.max(0.01, 1.5 / pointer.view().scale()))
                : pointer.view().grid(settings);
    }

    public List<Mark> cue() {
        List<Mark> marks = new ArrayList<>();
        guides.forEach(guide -> {
            marks.add(Mark.Line.between(guide.from(), guide.to(), DrawingStyle.GUIDE));
            marks.add(new Mark.Symbol(guide.from(), Mark.Glyph.DOT, 2.5, DrawingStyle.GUIDE));
        });
        marks.add(
                switch (target) {
                    case CORNER -> new Mark.Symbol(at, Mark.Glyph.HANDLE, 5.5, DrawingStyle.SELECTION);
                    case MIDPOINT -> new Mark.Symbol(at, Mark.Glyph.TRIANGLE, 7, DrawingStyle.SELECTION);
                    case WALL -> new Mark.Symbol(at, Mark.Glyph.DIAMOND, 5.5, DrawingStyle.SELECTION);
                    case LINE, GRID -> new Mark.Symbol(at, Mark.Glyph.DOT, 3, DrawingStyle.SELECTION);
                });
        return marks;
    }
}
