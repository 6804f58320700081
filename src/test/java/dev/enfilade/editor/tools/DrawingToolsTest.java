package dev.enfilade.editor.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.enfilade.Plans;
import dev.enfilade.drawing.CanvasDecorations;
import dev.enfilade.editor.Desk;
import dev.enfilade.editor.edits.RoomEdits;
import dev.enfilade.editor.snap.SketchedLine;
import dev.enfilade.editor.snap.Snap;
import dev.enfilade.editor.snap.SnapFinder;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Delimiter;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.parts.DelimiterType;
import dev.enfilade.plan.parts.DoorSwing;
import dev.enfilade.text.LengthUnit;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DrawingToolsTest {
    private static void assertShape(Outline found, Outline expected) {
        assertThat(found.oriented().canonical()).isEqualTo(expected.oriented().canonical());
    }

    @Test
    void aRoomIsTypedAsLengthsAndAngles() {
        Desk desk = new Desk(Plan.EMPTY);
        desk.type("Room", "1,5; 2", "3,5 < 0", "200cm<90", "3.5 @ 180", "2 < -90");
        desk.click("Room", 10, 0);
        desk.tool("Room").move(Desk.at(8, 1));
        desk.type("Room", "4 x 2,5");
        assertShape(desk.outline("r1"), Outline.rectangle(1.5, 2, 5, 4));
        assertShape(desk.outline("r2"), Outline.rectangle(6, 0, 10, 2.5));
    }

    @Test
    void aLengthAloneGoesTheWayThatThePointerDoes() {
        Desk desk = new Desk(Plan.EMPTY);
        desk.click("Wall", 0, 0);
        desk.tool("Wall").move(Desk.at(3.05, 2.95));
        desk.type("Wall", "2");
        assertThatThrownBy(() -> desk.type("Wall", "0")).hasMessageContaining("from 1 cm");
        desk.tool("Wall").finish();
        assertThat(desk.get(Delimiter.class, "e1").points())
                .containsExactly(Point.ORIGIN, new Point(1.414214, 1.414214));
    }

    @Test
    void thePointerSettlesOnEachKindOfTarget() {
        Desk desk = new Desk(Plans.of(Plans.room("r1", "Hall", 0.13, 0.21, 6.33, 4.27)));
        assertThat(Stream.of(
                                Desk.at(6.4, 4.2),
                                Desk.at(3.3, 4.3),
                                Desk.at(1.9, 4.4),
                                Desk.at(9.1, 4.33),
                                Desk.at(9.1, 7.1),
                                Desk.at(6.4, 4.2).freed())
                        .map(pointer -> Snap.of(pointer, desk.document))
                        .map(snap -> Map.entry(snap.target(), snap.at())))
                .containsExactly(
                        Map.entry(Snap.Target.CORNER, new Point(6.33, 4.27)),
                        Map.entry(Snap.Target.MIDPOINT, new Point(3.23, 4.27)),
                        Map.entry(Snap.Target.WALL, new Point(2, 4.27)),
                        Map.entry(Snap.Target.LINE, new Point(9, 4.27)),
                        Map.entry(Snap.Target.GRID, new Point(9, 7)),
                        Map.entry(Snap.Target.GRID, new Point(6.4, 4.2)));
        Snap angled =
                new SnapFinder(Desk.at(24.3, 22.6), desk.document, Set.of()).settle(List.of(new Point(20, 20)), true);
        assertThat(SketchedLine.reading(angled.at().minus(new Point(20, 20)), LengthUnit.METRES))
                .isEqualTo("5 m  30°");
    }

    @Test
    void wallsThatAllButMeetBecomeRoomsAndAreUsedUp() {
        Desk desk = new Desk(Plans.of(
                Plans.delimiter("e1", DelimiterType.WALL, 0, 0, 8, 0, 8, 4, 0, 4, 0, 0.1),
                Plans.delimiter("e2", DelimiterType.WALL, 5, -0.2, 5, 3.9)));
        assertThatThrownBy(() -> desk.click("Fill", 12, 2)).hasMessageContaining("close round that point");
        desk.click("Fill", 1, 1);
        desk.doubleClick("Room", 6.6, 2.3);
        assertShape(desk.outline("r1"), Outline.rectangle(0, 0, 5, 4));
        assertShape(desk.outline("r2"), Outline.rectangle(5.1, 0, 8, 4));
        assertThat(desk.document.plan().all(Delimiter.class)).isEmpty();
        assertThatThrownBy(() -> desk.click("Fill", 1, 1)).hasMessageContaining("a room already");
    }

    @Test
    void aSplitAndAMergeUndoEachOther() {
        Plan plan = Plans.twoRooms().with(Plans.quest(9, 1, Direction.WEST, "r1", 0));
        Desk desk = new Desk(plan);
        desk.drag("Split", 2, 1, 2, 3);
        assertShape(desk.outline("r1"), Outline.rectangle(2.05, 0, 6, 4));
        assertShape(desk.outline("r3"), Outline.rectangle(0, 0, 1.95, 4));
        desk.click("Door", 2, 2);
        desk.document.edit("Aim", before -> before.with(Plans.quest(9, 1, Direction.WEST, "r3", 0)));
        desk.select("r3", "r1");
        RoomEdits.merge(desk.document);
        assertShape(desk.outline("r1"), Outline.rectangle(0, 0, 6, 4));
        assertThat(desk.document.plan().with(plan.find("r1").orElseThrow())).isEqualTo(plan);
    }

    @Test
    void aSplitThatOvershootsLeavesTheNeighbourWhole() {
        Desk desk = new Desk(Plans.twoRooms());
        desk.drag("Split", -1, 1, 7, 1);
        assertThat(desk.document.plan().all(Room.class)).hasSize(3).contains(Plans.room("r2", "Kitchen", 6, 0, 11, 4));
    }

    @Test
    void roomsMergeAcrossAWallsThicknessButNotFromAfar() {
        Desk desk = new Desk(Plans.of(
                Plans.room("r1", "A", 0, 0, 5, 4),
                Plans.room("r2", "B", 5.2, 0, 9, 4),
                Plans.room("r3", "C", 12, 0, 14, 4),
                Plans.door("d1", 5.1, 2)));
        desk.select("r1", "r3");
        assertThatThrownBy(() -> RoomEdits.merge(desk.document)).hasMessageContaining("share a wall");
        desk.select("r1", "r2");
        RoomEdits.merge(desk.document);
        assertShape(desk.outline("r1"), Outline.rectangle(0, 0, 9, 4));
        assertThat(desk.document.plan().find("d1")).isEmpty();
    }

    @Test
    void holesAndPillarsAreCutMovedAndFilled() {
        Desk desk = new Desk(Plans.twoRooms());
        desk.drag("Hole", 1, 1, 2, 2);
        desk.drag("Pillar", 4, 2.5, 4.5, 2.5);
        desk.click("Pillar", 9, 1);
        assertThat(desk.outline("r1").area()).isCloseTo(23 - Math.PI / 4, within(0.01));
        assertThat(desk.outline("r2").area()).isCloseTo(20 - 0.16, within(1e-6));
        desk.drag("Select", 1.5, 1.5, 1.5, 2.5);
        assertThat(desk.outline("r1").holes()).anyMatch(hole -> Box.of(hole).equals(new Box(1, 2, 2, 3)));
        desk.contextActions.at(Desk.at(9, 1)).stream()
                .filter(offer -> offer.name().equals("Fill this hole"))
                .forEach(offer -> offer.action().run());
        assertThat(desk.outline("r2").holes()).isEmpty();
        assertThatThrownBy(() -> desk.click("Pillar", 20, 20)).hasMessageContaining("no room there");
    }

    @Test
    void aSharedWallBendsInBothRoomsWithItsDoorAndStraightensAgain() {
        Desk desk = new Desk(Plans.twoRooms());
        desk.drag("Curve", 6, 2, 8, 2);
        assertThat(desk.outline("r1").area()).isCloseTo(24 + 2 * Math.PI, within(0.03));
        assertThat(desk.outline("r1").area() + desk.outline("r2").area()).isCloseTo(44, within(1e-6));
        assertThat(desk.get(Door.class, "d1").at().distance(new Point(8, 2))).isLessThan(1e-4);
        assertThat(desk.get(Room.class, "r1").chains().get(0).corners()).hasSize(4);
        assertThat(desk.problems()).isEmpty();
        desk.drag("Curve", 8, 2, 6.1, 2);
        assertShape(desk.outline("r1"), Outline.rectangle(0, 0, 6, 4));
        assertShape(desk.outline("r2"), Outline.rectangle(6, 0, 11, 4));
    }

    @Test
    void aDoorTakesItsWidthAndSwingFromTheDragAndKeepsToItsWall() {
        Desk desk = new Desk(Plans.twoRooms());
        desk.drag("Door", 1, 0, 2.2, 0.2);
        assertThat(desk.get(Door.class, "d2"))
                .isEqualTo(new Door(
                        "d2",
                        0,
                        "",
                        new Point(1.6, 0),
                        1.2,
                        Door.State.CLOSED,
                        new DoorSwing(0, DoorSwing.Hinge.RIGHT)));
        desk.drag("Select", 1.6, 0, 4, -1.5);
        desk.drag("Select", 4.6, 0, 5, 0.3);
        desk.set("Opens into", "the outside");
        assertThat(desk.get(Door.class, "d2"))
                .isEqualTo(new Door(
                        "d2",
                        0,
                        "",
                        new Point(4.2, 0),
                        1.6,
                        Door.State.CLOSED,
                        new DoorSwing(180, DoorSwing.Hinge.LEFT)));
    }

    @Test
    void theMeasureTellsALengthOrAnAreaAndChangesNothing() {
        Desk desk = new Desk(Plans.twoRooms());
        desk.drag("Measure", 0, 0, 6, 4);
        assertThat(desk.tool("Measure").hint()).isEqualTo("Measured 7.21 m  33.7°.");
        desk.click("Measure", 0, 0, 6, 0, 6, 4, 0, 0);
        assertThat(desk.tool("Measure").hint()).isEqualTo("Measured 17.21 m round 12 m².");
        assertThat(desk.document.undoName()).isEmpty();
    }

    @Test
    void northTurnsInSteps() {
        Desk desk = new Desk(Plan.EMPTY);
        Point compass = CanvasDecorations.compass(Desk.VIEW);
        desk.drag("Select", compass.x(), compass.y() + 0.3, compass.x() - 1, compass.y() + 1.1);
        assertThat(desk.document.plan().north()).isEqualTo(45);
    }
}
