package dev.enfilade.editor.inspector;

import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.edits.UnderlayEdits;
import dev.enfilade.editor.edits.WallMove;
import dev.enfilade.editor.snap.TypedInput;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Anchor;
import dev.enfilade.plan.AreaPin;
import dev.enfilade.plan.Delimiter;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Level;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.PointElement;
import dev.enfilade.plan.Quest;
import dev.enfilade.plan.Region;
import dev.enfilade.plan.Relation;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.settings.AreaSettings;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.space.areas.AreaLayout;
import dev.enfilade.space.repair.RoomFloor;
import dev.enfilade.text.LengthUnit;
import dev.enfilade.text.Numbers;
import dev.enfilade.text.RefusalException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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
            return SharedFields.of(document, element -> of(element, document, analysis));
        }
        Element element = document.selection().orElse(null);
        String kind = element instanceof Room || element instanceof Anchor
                ? "room"
                : element instanceof Door ? "door" : element instanceof Landmark ? "thing" : "";
        List<Field> fields = of(element, document, analysis);
        return element == null || kind.isEmpty()
                ? fields
                : joined(
                        fields,
                        List.of(StoryFields.sourceName(element, kind, sourceNames.getOrDefault(element.id(), ""))));
    }

    private static List<Field> of(@Nullable Element element, Document document, Analysis analysis) {
        LengthUnit unit = document.plan().unit();
        if (element instanceof Room room) {
            return joined(of(room, document, analysis), LocationFields.of(room, analysis.locations()));
        } else if (element instanceof Door door) {
            return DoorFields.of(door, analysis, unit);
        } else if (element instanceof Landmark landmark) {
            return PointElementFields.of(landmark, analysis);
        } else if (element instanceof Delimiter delimiter) {
            return DelimiterFields.of(delimiter, document.plan());
        } else if (element instanceof Anchor anchor) {
            return PointElementFields.of(anchor, analysis);
        } else if (element instanceof Stairs stairs) {
            return PointElementFields.of(stairs, document.plan());
        } else if (element instanceof Region region) {
            return LocationFields.of(region, document.plan());
        } else if (element instanceof Relation relation) {
            return LocationFields.of(relation, analysis.locations());
        } else if (element instanceof AreaPin pin) {
            return List.of(
                    Field.line(
                            "Name",
                            "The heading of this area in the game; leave it empty for a generated one",
                            pin.name(),
                            pin::withName),
                    Field.toggle(
                            "No area here",
                            "Removes the area here instead of making one",
                            pin.removes(),
                            pin::withRemoves),
                    position(pin, unit),
                    Field.fact("Effect", effect(pin, analysis)));
        } else if (element instanceof Quest quest) {
            return QuestFields.of(quest, document.plan());
        }
        Level level = document.currentLevel();
        Field title = Field.setting(
                "Title",
                "The title of the plan and of its game",
                document.plan().title(),
                (before, text) -> before.withTitle(required(text, "a plan")));
        return Stream.of(
                        List.of(title),
                        StoryFields.of(document.plan()),
                        of(document.plan(), level),
                        UnderlayEdits.fields(level, unit),
                        LocationFields.of(document.plan(), level))
                .flatMap(List::stream)
                .toList();
    }

    private static List<Field> joined(List<Field> first, List<Field> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    private static List<Field> of(Plan plan, Level level) {
        AreaSettings areas = plan.areas();
        return List.of(
                Field.setting(
                        "Level name",
                        "What the level in view is called",
                        level.name(),
                        (before, text) -> before.withLevel(level.withName(required(text, "a level")))),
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

    private static List<Field> of(Room room, Document document, Analysis analysis) {
        List<RoomFloor> floors = analysis.floorNetwork().floorsOf(room.id());
        List<Field> fields = new ArrayList<>(List.of(
                Field.line(
                        "Name",
                        "What the game calls the room",
                        room.name(),
                        name -> room.withName(required(name, "a room"))),
                Field.paragraph(
                        "Description",
                        "Told to the player under the room's name",
                        room.description(),
                        room::withDescription),
                Field.line("Use", "If its name does not say: office, bedroom…", room.use(), room::withUse)));
        Box box = room.box();
        if (room.outline().shell().size() == 4
                && box.corners().containsAll(room.outline().shell())
                && document.selection().isPresent()
                && !document.isLocked(room)) {
            fields.add(side("Width", "Moves the right wall", room, new Point(1, 0), box.width(), document));
            fields.add(side("Depth", "Moves the top wall", room, new Point(0, 1), box.height(), document));
        }
        fields.add(Field.fact(
                "Floor",
                document.plan()
                        .unit()
                        .area(floors.stream()
                                .mapToDouble(floor -> floor.outline().area())
                                .sum())));
        fields.add(Field.fact(
                "Areas",
                String.valueOf(floors.stream()
                        .mapToInt(floor -> analysis.floors()
                                .get(floor.id())
                                .layout()
                                .areas()
                                .size())
                        .sum())));
        return fields;
    }

    /** The size of an upright rectangle along a unit vector. */
    private static Field side(String name, String help, Room room, Point way, double size, Document document) {
        LengthUnit unit = document.plan().unit();
        Segment wall = Collections.max(
                Segment.round(room.outline().shell()),
                Comparator.comparingDouble(edge -> edge.at(0.5).dot(way)));
        return Field.setting(
                name + " (" + unit.symbol() + ")",
                help,
                unit.figure(size),
                (plan, text) -> plan.withAll(new WallMove(room, wall, document)
                        .by((TypedInput.length(text, unit) - size)
                                * wall.outward().dot(way))));
    }

    private static String effect(AreaPin pin, Analysis analysis) {
        Optional<AreaLayout> layout = analysis.floorNetwork()
                .floorAt(pin.level(), pin.at(), 0)
                .map(floor -> analysis.floors().get(floor.id()).layout());
        if (layout.isEmpty()) {
            return "None: it is in no room";
        }
        boolean refused = layout.get().shortfalls().stream()
                .anyMatch(shortfall -> shortfall.at().equals(pin.at()));
        if (pin.removes()) {
            return refused ? "Refused: the area is needed" : "Removes the nearest area";
        }
        return refused ? "None: another pin is too close" : "Keeps an area here";
    }

    static Field position(PointElement marker, LengthUnit unit) {
        return Field.line(
                "Position (" + unit.symbol() + ")",
                "x; y",
                text(marker.at(), unit),
                text -> marker.moved(old -> TypedInput.position(text, unit)));
    }

    static String text(Point point, LengthUnit unit) {
        return unit.figure(point.x()) + "; " + unit.figure(point.y());
    }

    public static String required(String name, String owner) {
        if (name.isBlank()) {
            throw new RefusalException(owner + " needs a name");
        }
        return name.strip();
    }
}
