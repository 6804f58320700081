package dev.enfilade.drawing.overlays;

import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.Overlay;
import dev.enfilade.drawing.OverlaySheet;
import dev.enfilade.drawing.RuleArrows;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Rule;
import java.util.Map;

/** Shows what each rule acts on. */
final class RuleOverlay extends Overlay {
    RuleOverlay() {
        super(
                "rules",
                "Rules",
                "Arrows from what each rule fires on to what it acts on",
                DrawingStyle.RULE,
                Group.ANALYSIS,
                Trait.CANVAS_ONLY);
    }

    @Override
    protected void draw(OverlaySheet sheet) {
        if (sheet.isDetailed()) {
            sheet.layer(OverlaySheet.Layer.OVER_WALLS)
                    .addAll(new RuleArrows(sheet.plan(), sheet.analysis().locations(), sheet.level(), sheet.scale())
                            .of(sheet.plan().all(Rule.class), DrawingStyle.RULE));
        }
    }

    @Override
    public Map<String, DrawingStyle> legend(Plan plan) {
        return plan.all(Rule.class).findAny().isPresent() ? Map.of("A rule acts on", DrawingStyle.RULE) : Map.of();
    }
}
