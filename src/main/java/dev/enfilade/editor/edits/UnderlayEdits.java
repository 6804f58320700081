package dev.enfilade.editor.edits;

import dev.enfilade.editor.document.Document;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.settings.Underlay;
import dev.enfilade.text.RefusalException;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Edits of the picture under the level in view. */
public final class UnderlayEdits {
    /** All of a plan's pictures, in Base64, must leave it well under the largest file that can be opened. */
    private static final long MOST_IN_ALL = 180L << 20;

    private UnderlayEdits() {}

    /** Refuses a plan whose pictures would make it too large. One that lies under several levels counts once. */
    public static void checkSize(Plan plan) {
        long size = plan.levels().stream()
                .flatMap(level -> Stream.ofNullable(level.underlay()))
                .map(Underlay::data)
                .distinct()
                .mapToLong(String::length)
                .sum();
        if (size > MOST_IN_ALL) {
            throw new RefusalException(
                    "with the other levels' pictures it would make the plan too large to open. Remove one of those first");
        }
    }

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
