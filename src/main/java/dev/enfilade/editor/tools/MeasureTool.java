package dev.enfilade.editor.tools;

import dev.enfilade.drawing.DimensionLines;
import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.Mark;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.snap.SketchedLine;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polylines;
import dev.enfilade.text.LengthUnit;
import java.util.ArrayList;
import java.util.List;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** Measures along a line, and what it encloses if it closes. The last line stays until the next is begun. */
final class MeasureTool extends LineTool {
    private final Document document;
    private List<Point> measured = List.of();

    MeasureTool(Document document) {
        super(
                document,
                new ToolLabel("Measure", 'M', MaterialDesignT.TAPE_MEASURE),
                "Drag between two points to measure, or click along a way. Close the line for its area.",
                line -> {});
        this.document = document;
    }

    @Override
    public String hint() {
        List<Point> line = sketch.points().isEmpty() ? measured : sketch.line();
        return line.size() < 2 ? super.hint() : "Measured " + total(line) + ".";
    }

    private String total(List<Point> line) {
        LengthUnit unit = document.plan().unit();
        return line.size() == 2
                ? SketchedLine.reading(line.get(1).minus(line.get(0)), unit)
                : unit.length(Polylines.length(line))
                        + (line.get(0).equals(line.get(line.size() - 1))
                                ? " round " + unit.area(Outline.of(line).area())
                                : " in all");
    }

    @Override
    public boolean finish() {
        List<Point> line = sketch.points();
        boolean begun = super.finish();
        measured = line.size() >= 2 ? line : measured;
        return begun;
    }

    @Override
    public boolean cancel() {
        boolean any = !measured.isEmpty();
        measured = List.of();
        return super.cancel() || any;
    }

    @Override
    public List<Mark> feedback() {
        List<Mark> marks = new ArrayList<>(super.feedback());
        if (sketch.points().isEmpty() && !measured.isEmpty()) {
            marks.add(Mark.Line.open(measured, DrawingStyle.WAVEFRONT));
            measured.forEach(point -> marks.add(new Mark.Symbol(point, Mark.Glyph.DOT, 3.5, DrawingStyle.WAVEFRONT)));
            marks.add(DimensionLines.beside(measured, total(measured), sketch.scale(), DrawingStyle.WAVEFRONT));
        }
        return marks;
    }
}
