package dev.enfilade.editor.inspector;

import dev.enfilade.editor.document.Document;
import dev.enfilade.plan.Level;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Stairs;
import dev.enfilade.space.analysis.Analysis;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** Edits stairs or a lift. */
record StairsEditor(Stairs stairs) implements ElementEditor {

    @Override
    public Ikon icon() {
        return MaterialDesignS.STAIRS;
    }

    @Override
    public List<Field> fields(Document document, Analysis analysis) {
        Plan plan = document.plan();
        Map<String, Integer> levels = new LinkedHashMap<>();
        plan.levels().forEach(level -> levels.put(title(level, plan), level.number()));
        IntFunction<String> title =
                number -> plan.level(number).map(level -> title(level, plan)).orElse("");
        return List.of(
                Field.name("If not just stairs or lift", stairs),
                Field.toggle(
                        "Is a lift",
                        "A step-free route can take a lift",
                        stairs.lift(),
                        lift -> stairs.with(
                                each -> each.flight(null).type(lift ? Stairs.Type.LIFT : Stairs.Type.STAIRS))),
                Field.choice(
                        "Bottom",
                        "The lowest level that it serves",
                        levels,
                        title.apply(stairs.level()),
                        (before, level) -> before.with(stairs.withLevels(level, stairs.top()))),
                Field.choice(
                        "Top",
                        "The highest level that it serves",
                        levels,
                        title.apply(stairs.top()),
                        (before, level) -> before.with(stairs.withLevels(stairs.level(), level))),
                Field.length("Width", "The clear width", stairs.width(), plan.unit(), stairs::withWidth),
                Field.toggle(
                        "Private",
                        "A route takes them only if there is no other way",
                        stairs.isPrivate(),
                        stairs::withIsPrivate),
                Field.position(stairs, plan.unit()));
    }

    @Override
    public Optional<HitTest.Hit> hit(HitTest test) {
        return test.atPoint(stairs, stairs.width() / 2);
    }

    private static String title(Level level, Plan plan) {
        return plan.levels().stream()
                                .filter(other -> other.name().equals(level.name()))
                                .count()
                        > 1
                ? level.name() + " (" + level.number() + ")"
                : level.name();
    }
}
