package dev.enfilade.editor.inspector;

import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.edits.NameEdits;
import dev.enfilade.editor.snap.TypedInput;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Level;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.settings.AreaSettings;
import dev.enfilade.plan.settings.Underlay;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.space.repair.RepairedBuilding;
import dev.enfilade.space.walls.WallRun;
import dev.enfilade.text.LengthUnit;
import dev.enfilade.text.Numbers;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** What the inspector offers for the selection, or for the plan as a whole when nothing is selected. */
public final class InspectorFields {

    private InspectorFields() {}

    /**
     * The fields of the selection.
     *
     * @param sourceNames what the Inform source calls elements, by id, as far as that is known
     */
    public static List<Field> of(Document document, Analysis analysis, Map<String, String> sourceNames) {
        if (document.selected().size() > 1) {
            return SharedFields.of(
                    document, element -> ElementEditor.of(element).fields(document, analysis));
        }
        Element element = document.selection().orElse(null);
        if (element == null) {
            return ofPlan(document, analysis);
        }
        RepairedBuilding building = analysis.locations().building();
        Optional<WallRun> wall = document.selectedWall(building);
        if (wall.isPresent()) {
            return WallFields.of(wall.get(), document.plan(), building);
        }
        ElementEditor editor = ElementEditor.of(element);
        Optional<Field> sourceName = editor.informKind()
                .map(kind -> StoryFields.sourceName(element, kind, sourceNames.getOrDefault(element.id(), "")));
        return Stream.concat(editor.fields(document, analysis).stream(), sourceName.stream())
                .toList();
    }

    /** What the inspector calls the selection. */
    public static String heading(Document document, Analysis analysis) {
        return document.selectedWall(analysis.locations().building())
                .map(wall -> "Wall of " + wall.floor().room().label())
                .or(() -> document.selection()
                        .map(element -> ElementEditor.of(element)
                                .title()
                                .orElse(element.kind().title())))
                .orElse(
                        document.selected().isEmpty()
                                ? "Plan"
                                : document.selected().size() + " selected");
    }

    private static List<Field> ofPlan(Document document, Analysis analysis) {
        Level level = document.currentLevel();
        Field title = Field.setting(
                "Title",
                "The title of the plan and of its game",
                document.plan().title(),
                (before, text) -> before.withTitle(NameEdits.required(text, "a plan")));
        return Stream.of(
                        List.of(title),
                        WallFields.ofPlan(document.plan(), level, analysis.locations()),
                        StoryFields.of(document.plan()),
                        of(document.plan(), level),
                        ofUnderlay(level, document.plan().unit()),
                        LocationFields.of(document.plan(), level))
                .flatMap(List::stream)
                .toList();
    }

    private static List<Field> of(Plan plan, Level level) {
        AreaSettings areas = plan.areas();
        return List.of(
                Field.setting(
                        "Level name",
                        "What the level in view is called",
                        level.name(),
                        (before, text) -> before.withLevel(level.withName(NameEdits.required(text, "a level")))),
                Field.choice(
                        "Units",
                        "How lengths are shown and typed",
                        List.of(LengthUnit.values()),
                        plan.unit(),
                        (before, unit) -> before.withDrawingSettings(
                                before.drawingSettings().withUnit(unit))),
                Field.setting(
                        "North (°)",
                        "Degrees counterclockwise from the top of the plan",
                        Numbers.format(plan.north(), 3),
                        (before, text) -> GeoreferenceFields.turned(before, Numbers.parse(text) % 360)),
                GeoreferenceFields.origin(plan),
                Field.choice(
                        "Method",
                        "How rooms are divided into areas",
                        List.of(AreaSettings.Method.values()),
                        areas.method(),
                        (before, method) -> before.withAreas(areas.withMethod(method))),
                Field.setting(
                        "Coarseness",
                        "From 0.25 to 4. Above 1, fewer and larger areas; below 1, more",
                        Numbers.format(areas.coarseness(), 3),
                        (before, text) -> before.withAreas(areas.withCoarseness(Numbers.parse(text)))),
                Field.setting(
                        "Longest area (m)",
                        "Longer areas are split; 0 splits none",
                        Numbers.format(areas.greatestLength(), 3),
                        (before, text) -> before.withAreas(areas.withGreatestLength(Numbers.parse(text)))),
                Field.setting(
                        "Simplify (m)",
                        "Wobbles in a wall smaller than this are ignored",
                        Numbers.format(areas.simplify(), 3),
                        (before, text) -> before.withAreas(areas.withSimplify(Numbers.parse(text)))));
    }

    /** The lines for the picture under a level, if it has one. */
    private static List<Field> ofUnderlay(Level level, LengthUnit unit) {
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
