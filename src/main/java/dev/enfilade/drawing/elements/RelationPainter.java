package dev.enfilade.drawing.elements;

import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.LocationPicture;
import dev.enfilade.drawing.Mark;
import dev.enfilade.drawing.Mark.Glyph;
import dev.enfilade.drawing.Mark.Line;
import dev.enfilade.drawing.Mark.Symbol;
import dev.enfilade.drawing.elements.ElementSheet.Layer;
import dev.enfilade.geometry.Point;
import dev.enfilade.locations.Locations;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Relation;
import java.util.List;

/** Draws a relation as a named curve between its two locations, with an arrow if it is directed. */
record RelationPainter(Relation relation) implements ElementPainter {

    @Override
    public void paint(ElementSheet sheet) {
        List<Mark> marks = sheet.layer(Layer.RELATIONS);
        List<Point> curve = LocationPicture.curve(relation, sheet.analysis().locations(), sheet.level());
        if (!curve.isEmpty()) {
            marks.add(Line.open(curve, DrawingStyle.RELATION));
            if (relation.directed()) {
                marks.add(new Symbol(
                        curve.get(12),
                        Glyph.ARROW,
                        7,
                        DrawingStyle.RELATION,
                        curve.get(13).minus(curve.get(11)).bearing()));
            }
            marks.add(new Mark.Text(
                    curve.get(LocationPicture.BOW_STEPS >> 1),
                    relation.name(),
                    Mark.Style.CAPTION,
                    DrawingStyle.RELATION,
                    Double.POSITIVE_INFINITY));
        }
    }

    @Override
    public void highlightAlone(Plan plan, Locations locations, int level, List<Mark> marks) {
        marks.add(Line.open(LocationPicture.curve(relation, locations, level), DrawingStyle.SELECTION));
    }
}
