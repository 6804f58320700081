package dev.enfilade.drawing.overlays;

import dev.enfilade.drawing.ComputedOverlay;
import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.Mark.Line;
import dev.enfilade.drawing.OverlaySheet;
import dev.enfilade.drawing.OverlaySheet.Layer;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.incremental.Work;
import dev.enfilade.locations.Group;
import java.util.List;

/** Draws the pathways of a level, which run along the middle of the floor that furniture leaves free. */
public final class PathwayOverlay extends ComputedOverlay<List<List<Point>>> {
    PathwayOverlay() {
        super(
                "pathways",
                "Pathways",
                "The ways along the middle of the free floor",
                DrawingStyle.PATHWAY,
                Group.ANALYSIS);
    }

    @Override
    protected List<List<Point>> compute(Narration narration, int level, Work work) {
        return narration.analysis().pathways().lines(level, Box.EVERYWHERE, work);
    }

    @Override
    protected void draw(List<List<Point>> lines, OverlaySheet sheet) {
        lines.stream()
                .filter(line -> Box.of(line).meets(sheet.box()))
                .forEach(line -> sheet.layer(Layer.OVER_WALLS).add(Line.open(line, drawingStyle())));
    }
}
