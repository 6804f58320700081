package dev.enfilade.drawing.overlays;

import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.Mark;
import dev.enfilade.drawing.Mark.Line;
import dev.enfilade.drawing.Overlay;
import dev.enfilade.drawing.OverlaySheet;
import dev.enfilade.geometry.Skeleton;
import dev.enfilade.locations.Group;
import dev.enfilade.space.areas.DecomposedFloor;
import java.util.List;

/** Draws each room's whole skeleton or, while there is a wavefront, as much of it as the wavefront has traced. */
final class SkeletonOverlay extends Overlay {
    SkeletonOverlay() {
        super(
                "skeleton",
                "Skeleton",
                "Each room's skeleton, unpruned",
                DrawingStyle.SKELETON,
                Group.ANALYSIS,
                Trait.YIELDS_TO_CROWD);
    }

    @Override
    protected void draw(OverlaySheet sheet) {
        double offset = sheet.state().wavefront() > 0 ? sheet.state().wavefront() : Double.POSITIVE_INFINITY;
        for (DecomposedFloor floor : sheet.floors()) {
            // Out of doors, a circle's many spokes would drown the tints of the locations.
            if (sheet.isDetailed() && !(floor.floor().outdoors() && LocationOverlay.tints(floor, sheet))) {
                Skeleton skeleton = floor.layout().skeleton();
                List<Mark> marks = sheet.on(floor);
                skeleton.arcs().stream()
                        .flatMap(arc -> skeleton.traced(arc, offset).stream())
                        .forEach(arc -> marks.add(Line.between(arc.from(), arc.to(), drawingStyle())));
            }
        }
    }
}
