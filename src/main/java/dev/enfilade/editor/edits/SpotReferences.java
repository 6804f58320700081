package dev.enfilade.editor.edits;

import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Spot;
import dev.enfilade.plan.UnplacedElement;
import java.util.function.UnaryOperator;

/** Keeps the spots that quests and relations name in step with an edit of the rooms. */
final class SpotReferences {
    private SpotReferences() {}

    static Plan mapped(Plan plan, UnaryOperator<Spot> map) {
        return plan.withAll(plan.all(UnplacedElement.class)
                .map(element -> element.withSpots(map))
                .toList());
    }
}
