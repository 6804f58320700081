package dev.enfilade.editor.edits;

import dev.enfilade.editor.document.Document;
import dev.enfilade.plan.settings.Underlay;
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
