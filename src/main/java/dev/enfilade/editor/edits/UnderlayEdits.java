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

    /** The inspector's lines for it; none if there is none. */
    public static List<Field> fields(Level level, LengthUnit unit) {
        Underlay underlay = level.underlay();
        if (underlay == null) {
            return List.of();
        }
        Underlay.Frame frame = underlay.frame();
        BiFunction<Plan, Underlay.Frame, Plan> reframe =
                (plan, fresh) -> plan.withLevel(level.withUnderlay(underlay.withFrame(fresh)));
        return List.of(
                Field.setting(
                        "Picture width (" + unit.symbol() + ")",
                        "From edge to edge",
                        unit.figure(frame.width()),
                        (plan, text) -> reframe.apply(
                                plan, frame.scaled(TypedInput.length(text, unit) / frame.width(), frame.middle()))),
                Field.setting(
                        "Picture turned (°)",
                        "Counterclockwise, to square up a scan",
                        Numbers.format(frame.turn(), 3),
                        (plan, text) -> reframe.apply(plan, frame.withTurn(Numbers.parse(text) % 360))));
    }
}
