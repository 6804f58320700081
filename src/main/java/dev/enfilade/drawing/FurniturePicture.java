package dev.enfilade.drawing;

import dev.enfilade.furnishing.catalogue.FurnitureClass;
import dev.enfilade.furnishing.catalogue.ObjectFeature;
import dev.enfilade.furnishing.catalogue.SymbolStroke;
import dev.enfilade.geometry.OrientedRectangle;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import java.util.List;

/** Draws furniture by its class's plan symbol. */
public final class FurniturePicture {
    /** A piece that is fewer pixels across is drawn as its outline alone, and a still smaller one not at all. */
    private static final double DETAILED = 12;

    private static final double VISIBLE = 3;

    private FurniturePicture() {}

    public static void symbol(
            FurnitureClass type, OrientedRectangle body, double scale, DrawingStyle drawingStyle, List<Mark> marks) {
        double pixels = Math.max(body.width(), body.depth()) * scale;
        if (pixels < VISIBLE) {
            return;
        }
        for (SymbolStroke figure : pixels < DETAILED ? SymbolStroke.PLAIN : type.symbol()) {
            List<Point> points = figure.on(body);
            if (figure.isClosed() && !type.isFlat()) {
                marks.add(new Mark.Fill(Outline.of(points), DrawingStyle.UPHOLSTERY));
            }
            marks.add(new Mark.Line(
                    points,
                    figure.isClosed(),
                    type.isFlat() && drawingStyle == DrawingStyle.FURNITURE_LINE ? DrawingStyle.OPENING : drawingStyle,
                    0));
        }
    }

    /** The floor that must be left free for a piece. */
    public static void clearances(FurnitureClass type, OrientedRectangle body, List<Mark> marks) {
        type.shapes(ObjectFeature.CLEARANCE, body)
                .forEach(shape -> marks.add(new Mark.Fill(shape.outline(), DrawingStyle.CLEARANCE)));
    }
}
