package dev.enfilade.drawing.elements;

import dev.enfilade.drawing.DimensionLines;
import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.Mark;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Dimension;
import java.util.List;

/** Draws a dimension that the designer has placed. */
record DimensionPainter(Dimension dimension) implements PlacedPainter {
    @Override
    public void paint(ElementSheet sheet) {
        List<Mark> marks = sheet.layer(ElementSheet.Layer.ANNOTATIONS);
        Segment line = dimension.line();
        marks.add(Mark.Line.open(
                List.of(dimension.from(), line.from(), line.to(), dimension.to()), DrawingStyle.DIMENSION));
        String figure = dimension.name().isBlank() ? sheet.plan().unit().length(line.length()) : dimension.name();
        marks.add(
                DimensionLines.beside(List.of(line.from(), line.to()), figure, sheet.scale(), DrawingStyle.DIMENSION));
    }

    @Override
    public void highlight(List<Mark> marks) {
        marks.add(Mark.Line.between(dimension.line().from(), dimension.line().to(), DrawingStyle.SELECTION));
    }

    @Override
    public Box extent() {
        return dimension.box().union(dimension.line().box());
    }
}
