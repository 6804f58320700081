package dev.enfilade.drawing.elements;

import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.Mark;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Note;
import java.util.List;

/** Draws a note, with its leader. */
record NotePainter(Note note) implements PlacedPainter {
    @Override
    public void paint(ElementSheet sheet) {
        List<Mark> marks = sheet.layer(ElementSheet.Layer.ANNOTATIONS);
        Point leader = note.leader();
        if (leader != null) {
            marks.add(Mark.Line.between(note.at(), note.at().plus(leader), DrawingStyle.DIMENSION));
        }
        marks.add(new Mark.Text(note.at(), note.label(), Mark.Style.FIGURE, DrawingStyle.TEXT));
    }

    @Override
    public void highlight(List<Mark> marks) {
        marks.add(PlacedPainter.halo(note.at()));
    }

    @Override
    public Box extent() {
        return note.box();
    }
}
