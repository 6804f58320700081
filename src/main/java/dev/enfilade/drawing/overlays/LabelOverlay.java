package dev.enfilade.drawing.overlays;

import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.Overlay;
import dev.enfilade.drawing.OverlaySheet;

/** The switch for the names of rooms, locations and things. The plan draws them itself, while {@link OverlayState#labelled} says so. */
final class LabelOverlay extends Overlay {
    LabelOverlay() {
        super(
                "labels",
                "Labels",
                "The names of rooms, locations and things",
                DrawingStyle.TEXT,
                Group.AID,
                Trait.CANVAS_ONLY);
    }

    @Override
    protected void draw(OverlaySheet sheet) {}
}
