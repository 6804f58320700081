package dev.enfilade.drawing;

import dev.enfilade.catalogue.Figure;
import dev.enfilade.catalogue.FurnitureClass;
import dev.enfilade.catalogue.ObjectFeature;
import dev.enfilade.geometry.Oblong;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import java.util.List;

/** Draws furniture by its class's plan symbol. */
public final class FurniturePicture {
    /** A piece that is fewer pixels across is drawn as its outline alone, and a still smaller one not at all. */
    private static final double DETAILED = 12;

    private static final double VISIBLE = 3;

    private FurniturePicture() {}

    public static void symbol(FurnitureClass type, Oblong body, double scale, Ink ink, List<Mark> marks) {
        double pixels = Math.max(body.width(), body.depth()) * scale;
        if (pixels < VISIBLE) {
            return;
        }
        for (Figure figure : pixels < DETAILED ? Figure.PLAIN : type.symbol()) {
            List<Point> points = figure.on(body);
            if (figure.isClosed() && !type.isFlat()) {
                marks.add(new Mark.Fill(Outline.of(points), Ink.UPHOLSTERY));
            }
            marks.add(new Mark.Line(
                    points, figure.isClosed(), type.isFlat() && ink == Ink.FURNITURE_LINE ? Ink.OPENING : ink, 0));
        }
    }

    /** The floor that must be left free for a piece. */
    public static void clearances(FurnitureClass type, Oblong body, List<Mark> marks) {
        type.shapes(ObjectFeature.CLEARANCE, body)
                .forEach(shape -> marks.add(new Mark.Fill(shape.outline(), Ink.CLEARANCE)));
    }
}
