package dev.enfilade.drawing.elements;

import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.Mark;
import dev.enfilade.drawing.Mark.Glyph;
import dev.enfilade.drawing.Mark.Line;
import dev.enfilade.drawing.Mark.Symbol;
import dev.enfilade.drawing.elements.ElementSheet.Layer;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Stairs;
import java.util.List;

/** Draws treads for stairs, and a crossed square for a lift. */
record StairsPainter(Stairs stairs) implements PlacedPainter {

    @Override
    public void paint(ElementSheet sheet) {
        List<Mark> marks = sheet.layer(Layer.STAIRS);
        Box box = Box.around(stairs.at(), stairs.width() / 2);
        List<Point> corners = box.corners();
        marks.add(new Mark.Fill(Outline.of(corners), DrawingStyle.FLOOR));
        marks.add(new Line(corners, true, DrawingStyle.DOOR, 0));
        for (int i = 0; i < (stairs.lift() ? 2 : 4); i++) {
            double share = (i + 1) / 5.0;
            marks.add(
                    stairs.lift()
                            ? Line.between(corners.get(i), corners.get(i + 2), DrawingStyle.SWING)
                            : Line.between(
                                    corners.get(0).part(corners.get(3), share),
                                    corners.get(1).part(corners.get(2), share),
                                    DrawingStyle.SWING));
        }
        if (!stairs.lift() && stairs.width() * sheet.scale() > 24) {
            marks.add(new Symbol(stairs.at(), Glyph.ARROW, 6, DrawingStyle.DOOR));
        }
        ElementSheet.caption(new Point(stairs.at().x(), box.minY()), stairs.label(), DrawingStyle.DOOR, marks);
    }

    @Override
    public void highlight(List<Mark> marks) {
        marks.add(PlacedPainter.halo(stairs.at()));
    }

    @Override
    public Box extent() {
        return stairs.box();
    }

    @Override
    public boolean showsFromAfar() {
        return true;
    }
}
