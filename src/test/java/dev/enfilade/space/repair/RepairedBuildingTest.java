package dev.enfilade.space.repair;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.Shapes;
import dev.enfilade.geometry.Outline;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Problem;
import dev.enfilade.plan.Room;
import dev.enfilade.space.analysis.Analysis;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RepairedBuildingTest {
    private static RepairedBuilding build(Plan plan) {
        return RepairedBuilding.of(plan);
    }

    private static Stream<String> codes(RepairedBuilding building) {
        return building.problems().map(Problem::code);
    }

    private static Stream<String> joined(RepairedBuilding building, String door) {
        return building.floorNetwork().doorways().get(door).sides().stream().map(Doorway.Side::floorId);
    }

    @ParameterizedTest
    @CsvSource({"6, ''", "6.2, ''", "6.4, ''", "5.7, door-moved"})
    void aDoorAnywhereInAThickWallJoinsItsRooms(double x, String repair) {
        RepairedBuilding building = build(Plans.twoRooms()
                .with(Plans.room("r2", "Kitchen", 6.4, 0, 11, 4))
                .with(Plans.door("d1", x, 2)));

        assertThat(joined(building, "d1")).containsExactlyInAnyOrder("r1", "r2");
        assertThat(codes(building).collect(Collectors.joining(" "))).isEqualTo(repair);
    }

    @Test
    void aThirdRoomThatIsMerelyNearIsNotEntered() {
        RepairedBuilding building = build(Plans.twoRooms()
                .with(Plans.room("r3", "Porch", 0, 4, 11, 6))
                .with(Plans.door("d2", 6.05, 4))
                .with(Plans.door("d3", 5.55, 0)));

        assertThat(joined(building, "d2")).containsExactlyInAnyOrder("r2", "r3");
        assertThat(joined(building, "d3")).containsExactly("r1");
    }

    @Test
    void roomsOnOtherLevelsAreLeftAlone() {
        RepairedBuilding building =
                build(Plans.twoRooms().with(new Room("r2", 1, "Loft", "", Outline.rectangle(3, 0, 11, 4))));

        assertThat(joined(building, "d1")).containsExactly("r1");
        assertThat(codes(building)).isEmpty();
    }

    @Test
    void aRoomInARoomIsCutOutOfIt() {
        RepairedBuilding building =
                build(Plans.of(Plans.room("r1", "Hall", 0, 0, 10, 10), Plans.room("r2", "Kiosk", 4, 4, 6, 7)));

        assertThat(building.floorNetwork().floors().get("r1").outline().area())
                .as("the hall less the kiosk")
                .isEqualTo(10 * 10 - 2 * 3);
        assertThat(codes(building)).containsExactly("room-in-room");
    }

    @Test
    void aDoorLooksThroughASlitOfFloorBehindAKiosk() {
        RepairedBuilding building = build(Plans.of(
                Plans.room("r1", "Hall", 0, 0, 20, 10),
                Plans.room("r2", "Kiosk", 8, 6, 12, 9.97),
                Plans.room("r3", "Store", 8, 10, 12, 14),
                Plans.door("d1", 10, 10)));

        assertThat(joined(building, "d1")).containsExactlyInAnyOrder("r2", "r3");
    }

    @Test
    void roomsNestedTwiceOverAreNoMistake() {
        assertThat(codes(build(Plans.of(
                        Plans.room("r1", "A", 0, 0, 10, 10),
                        Plans.room("r2", "B", 2, 2, 8, 8),
                        Plans.room("r3", "C", 4, 4, 6, 6)))))
                .containsOnly("room-in-room");
    }

    @Test
    void aDoorDrawnTwiceKeepsItsLock() {
        assertThat(build(Plans.twoRooms().with(Plans.door("d2", 6, 2).withState(Door.State.LOCKED)))
                        .floorNetwork()
                        .doorways()
                        .all())
                .extracting(Doorway::id)
                .containsExactly("d2");
    }

    @Test
    void aWallTooThickToBeOneIsMentioned() {
        assertThat(codes(build(Plans.twoRooms().with(Plans.room("r2", "Kitchen", 7.3, 0, 11, 4)))))
                .containsExactly("door-faces-wall");
    }

    @Test
    void anOutlineThatCrossesItselfKeepsBothLobes() {
        RepairedBuilding building = build(Plans.of(Plans.room("r1", "Bow", Shapes.outline(0, 0, 8, 4, 8, 0, 0, 4))));

        assertThat(building.floorNetwork().floorsOf("r1"))
                .extracting(floor -> floor.outline().area())
                .as("two triangles, 4 m wide and 4 m high")
                .containsExactly(4 * 4 / 2.0, 4 * 4 / 2.0);
        assertThat(codes(building)).containsExactly("outline-mended", "room-in-pieces");
    }

    @Test
    void anOutlineThatTouchesItselfEnclosesAHole() {
        RepairedBuilding building = build(
                Plans.of(Plans.room("r1", "Loop", Shapes.outline(0, 0, 5, 0, 3, 4, 7, 4, 5, 0, 10, 0, 10, 8, 0, 8))));

        assertThat(building.floorNetwork().floorsOf("r1"))
                .extracting(floor -> floor.outline().area())
                .as("the rectangle less the triangle that the loop encloses")
                .containsExactly(10 * 8 - 4 * 4 / 2.0);
        assertThat(codes(building)).containsExactly("outline-mended");
    }

    @Test
    void whatCannotBeMendedIsReported() {
        RepairedBuilding building = build(Plans.twoRooms()
                .with(Plans.room("r3", "Line", Shapes.outline(20, 0, 25, 0, 30, 0)))
                .with(Plans.door("d2", 6, 2.02))
                .with(Plans.door("d3", 3, 2))
                .with(Plans.door("d4", 0, 2).withWidth(9)));

        assertThat(codes(building)).containsExactlyInAnyOrder("room-empty", "door-repeated", "door-on-no-wall");
    }

    @Test
    void twoDoorsThroughOneSpotOfAWallAreOneEvenWhereTwoRoomsLieBehindIt() {
        Plan plan = Plans.of(
                Plans.room("r1", "Hall", 0, 0, 8, 4),
                Plans.room("r2", "West", 0, 4, 4, 8),
                Plans.room("r3", "East", 4, 4, 8, 8),
                Plans.door("d1", 3.98, 3.99),
                Plans.door("d2", 4.02, 3.99));

        assertThat(Analysis.of(plan).problems().map(Problem::code))
                .contains("door-repeated")
                .doesNotContain("exit-lost");
    }
}
