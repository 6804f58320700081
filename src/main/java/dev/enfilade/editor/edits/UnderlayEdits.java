package dev.enfilade.editor.edits;

import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.inspector.Field;
import dev.enfilade.editor.snap.TypedInput;
import dev.enfilade.plan.Level;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.settings.Underlay;
import dev.enfilade.text.LengthUnit;
import dev.enfilade.text.Numbers;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/** Edits of the picture under the level in view. */
public final class UnderlayEdits {
    private UnderlayEdits() {}

    public static void change(Document document, String step, UnaryOperator<Underlay> change) {
        document.underlay()
                .map(change)
                .ifPresent(changed -> document.edit(
                        step, plan -> plan.withLevel(document.currentLevel().withUnderlay(changed))));
    }

    /** A run of changes, as a slider makes, is one undo step. */
    public static void fade(Document document, double opacity) {
        document.underlay()
                .ifPresent(underlay -> document.editOnward(
                        "Change opacity",
                        plan -> plan.withLevel(document.currentLevel()
                                .withUnderlay(underlay.withOpacity(Math.rint(100 * opacity) / 100)))));
    }

    public static void remove(Document document) {
        document.edit(
                "Remove picture", plan -> plan.withLevel(document.currentLevel().withUnderlay(null)));
    }

}
