package dev.enfilade.editor.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.enfilade.Plans;
import dev.enfilade.Shapes;
import dev.enfilade.editor.Desk;
import dev.enfilade.editor.edits.SelectionEdits;
import dev.enfilade.geometry.Arcs;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Dimension;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.Wall;
import dev.enfilade.plan.WallOpening;
import dev.enfilade.plan.Window;
import dev.enfilade.plan.parts.DoorSwing;
import dev.enfilade.plan.parts.Flight;
import dev.enfilade.plan.parts.Footprint;
import dev.enfilade.space.repair.RepairedBuilding;
import dev.enfilade.space.repair.WallFace;
import dev.enfilade.space.walls.InnerWalls;
import dev.enfilade.space.walls.OpeningFit;
import dev.enfilade.space.walls.WallForms;
import dev.enfilade.text.Keyword;
import dev.enfilade.text.RefusalException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WallToolsTest {
    private static Desk house() {
        return new Desk(Plans.of(
                Plans.room("r1", "Hall", 0, 0, 6, 4),
                Plans.room("r2", "Kitchen", 6.1, 0, 11, 4),
                Plans.door("d1", 6, 2)));
    }

    private static Box box(Desk desk, String id) {
        return desk.outline(id).box();
    }

    private static WallFace face(Desk desk, String room, double x, double y) {
        return desk.session.live().analysis().locations().building().walls().faceAt(room, new Point(x, y));
    }

    @Test
    void aRoomDrawnFromTheOutsideOfAWallLeavesAnInnerWall() {
        Desk desk = house();
        desk.drag("Room", -0.3, 4.3, 11.05, 8);

        assertThat(box(desk, "r3")).isEqualTo(new Box(0, 4.1, 11, 8));
    }

    @Test
    void aTypedSizeIsTheClearSize() {
        Desk desk = house();
        desk.click("Room", 11, 0);
        desk.tool("Room").move(Desk.at(13, 2));
        desk.type("Room", "3 x 2.5");

        assertThat(box(desk, "r3")).isEqualTo(new Box(11.1, 0, 14.1, 2.5));
    }

    @Test
    void aRoomDrawnInTheCornerOfAnotherIsWalledOff() {
        Desk desk = house();
        desk.drag("Room", 0, 0, 2, 2);

        assertThat(box(desk, "r3")).isEqualTo(new Box(0, 0, 2, 2));
        assertThat(desk.outline("r1").area()).isCloseTo(24 - 2.1 * 2.1, within(1e-6));
    }

    @Test
    void aSpaceAmongWalledRoomsIsFilledWithoutLeakingThroughTheirWalls() {
        Desk desk = new Desk(Plans.of(
                Plans.room("r1", "W", 0, 3.1, 3, 6),
                Plans.room("r2", "E", 6.2, 3.1, 9, 6),
                Plans.room("r3", "S", 3.1, 0, 6.1, 3),
                Plans.room("r4", "N", 0, 6.3, 9, 9)));
        desk.click("Fill", 4.5, 4.5);

        assertThat(desk.outline("r5").canonical())
                .isEqualTo(Outline.rectangle(3.1, 3.1, 6.1, 6.2).canonical());
        assertThatThrownBy(() -> desk.click("Fill", 3.05, 4.5)).isInstanceOf(RefusalException.class);
    }

    @Test
    void aClickedWallTakesItsOwnThickness() {
        Desk desk = house();
        desk.click("Select", 3, -0.25);
        desk.set("Thickness", "0.5");
        desk.click("Select", 6.02, 0.8);
        desk.set("Thickness", "35 cm");

        assertThat(face(desk, "r1", 3, 0).thickness()).isEqualTo(0.5);
        assertThat(face(desk, "r2", 8, 0).thickness()).isEqualTo(0.3);
        assertThat(box(desk, "r1")).isEqualTo(new Box(0, 0, 5.75, 4));
        assertThat(desk.problems()).isEmpty();
        assertThatThrownBy(() -> desk.set("Thickness", "2")).hasMessageContaining("from 0 to 1.2 m");
    }

    @Test
    void aThickWallMovesAsOne() {
        Desk desk = new Desk(Plans.of(
                Plans.room("r1", "A", 0, 0, 4, 4),
                Plans.room("r2", "B", 4.8, 0, 9, 4),
                Plans.room("r3", "C", 9.1, 0, 10, 4),
                Plans.room("r4", "D", 10.1, 0, 13, 4)));
        desk.drag("Select", 4, 1, 3, 1);
        desk.drag("Select", 9, 1, 8, 1);

        assertThat(Stream.of("r1", "r2", "r3", "r4").map(id -> box(desk, id)))
                .containsExactly(
                        new Box(0, 0, 3, 4), new Box(3.8, 0, 8, 4), new Box(8.1, 0, 10, 4), new Box(10.1, 0, 13, 4));
    }

    @Test
    void deletingAWallOpensItAndMakingItSolidLeavesNoTrace() {
        Desk desk = new Desk(house().document.plan().without(List.of("d1")));
        Plan before = desk.document.plan();
        desk.click("Select", 6, 1);
        desk.tool("Select").delete();

        assertThat(desk.session.live().analysis().doorLinksInOrder()).hasSize(1);
        desk.set("Made of", "Solid");
        assertThat(desk.document.plan()).isEqualTo(before);
    }

    @Test
    void aBalconyKeepsItsRailingThroughEveryReshaping() {
        Desk desk = house();
        desk.drag("Room", 1, 4, 5, 6);
        desk.set("Outer walls", "Railing");
        assertThat(box(desk, "r3")).isEqualTo(new Box(1, 4.3, 5, 6));

        List<Runnable> edits = List.of(
                () -> desk.drag("Select", 2, 6, 2, 7),
                () -> desk.drag("Select", 5, 5, 5.5, 5),
                () -> desk.drag("Select", 1, 7, 0.5, 7.5),
                () -> desk.drag("Curve", 3, 7.25, 3, 8.5),
                () -> desk.drag("Select", 2.5, 4, 2.5, 3));
        for (Runnable edit : edits) {
            Outline before = desk.outline("r3");
            edit.run();
            assertThat(desk.outline("r3")).isNotEqualTo(before);
            assertThat(WallForms.outerWalls(
                            desk.get(Room.class, "r3"),
                            desk.session.live().analysis().locations().building()))
                    .isNotEmpty()
                    .allMatch(wall -> wall.first().form() == Wall.Form.RAILING);
        }
        desk.select("r3");
        SelectionEdits.delete(desk.document);
        assertThat(desk.document.plan().all(Wall.class)).isEmpty();
    }

    @Test
    void partOfAStretchCanBeChangedBetweenAddedCorners() {
        Desk desk = house();
        desk.click("Select", 3, 0);
        desk.set("Made of", "Glass");
        desk.doubleClick("Select", 2, 0);
        desk.doubleClick("Select", 4, 0);
        desk.click("Select", 3, 0);
        desk.set("Made of", "Solid");

        assertThat(Stream.of(1, 3, 5).map(x -> face(desk, "r1", x, 0).form()))
                .containsExactly(Wall.Form.GLASS, Wall.Form.SOLID, Wall.Form.GLASS);
    }

    @Test
    void oneCommandGivesRealWallsAndKeepsEveryDoorInItsWall() {
        Plan thin = Plans.keyPuzzle().with(Plans.door("d5", 5.55, 0));
        Desk desk = new Desk(thin);
        desk.document.edit("Walls", plan -> InnerWalls.withRealWalls(plan, RepairedBuilding.of(plan)));

        assertThat(box(desk, "r2")).isEqualTo(new Box(6.05, 0, 10.95, 3.95));
        assertThat(desk.get(Door.class, "d5").at()).isEqualTo(new Point(5.5, 0));
        assertThat(desk.problems()).isEmpty();
        assertThatThrownBy(
                        () -> InnerWalls.withRealWalls(desk.document.plan(), RepairedBuilding.of(desk.document.plan())))
                .hasMessageContaining("no wall to add");

        desk.set("Inner walls", "0.2");
        assertThat(box(desk, "r2")).isEqualTo(new Box(6.1, 0, 10.9, 3.9));
    }

    @Test
    void aDimensionFollowsTheFacesThatItMeasuresTo() {
        Desk desk = new Desk(house().document
                .plan()
                .withAll(List.of(
                        new Dimension("m1", 0, "", new Point(0, 3), new Point(6, 3), 0),
                        new Dimension("m2", 0, "", new Point(-0.3, -0.3), new Point(11.3, -0.3), -1))));
        desk.drag("Select", 0, 1, -1, 1);

        assertThat(desk.get(Dimension.class, "m1").line().length()).isEqualTo(7);
        assertThat(desk.get(Dimension.class, "m2").from()).isEqualTo(new Point(-1.3, -0.3));
    }

    @Test
    void aDoorDraggedOutOfACornerTakesTheWallThatTheDragRunsAlong() {
        Desk desk = house();
        desk.drag("Door", 0.05, 0.15, 0.85, 0.15);

        assertThat(desk.get(Door.class, "d2").at()).isEqualTo(new Point(0.45, 0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Glass", "Railing", "Open"})
    void aChangeOfThicknessNeverChangesWhatAWallIsMadeOf(String form) {
        Desk desk = new Desk(house().document.plan().without(List.of("d1")));
        desk.click("Select", 6, 1);
        desk.set("Made of", form);
        for (String thickness : List.of("0.02", "0.7", "0", "0.3")) {
            desk.set("Thickness", thickness);
            assertThat(Stream.of(face(desk, "r1", 6, 2), face(desk, "r2", 6.1, 2))
                            .map(face -> Keyword.title(face.form())))
                    .containsOnly(form);
        }
    }

    @Test
    void thickerWallsPushWhatStandsAgainstThemAndABalconyStandsBack() {
        Desk desk = new Desk(house().document
                .plan()
                .withAll(List.of(
                        Plans.thing("l1", "chest", 5.5, 3.5)
                                .withType(Landmark.Type.FIXTURE)
                                .withFootprint(new Footprint(1, 1, 0)),
                        new Stairs("s1", 0, "", new Point(6.6, 0.6), 1, false, 1)
                                .withFlight(new Flight(List.of(new Point(0, 3)), false)))));
        desk.drag("Room", 1, 4, 5, 6);
        desk.set("Outer walls", "Railing");
        desk.select();
        desk.set("Inner walls", "0.24");
        desk.set("Outer walls", "0.5");

        assertThat(desk.get(Landmark.class, "l1").at()).isEqualTo(new Point(5.43, 3.5));
        assertThat(desk.get(Stairs.class, "s1").at()).isEqualTo(new Point(6.67, 0.6));
        assertThat(box(desk, "r3")).isEqualTo(new Box(1, 4.5, 5, 6));
        assertThat(face(desk, "r3", 1, 4.55).form()).isEqualTo(Wall.Form.RAILING);
    }

    @Test
    void anOpenedWallLosesItsDoorsAndWindows() {
        Desk desk = new Desk(house().document
                .plan()
                .withAll(
                        List.of(new Window("w1", 0, new Point(6, 3.3), 0.8), new Window("w2", 0, new Point(3, 0), 1))));
        desk.click("Select", 6, 0.7);
        desk.tool("Select").delete();

        assertThat(desk.document.plan().all(WallOpening.class))
                .extracting(Element::id)
                .containsExactly("w2");
    }

    @Test
    void aPartitionMovesWithoutThePorchRailingThatIsInLineWithIt() {
        Desk desk = house();
        desk.drag("Room", 2, 0, 6, -2);
        desk.set("Outer walls", "Railing");
        List<Wall> railings = desk.document.plan().all(Wall.class).toList();
        desk.drag("Select", 6, 3, 4.5, 3);

        assertThat(box(desk, "r1").maxX()).isEqualTo(4.5);
        assertThat(desk.document.plan().all(Wall.class)).containsExactlyElementsOf(railings);
    }

    @Test
    void aThickWallKeepsItsDoorAndItsThicknessThroughEveryGesture() {
        Desk desk = new Desk(Plans.of(
                Plans.room("r1", "A", 0, 0, 4, 4), Plans.room("r2", "B", 4.8, 0, 9, 4), Plans.door("d1", 4.4, 2)));
        desk.select("r1", "r2");
        SelectionEdits.nudge(desk.document, new Point(1, 0));
        desk.select();
        desk.drag("Select", 5, 4, 4, 4);

        assertThat(desk.outline("r2").shell()).contains(new Point(4.8, 4));
        assertThat(desk.problems()).isEmpty();
    }

    @Test
    void aSplitThroughAWindowSlidesItAside() {
        Desk desk = new Desk(house().document.plan().with(new Window("w1", 0, new Point(3.1, 0), 1)));
        desk.drag("Split", 3, 1, 3, 3);

        assertThat(desk.get(Window.class, "w1").at()).isEqualTo(new Point(3.55, 0));
    }

    @Test
    void aWindowIsDraggedAlongACurve() {
        Desk desk = new Desk(Plans.of(Plans.room("r1", "Tower", Arcs.circle(Point.ORIGIN, 4))));
        desk.drag("Window", -1, 3.85, 1, 3.85);

        assertThat(desk.get(Window.class, "w1").width()).isEqualTo(2);
    }

    @Test
    void aWindowIsPlacedAndSlidAndTheNextIsLikeIt() {
        Desk desk = house();
        desk.drag("Window", 1, -0.2, 2.5, -0.2);
        desk.set("Sill", "0.4");
        desk.click("Window", 8, 4.2);
        desk.drag("Select", 8, 4, 10.9, 4);

        assertThat(desk.get(Window.class, "w1")).isEqualTo(new Window("w1", 0, new Point(1.75, 0), 1.5).withSill(0.4));
        assertThat(desk.get(Window.class, "w2")).isEqualTo(new Window("w2", 0, new Point(10.4, 4), 1.2).withSill(0.4));
    }

    @Test
    void aDoorDraggedAnywhereRoundSlantingCornersStaysWhollyInAWallAndOpensInwards() {
        Room hall = Plans.room("r1", "Hall", Shapes.outline(0, 0, 3, 0, 3.3, 0.2, 7, 4, 6.8, 4.3, -2, 4.3));
        Door door = Plans.door("d1", 1.5, 0).withSwing(new DoorSwing(0, DoorSwing.Hinge.LEFT));
        for (int degrees = 0; degrees < 360; degrees += 9) {
            Desk desk = new Desk(Plans.of(hall, door));
            Point to = new Point(2.5, 2).plus(Point.towards(degrees).times(4));
            desk.drag("Select", 1.5, 0, to.x(), to.y());
            Door moved = desk.get(Door.class, "d1");
            OpeningFit seat = OpeningFit.of(
                            moved, desk.session.live().analysis().locations().building())
                    .orElseThrow();

            assertThat(seat.overhang()).isZero();
            assertThat(seat.sides().get(0).foot().distance(moved.at())).isLessThan(1e-4);
            assertThat(moved.opensTo(seat.sides().get(0).outward())).isFalse();
        }
    }
}
