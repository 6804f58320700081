package dev.enfilade.drawing.overlays;

import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.Overlay;
import dev.enfilade.drawing.OverlaySheet;
import dev.enfilade.drawing.OverlaySheet.Layer;
import dev.enfilade.locations.Group;

/** Draws the walls of the level below faintly, so that this level can be lined up with them. */
final class LevelBelowOverlay extends Overlay {
    LevelBelowOverlay() {
        super(
                "level-below",
                "Level below",
                "The walls of the level below, faintly",
                DrawingStyle.GHOST,
                Group.AID,
                Trait.UNPRINTED_AT_FIRST);
    }

    @Override
    protected void draw(OverlaySheet sheet) {
        sheet.plan()
                .levelBelow(sheet.level())
                .ifPresent(below -> sheet.elementsOn(below.number())
                        .ghost(sheet.analysis().locations().building(), sheet.layer(Layer.GHOST)));
    }
}
