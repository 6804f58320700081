package dev.enfilade.drawing.overlays;

import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.Mark;
import dev.enfilade.drawing.Overlay;
import dev.enfilade.drawing.OverlaySheet;
import dev.enfilade.drawing.OverlaySheet.Layer;
import dev.enfilade.locations.Group;
import dev.enfilade.plan.Level;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.settings.Underlay;
import java.util.List;
import java.util.Optional;

/** Shows the picture that the level is traced from, and marks the rooms that have been traced. */
final class PictureOverlay extends Overlay {
    PictureOverlay() {
        super(
                "picture",
                "Traced picture",
                "The picture under this level",
                DrawingStyle.GHOST,
                Group.AID,
                Trait.UNPRINTED_AT_FIRST);
    }

    @Override
    protected Optional<Underlay> underlay(Plan plan, int level) {
        return plan.level(level).map(Level::underlay);
    }

    @Override
    protected void draw(OverlaySheet sheet) {
        underlay(sheet.plan(), sheet.level())
                .filter(picture -> picture.opacity() > 0)
                .ifPresent(picture -> {
                    List<Mark> marks = sheet.layer(Layer.PICTURE);
                    marks.add(new Mark.Image(picture));
                    sheet.elements().traced(marks);
                });
    }
}
