package dev.enfilade.editor.inspector;

import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.edits.NameEdits;
import dev.enfilade.editor.snap.TypedInput;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Level;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.settings.Underlay;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.space.repair.RepairedBuilding;
import dev.enfilade.space.walls.WallRun;
import dev.enfilade.text.Counting;
import dev.enfilade.text.LengthUnit;
import dev.enfilade.text.Numbers;
import java.util.DoubleSummaryStatistics;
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
                .map(kind -> StoryFields.sourceName(element, kind, sourceNames.getOrDefault(element.id(), ""))
                        .about(Topic.INFORM));
        return Stream.concat(editor.fields(document, analysis).stream(), sourceName.stream())
                .toList();
    }

    /** What the inspector calls the selection. */
    public static String heading(Document document, Analysis analysis) {
        return document.selectedWall(analysis.locations().building())
                .map(wall -> "Wall of " + wall.floor().room().label())
                .or(() -> document.selection()
                        .map(element -> element.name().isBlank()
                                ? analysis.locations().names().of(element)
                                : ElementEditor.of(element)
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
        Plan plan = document.plan();
        Field units = Field.choice(
                "Units",
                "How lengths are shown and typed",
                List.of(LengthUnit.values()),
                plan.unit(),
                (before, unit) ->
                        before.withDrawingSettings(before.drawingSettings().withUnit(unit)));
        Field north = Field.setting(
                "North (°)",
                "Degrees counterclockwise from the top of the plan",
                Numbers.format(plan.north(), 3),
                (before, text) -> GeoreferenceFields.turned(before, Numbers.parse(text) % 360));
        return Stream.of(
                        List.of(title),
                        Topic.BUILDING.of(List.of(units)),
                        Topic.BUILDING.of(WallFields.ofPlan(plan, analysis.locations())),
                        Topic.BUILDING.of(List.of(rooms("In all", plan.all(Room.class), plan.unit()))),
                        Topic.LEVEL.of(ofLevel(level, plan)),
                        Topic.LEVEL.of(ofUnderlay(level, plan.unit())),
                        Topic.STORY.of(StoryFields.of(plan)),
                        AreaFields.of(plan),
                        Topic.SITE.of(List.of(north, GeoreferenceFields.origin(plan))),
                        LocationFields.of(plan, level))
                .flatMap(List::stream)
                .toList();
    }

    private static List<Field> ofLevel(Level level, Plan plan) {
        LengthUnit unit = plan.unit();
        return List.of(
                Field.setting(
                        "Level name",
                        "What the level in view is called",
                        level.name(),
                        (before, text) -> before.withLevel(level.withName(NameEdits.required(text, "a level")))),
                Field.setting(
                        "Level height (" + unit.symbol() + ")",
                        "From this level's floor to the next one's",
                        unit.figure(level.height()),
                        (before, text) -> before.withLevel(level.withHeight(unit.parse(text)))),
                rooms("On this level", plan.on(level.number(), Room.class), unit));
    }

    /** How many rooms there are, and how much floor as they are drawn. */
    private static Field rooms(String name, Stream<Room> rooms, LengthUnit unit) {
        DoubleSummaryStatistics sizes =
                rooms.mapToDouble(room -> room.outline().area()).summaryStatistics();
        return Field.fact(name, Counting.of(sizes.getCount(), "room") + ", " + unit.area(sizes.getSum()));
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
