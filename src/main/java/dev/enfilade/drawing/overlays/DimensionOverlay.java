package dev.enfilade.drawing.overlays;

import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.Overlay;
import dev.enfilade.drawing.OverlaySheet;
import dev.enfilade.locations.Group;

/** Writes the length of each wall beside it. */
final class DimensionOverlay extends Overlay {
    DimensionOverlay() {
        super("dimensions", "Dimensions", "The length of every wall", DrawingStyle.QUIET_TEXT, Group.AID);
    }

    @Override
    protected void draw(OverlaySheet sheet) {
        sheet.label(sheet.elements()::dimensions);
    }
}
