package dev.enfilade.drawing.overlays;

import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.Mark.Line;
import dev.enfilade.drawing.Overlay;
import dev.enfilade.drawing.OverlaySheet;
import dev.enfilade.locations.Group;
import dev.enfilade.space.areas.DecomposedFloor;

/** Draws each room's spine, which is what pruning leaves of its skeleton. */
final class SpineOverlay extends Overlay {
    SpineOverlay() {
        super(
                "spine",
                "Pruned skeleton",
                "What is left of the skeleton without corners and recesses",
                DrawingStyle.SPINE,
                Group.ANALYSIS);
    }

    @Override
    protected void draw(OverlaySheet sheet) {
        for (DecomposedFloor floor : sheet.floors()) {
            floor.layout().spine().forEach(line -> sheet.on(floor).add(Line.open(line, drawingStyle())));
        }
    }
}
