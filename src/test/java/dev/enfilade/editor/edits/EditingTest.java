package dev.enfilade.editor.edits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.enfilade.Plans;
import dev.enfilade.Shapes;
import dev.enfilade.editor.Desk;
import dev.enfilade.editor.inspector.Field;
import dev.enfilade.editor.inspector.InspectorFields;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Delimiter;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Level;
import dev.enfilade.plan.LocationData;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Problem;
import dev.enfilade.plan.PropertyMap;
import dev.enfilade.plan.Quest;
import dev.enfilade.plan.Region;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Spot;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.parts.CrossingCondition;
import dev.enfilade.plan.parts.DelimiterType;
import dev.enfilade.plan.parts.DoorSwing;
import dev.enfilade.plan.parts.Footprint;
import dev.enfilade.plan.settings.WallSettings;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class EditingTest {
    /** A hall with two rooms against its east wall. */
    private static final Plan TEE = Plans.of(
            Plans.room("r1", "Hall", 0, 0, 6, 8),
            Plans.room("r2", "South", 6, 0, 11, 3),
            Plans.room("r3", "North", 6, 3, 11, 8),
            Plans.door("d1", 6, 1.5),
            Plans.door("d2", 6, 6),
            Plans.door("d3", 9, 3));

    private static double floor(Desk desk) {
        return desk.document
                .plan()
                .all(Room.class)
                .mapToDouble(room -> room.outline().area())
                .sum();
    }

    @Test
    void aWallMovesEveryRoomAlongItAndOnlyItsOwnDoors() {
        Desk desk = new Desk(TEE);
        desk.drag("Select", 6, 4.5, 7.1, 5.2);
        assertThat(Stream.of("r1", "r2", "r3").map(desk::outline))
                .containsExactly(
                        Outline.rectangle(0, 0, 7, 8), Outline.rectangle(7, 0, 11, 3), Outline.rectangle(7, 3, 11, 8));
        assertThat(desk.document.plan().all(Door.class).map(Door::at))
                .containsExactly(new Point(7, 1.5), new Point(7, 6), new Point(9, 3));
        assertThat(desk.document.undoName()).contains("Move wall");
    }

    @Test
    void aWallKeepsItsThicknessAndStopsShortOfTurningARoomInsideOut() {
        Desk desk = new Desk(Plans.of(Plans.room("r1", "A", 0, 0, 5, 4), Plans.room("r2", "B", 5.25, 0, 9, 4)));
        desk.drag("Select", 5, 1, 11, 1);
        assertThat(Stream.of("r1", "r2").map(desk::outline))
                .containsExactly(Outline.rectangle(0, 0, 8, 4), Outline.rectangle(8.25, 0, 9, 4));
    }

    @Test
    void aCornerInTheMiddleOfANeighboursWallTakesThatWallAlong() {
        Desk desk = new Desk(TEE);
        desk.drag("Select", 6, 3, 7, 3);
        assertThat(desk.outline("r1").shell()).hasSize(5).contains(new Point(7, 3));
        assertThat(floor(desk)).isCloseTo(88, within(1e-6));
        assertThat(desk.get(Door.class, "d3").at()).isEqualTo(new Point(9, 3));
        assertThat(desk.problems()).isEmpty();
        desk.document.undo();
        desk.drag("Select", 6, 3, 6, 4);
        assertThat(desk.outline("r1")).isEqualTo(Outline.rectangle(0, 0, 6, 8));
    }

    @Test
    void cornersThatLieOnATurningWallStayOnIt() {
        Desk desk = new Desk(TEE);
        desk.drag("Select", 6, 8, 8, 8);
        assertThat(desk.outline("r2").shell()).contains(new Point(6.75, 3));
        assertThat(floor(desk)).isCloseTo(88, within(1e-5));
        assertThat(desk.session.problems().all()).extracting(Problem::code).containsExactly("no-way-out");
    }

    @Test
    void twoAddedCornersMakeAnAlcoveThatCanBePushedFlat() {
        Desk desk = new Desk(Plans.of(Plans.room("r1", "Hall", 0, 0, 6, 4)));
        desk.doubleClick("Select", 1, 0);
        desk.doubleClick("Select", 4, 0);
        desk.drag("Select", 2, 0, 2, -1);
        assertThat(desk.outline("r1").area()).isEqualTo(27);
        desk.drag("Select", 2, -1, 2, 0);
        assertThat(desk.outline("r1")).isEqualTo(Outline.rectangle(0, 0, 6, 4));
        desk.click("Select", 0, 0);
        assertThat(desk.tool("Select").delete()).isTrue();
        assertThat(desk.outline("r1").area()).isEqualTo(12);
        assertThatThrownBy(() -> desk.doubleClick("Select", 6, 4)).hasMessageContaining("three corners");
    }

    @Test
    void aBoxSelectsWhatItHoldsOrLeftwardsWhatItTouches() {
        Desk desk = new Desk(TEE);
        desk.drag("Select", -1, -1, 7, 9);
        assertThat(desk.document.selectedIds()).containsExactlyInAnyOrder("r1", "d1", "d2");
        desk.drag("Select", 12, 4, 10, 2);
        assertThat(desk.document.selectedIds()).containsExactlyInAnyOrder("r2", "r3");
        desk.drag("Select", 8, 1, 10, 1);
        assertThat(desk.document.undoName()).contains("Move 2 things");
        assertThat(desk.document.plan().all(Door.class).map(Door::at))
                .containsExactly(new Point(6, 1.5), new Point(6, 6), new Point(11, 3));
    }

    @Test
    void turningAndFlippingCarrySwingsFurnitureAndTheQuest() {
        Plan plan = Plans.of(
                Plans.room("r1", "Hall", 0, 0, 6, 4),
                Plans.door("d1", 1, 0).withSwing(new DoorSwing(0, DoorSwing.Hinge.LEFT)),
                Plans.thing("l1", "desk", 5, 3).withFootprint(new Footprint(2, 1, 10)),
                Plans.quest(1, 1, Direction.EAST, "r1", 0));
        Desk desk = new Desk(plan);
        desk.select("r1");
        desk.drag("Select", 3, 4.65, -2, 2.1);
        assertThat(desk.outline("r1").box()).isEqualTo(new Box(1, -1, 5, 5));
        assertThat(desk.get(Door.class, "d1"))
                .isEqualTo(Plans.door("d1", 5, 0).withSwing(new DoorSwing(90, DoorSwing.Hinge.LEFT)));
        assertThat(desk.get(Quest.class, "q1")).isEqualTo(Plans.quest(4, 0, Direction.NORTH, "r1", 0));
        SelectionEdits.rotate(desk.document, -90);
        assertThat(desk.document.plan()).isEqualTo(plan);
        SelectionEdits.flip(desk.document, true);
        assertThat(desk.get(Door.class, "d1"))
                .isEqualTo(Plans.door("d1", 5, 0).withSwing(new DoorSwing(0, DoorSwing.Hinge.RIGHT)));
        assertThat(desk.get(Landmark.class, "l1").footprint().turn()).isEqualTo(-10);
    }

    @Test
    void aRunOfNudgesIsOneStep() {
        Desk desk = new Desk(TEE);
        desk.select("d1");
        Stream.of(new Point(0, 0.1), new Point(0.1, 0), new Point(0, 0.1))
                .forEach(step -> SelectionEdits.nudge(desk.document, step));
        assertThat(desk.get(Door.class, "d1").at()).isEqualTo(new Point(6, 1.7));
        desk.document.undo();
        assertThat(desk.document.plan()).isEqualTo(TEE);
    }

    @Test
    void aCopyPassesToAnotherPlanWithWhatItRefersTo() {
        Room hall = Plans.room("r1", "Hall", 0, 0, 6, 4).withData(LocationData.NONE.withRegion("g1"));
        Desk from = new Desk(Plans.of(
                hall,
                new Region("g1", "Wing", null, PropertyMap.NONE),
                Plans.thing("l1", "key", 1, 1),
                Plans.delimiter(
                        "e1", DelimiterType.STEP.withCrossing(true, new CrossingCondition("l1", false)), 3, 0, 3, 4)));
        Desk to = new Desk(Plans.twoRooms()
                .with(new Region("g1", "Cellars", null, PropertyMap.NONE))
                .with(Plans.thing("l1", "hat", 1, 1)));
        from.select("r1");
        PlanClipboard.paste(to.document, PlanClipboard.copy(from.document), Optional.of(Desk.at(3.1, 12)));
        assertThat(to.get(Room.class, "r3"))
                .isEqualTo(Plans.room("r3", "Hall 2", 0, 10, 6, 14).withData(LocationData.NONE.withRegion("g2")));
        assertThat(to.get(Delimiter.class, "e1").type().condition().thing()).isEqualTo("l2");
        assertThatThrownBy(() -> PlanClipboard.paste(to.document, "a shopping list", Optional.empty()))
                .hasMessageContaining("no part of a plan");
    }

    @Test
    void duplicatingMakesARowThatCanBeWalked() {
        Desk desk = new Desk(Plans.twoRooms());
        desk.select("r2");
        PlanClipboard.duplicate(desk.document);
        PlanClipboard.duplicate(desk.document);
        assertThat(desk.get(Room.class, "r4")).isEqualTo(Plans.room("r4", "Kitchen 3", 16.2, 0, 21.2, 4));
        assertThat(desk.problems()).isEmpty();
    }

    @Test
    void theInspectorEditsManyThingsAsOneStep() {
        Desk desk = new Desk(TEE.with(Plans.door("d2", 6, 6).withWidth(1.2)));
        desk.select("d1", "d2", "d3");
        assertThat(InspectorFields.of(desk.document, desk.session.live().analysis(), Map.of()))
                .extracting(field -> field.name() + "=" + field.value())
                .contains("State=Closed", "Width (m)=" + Field.MIXED, "Doors=3")
                .noneMatch(line -> line.startsWith("Position"));
        desk.set("Width", "80 cm");
        assertThat(desk.document.plan().all(Door.class).map(Door::width)).containsOnly(0.8);
        desk.select("r2");
        desk.set("Depth", "4");
        assertThat(desk.outline("r3")).isEqualTo(Outline.rectangle(6, 4, 11, 8));
    }

    @Test
    void whatIsLockedOrHiddenIsNotPickedAndWhatIsLockedNeverMoves() {
        Desk desk = new Desk(TEE);
        SelectionEdits.lock(desk.document, List.of("r1"), true);
        SelectionEdits.hide(desk.document, List.of("r2"), true);
        desk.click("Select", 2, 2);
        desk.click("Select", 9, 1);
        assertThat(desk.document.selectedIds()).isEmpty();
        desk.drag("Select", 6, 4.5, 7, 4.5);
        assertThat(desk.outline("r1")).isEqualTo(Outline.rectangle(0, 0, 6, 8));
        assertThat(desk.document.undoName()).contains("Hide");
        desk.select("r1");
        assertThatThrownBy(() -> SelectionEdits.delete(desk.document)).hasMessageContaining("locked");
    }

    @Test
    void levelsAreCopiedInsertedOrderedAndDeletedWithWhatIsOnThem() {
        Desk desk = new Desk(Plans.twoRooms());
        LevelEdits.copy(desk.document);
        LevelEdits.rename(desk.document, "Attic");
        desk.drag("Quest", 1, 1, 2, 1);
        desk.tool("Quest").finish();
        desk.document.showLevel(0);
        desk.click("Stairs", 2, 2);
        assertThat(desk.problems()).isEmpty();
        LevelEdits.add(desk.document, 1);
        assertThat(desk.document.plan().levels())
                .extracting(Level::name)
                .containsExactly("Ground floor", "Level 1", "Attic");
        assertThat(desk.get(Stairs.class, "s1").top()).isEqualTo(2);
        LevelEdits.move(desk.document, true);
        LevelEdits.delete(desk.document);
        assertThat(desk.document.plan().on(1, Room.class).map(Room::name)).containsExactly("Hall 2", "Kitchen 2");
        assertThat(desk.get(Quest.class, "q1").start()).isEqualTo(new Spot.At(1, new Point(1, 1)));
        assertThat(desk.get(Stairs.class, "s1").top()).isEqualTo(1);
        assertThat(desk.problems()).isEmpty();
    }

    static Stream<Arguments> faults() {
        Plan two = Plans.twoRooms();
        return Stream.of(
                Arguments.of("rooms-overlap", two.with(Plans.room("r2", "Kitchen", 5.8, 0, 11, 4))),
                Arguments.of("door-on-no-wall", two.with(Plans.door("d2", 2, 1.2))),
                Arguments.of("door-on-no-wall", two.with(Plans.door("d2", 40, 1))),
                Arguments.of("room-unreachable", two.with(Plans.room("r3", "Store", 0, 4.2, 3, 7))),
                Arguments.of("landmark-outside", two.with(Plans.thing("l1", "hat", -3, 9))),
                Arguments.of("stairs-lead-nowhere", two.with(new Stairs("s1", 0, "", new Point(1, 1), 1, false, 1))),
                Arguments.of("door-repeated", two.with(Plans.door("d2", 6, 2))),
                Arguments.of(
                        "quest-unwinnable",
                        two.with(Plans.door("d1", 6, 2).withState(Door.State.LOCKED))
                                .with(Plans.quest(1, 1, Direction.EAST, "r2", 0))),
                Arguments.of("quest-unwinnable", two.with(Plans.quest(-5, 1, Direction.EAST, "r2", 0))),
                Arguments.of(
                        "quest-unwinnable",
                        two.withAll(List.of(
                                Plans.room("r3", "Store", 11, 0, 14, 4),
                                Plans.door("d2", 11, 2),
                                Plans.quest(1, 1, Direction.EAST, "r3", 1)))));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("faults")
    void aProblemsFixPutsItRight(String code, Plan plan) {
        Desk desk = new Desk(plan);
        assertThat(desk.problems()).containsExactly(code);
        desk.session
                .problems()
                .fix(desk.session.problems().all().stream()
                        .filter(each -> each.code().equals(code))
                        .findFirst()
                        .orElseThrow());
        assertThat(desk.problems()).isEmpty();
    }

    /** Three rooms round a T, with walls of some thickness, turned and far from the origin. */
    @ParameterizedTest
    @CsvSource({"0, 0", "0.2, 0", "0.4, 0", "0, 22.5", "0.2, 22.5"})
    void reshapingKeepsEveryDoorBetweenItsRooms(double gap, double turn) {
        UnaryOperator<Point> place =
                point -> point.turned(turn).plus(new Point(560_000, 5_930_000)).rounded();
        Plan plan = Plan.EMPTY.withAll(Stream.of(
                        Plans.room("r1", "Hall", 0, 0, 6, 8),
                        Plans.room("r2", "South", 6 + gap, 0, 11, 3),
                        Plans.room("r3", "North", 6 + gap, 3 + gap, 11, 8),
                        Plans.door("d1", 6 + gap / 2, 1.5),
                        Plans.door("d2", 6 + gap / 2, 6.8),
                        Plans.door("d3", 9, 3 + gap / 2))
                .map(element -> element.moved(place))
                .toList());
        record Gesture(String tool, double x, double y, double dx) {}
        for (Gesture gesture : List.of(
                new Gesture("Select", 6, 8, -2),
                new Gesture("Select", 6, 0, 1.5),
                new Gesture("Select", 6 + gap, 3, -1.5),
                new Gesture("Select", 6, 5, 1.5),
                new Gesture("Curve", 6, 5, -1),
                new Gesture("Curve", 6 + gap, 5, 1))) {
            Desk desk = new Desk(plan);
            Point from = place.apply(new Point(gesture.x, gesture.y));
            Point to = place.apply(new Point(gesture.x + gesture.dx, gesture.y));
            desk.drag(gesture.tool, from.x(), from.y(), to.x(), to.y());
            assertThat(desk.document.undoName()).as("%s", gesture).isPresent();
            assertThat(desk.problems()).as("%s", gesture).isEmpty();
            assertThat(Stream.of("d1", "d2", "d3")
                            .map(id -> String.join(
                                    " ",
                                    desk.session
                                            .live()
                                            .analysis()
                                            .floorNetwork()
                                            .doorways()
                                            .get(id)
                                            .joined())))
                    .as("%s", gesture)
                    .containsExactly("r1 r2", "r1 r3", "r2 r3");
        }
    }

    @Test
    void anArcThatTwoRoomsShareWithAThirdBendsInAllThree() {
        Desk desk = new Desk(Plans.twoRooms().withWalls(new WallSettings(0, 0.3)));
        desk.drag("Curve", 6, 2, 7, 2);
        desk.drag("Split", 12, 3, 6.4, 3);
        desk.drag("Curve", 7, 2, 5, 2);
        assertThat(desk.outline("r1").area()).isLessThan(22);
        assertThat(desk.problems()).doesNotContain("rooms-overlap");
        assertThat(floor(desk)).isCloseTo(44, within(1e-3));
    }

    @Test
    void aWallMovesThoughItEndsInSpecks() {
        Desk desk = new Desk(
                Plans.of(Plans.room("r1", "Hall", Shapes.outline(0, 0, 5.999, 0, 6, 0.002, 6, 3.999, 5.998, 4, 0, 4))));
        desk.drag("Select", 6, 1, 5, 1);
        assertThat(desk.outline("r1").area()).isCloseTo(20, within(0.02));
    }

    @Test
    void whatIsCutAndPastedIsStillWhatTheQuestNames() {
        Plan plan = Plans.twoRooms()
                .with(Plans.quest(1, 1, Direction.EAST, "r2", 0))
                .with(new Stairs("s1", 0, "", new Point(1, 1), 1, false, 1));
        Desk desk = new Desk(plan);
        desk.select("r2");
        PlanClipboard.paste(desk.document, PlanClipboard.cut(desk.document), Optional.empty());
        desk.document.showLevel(1);
        desk.select("s1");
        PlanClipboard.paste(desk.document, PlanClipboard.cut(desk.document), Optional.empty());
        assertThat(desk.document.plan()).isEqualTo(plan);
    }

    @Test
    void aDoorInAPartitionGoesWithItsRoomAndFillLeavesARoomWithAKioskAlone() {
        Desk desk = new Desk(Plans.of(
                Plans.room("r1", "Hall", 0, 0, 10, 10),
                Plans.room("r2", "Kiosk", 1, 1, 3, 3),
                Plans.delimiter("e1", DelimiterType.WALL, 4, 5, 9, 5),
                Plans.door("d1", 6, 5)));
        assertThatThrownBy(() -> desk.click("Fill", 7, 7)).hasMessageContaining("a room already");
        desk.select("r1");
        assertThat(MoveSet.toMove(desk.document).ids()).contains("e1", "d1");
    }
}
