package dev.enfilade.drawing.elements;

import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.Mark;
import dev.enfilade.drawing.Mark.Line;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.OrientedRectangle;
import dev.enfilade.geometry.Outline;
import dev.enfilade.plan.Window;
import dev.enfilade.space.repair.Aperture;
import dev.enfilade.space.repair.BuildingWalls;
import dev.enfilade.space.repair.Doorway;
import java.util.List;
import java.util.Optional;

/** Draws a window as an architect would: a gap in the wall, between the lines of its two faces, with the glass along its middle. */
public record WindowPainter(Window window) implements PlacedPainter {
    /** In metres, where the wall has no thickness. */
    private static final double THINNEST = 0.08;

    private static final double FRAME = 0.06;

    @Override
    public void paint(ElementSheet sheet) {
        BuildingWalls walls = sheet.analysis().locations().building().walls();
        List<Mark> marks = sheet.layer(ElementSheet.Layer.OPENINGS);
        Optional<Aperture> aperture = walls.apertures().find(window.id());
        if (aperture.isPresent() && sheet.isDetailed()) {
            Doorway.Side near = aperture.get().near();
            double thickness = walls.thicknessAt(near);
            // A window that is wider than its room is among the problems, and must not blot out the rest of the plan.
            double width = Math.min(
                    aperture.get().width(),
                    sheet.analysis()
                            .locations()
                            .building()
                            .floorNetwork()
                            .floors()
                            .get(near.floorId())
                            .box()
                            .diagonal());
            symbol(
                    new OrientedRectangle(
                            near.foot().plus(near.outward().times(thickness / 2)), near.outward(), width, thickness),
                    DrawingStyle.FRAME,
                    marks);
        } else if (aperture.isEmpty()
                && sheet.analysis().plan().find(window.id()).isPresent()) {
            marks.add(new Mark.Symbol(window.at(), Mark.Glyph.CROSS, 6, DrawingStyle.MISTAKE));
        }
    }

    /** Draws a window that fills a rectangle of wall. */
    public static void symbol(OrientedRectangle gap, DrawingStyle drawingStyle, List<Mark> marks) {
        Outline reveal = new OrientedRectangle(gap.centre(), gap.ahead(), gap.width(), Math.max(THINNEST, gap.depth()))
                .outline();
        Outline glass = new OrientedRectangle(
                        gap.centre(), gap.ahead(), gap.width(), Math.min(FRAME, Math.max(THINNEST, gap.depth()) / 3))
                .outline();
        marks.add(new Mark.Fill(reveal, DrawingStyle.FLOOR));
        marks.add(new Mark.Fill(glass, DrawingStyle.GLASS));
        marks.add(new Line(glass.shell(), true, drawingStyle, 0));
        marks.add(new Line(reveal.shell(), true, drawingStyle, 0));
    }

    @Override
    public void highlight(List<Mark> marks) {
        marks.add(PlacedPainter.halo(window.at()));
    }

    @Override
    public Box extent() {
        return window.box();
    }
}
