package dev.enfilade.drawing;

import dev.enfilade.geometry.Point;
import java.util.ArrayList;
import java.util.List;

/** The sign of a spot that may have been misread: a question mark in a ring. */
public final class DoubtMarks {
    private DoubtMarks() {}

    /**
     * The marks for one doubt.
     *
     * @param current whether it is the one being looked at
     */
    public static List<Mark> at(Point at, boolean current) {
        List<Mark> marks = new ArrayList<>();
        if (current) {
            marks.add(new Mark.Symbol(at, Mark.Glyph.HALO, 24, DrawingStyle.DOUBT));
        }
        marks.add(new Mark.Symbol(at, Mark.Glyph.RING, 9, DrawingStyle.DOUBT));
        marks.add(new Mark.Lettering(at, "?", 13, true, DrawingStyle.DOUBT, Mark.Lettering.LEVEL));
        return marks;
    }
}
