package dev.enfilade.furnishing.layout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.enfilade.Plans;
import dev.enfilade.checks.Checks;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.OrientedRectangle;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Level;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.Window;
import dev.enfilade.plan.parts.DoorSwing;
import dev.enfilade.space.analysis.Analysis;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HouseFurnishingTest {
    private static Plan room(double width, double depth, double door, double towards) {
        return Plans.of(
                Plans.room("r1", "", 0, 0, width, depth),
                new Door(
                        "d1",
                        0,
                        "",
                        new Point(door, 0),
                        0.75,
                        Door.State.CLOSED,
                        new DoorSwing(towards, DoorSwing.Hinge.LEFT)));
    }

    private static void assertSound(Plan plan) {
        assertThat(new LayoutInspector(plan, plan.find(Room.class, "r1").orElseThrow()).faults())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "1.7, 2.2, 1.2, 0, bath",
        "1.55, 2.5, 0.5, 0, bath",
        "2.4, 1.6, 1.2, 180, bath",
        "1.5, 1.9, 0.5, 0, shower",
        "1.2, 2.4, 0.6, 180, shower",
        "2.4, 1.1, 1.2, 180, shower",
        "1.6, 1.6, 0.5, 180, shower"
    })
    void aSmallBathroomGetsSomewhereToWash(double width, double depth, double door, double towards, String washing) {
        for (int seed = 1; seed <= 5; seed++) {
            Plan plan = Furnished.as(room(width, depth, door, towards), "bathroom", seed)
                    .plan();
            assertThat(Furnished.classes(plan)).as("seed " + seed).contains(washing, "toilet", "washbasin");
            assertSound(plan);
        }
    }

    @Test
    void aPieceIsMadeSmallerOnlyWhereItMustBe() {
        ToDoubleFunction<Plan> bath = plan -> Furnished.as(plan, "bathroom", 1)
                .plan()
                .all(Landmark.class)
                .filter(piece -> piece.name().equals("bath"))
                .findFirst()
                .orElseThrow()
                .footprint()
                .width();
        assertThat(bath.applyAsDouble(room(3, 2.5, 0.6, 0))).isEqualTo(1.7);
        assertThat(Furnished.as(room(0.9, 2, 0.45, 180), "store", 1).plan().all(Landmark.class))
                .anyMatch(piece -> piece.name().equals("shelving unit")
                        && piece.footprint().width() == 0.8);
    }

    @ParameterizedTest
    @CsvSource({"3, 5.6, 2.4, 1", "2.7, 5, 2.2, 1", "5.8, 6, 4.8, 2", "6.5, 5.5, 2.4, 1", "8.6, 6.2, 7.4, 3"})
    void aGarageHasACarFacingEachLaneOfItsDoor(double width, double depth, double door, int cars) {
        Plan bare = Plans.of(
                Plans.room("r1", "", 0, 0, width, depth),
                new Door(
                        "d1",
                        0,
                        "",
                        new Point(width / 2, 0),
                        door,
                        Door.State.CLOSED,
                        new DoorSwing(0, DoorSwing.Hinge.GARAGE)));
        assertThat(Furnished.as(bare, "garage", 1)
                        .plan()
                        .all(Landmark.class)
                        .filter(piece -> piece.name().equals("car")))
                .hasSize(cars)
                .allSatisfy(car -> {
                    OrientedRectangle body = car.body().orElseThrow();
                    assertThat(body.ahead().y()).isCloseTo(-1, within(1e-6));
                    assertThat(body.box().minX()).isGreaterThan((width - door) / 2);
                    assertThat(body.box().maxX()).isLessThan((width + door) / 2);
                });
    }

    @ParameterizedTest
    @CsvSource({"1.6, 0.6, hanging-rail", "2, 1.8, clothes-rail"})
    void aClosetIsReachedIntoOrWalkedInto(double width, double depth, String rail) {
        FurnishingResult done = Furnished.as(room(width, depth, width / 2, 180), "closet", 1);
        assertThat(done.rooms().get(0).missing()).isEmpty();
        assertThat(Furnished.classes(done.plan())).contains(rail);
    }

    @Test
    void aNarrowBalconyGetsASeatAndAWideOneATable() {
        assertThat(Furnished.classes(
                        Furnished.as(room(3.4, 1.1, 0.6, 180), "balcony", 1).plan()))
                .contains("deckchair");
        assertThat(Furnished.classes(
                        Furnished.as(room(4, 2.4, 0.6, 180), "balcony", 1).plan()))
                .contains("garden-table", "garden-chair");
    }

    @Test
    void aHouseKeepsTheWindowsThatItHasAndMakesNoneInAPartyWall() {
        Window old = new Window("n1", 0, new Point(8.3, 9), 1.6);
        Plan shell = Plans.of(
                        Plans.room("r1", "", 0, 0, 11, 9),
                        Plans.room("r2", "Next door", -6, 0, -0.3, 9),
                        Plans.door("d1", 5, 0))
                .with(old);
        Plan plan = Furnished.as(shell, "house", 1).plan();
        assertThat(plan.all(Window.class))
                .contains(old)
                .hasSizeGreaterThan(3)
                .noneMatch(window -> window.at().x() < 0.01);
        assertThat(plan.all(Room.class).flatMap(room -> room.edges().stream()))
                .anyMatch(edge -> edge.distance(new Point(7.51, 9)) < 1e-4 && edge.distance(new Point(9.09, 9)) < 1e-4);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.15, 0.24})
    void aHousesWallsAreAsThickAsThePlanSays(double inner) {
        Plan shell = ContactSheets.room(new Point(12, 9), 1);
        FurnishingResult done = Furnished.as(shell.withWalls(shell.walls().withInner(inner)), "house", 1);
        assertThat(done.rooms().get(0).missing()).isEmpty();
        Analysis analysis = Analysis.of(done.plan());
        assertThat(analysis.floorNetwork().doorways().near(Box.EVERYWHERE, doorway -> doorway.far() != null))
                .hasSizeGreaterThan(4)
                .allSatisfy(doorway -> assertThat(
                                doorway.near().foot().distance(doorway.far().foot()))
                        .isCloseTo(inner, within(1e-4)));
    }

    @ParameterizedTest
    @CsvSource({"3, 4.5", "6, 4", "9.5, 6", "1, 8"})
    void theStairsOfAHouseGetAFlightThatFitsBothLevels(double x, double y) {
        Room upper = Plans.room("r2", "Attic", 0, 0, 12, 9).withLevel(1);
        Plan shell = ContactSheets.room(new Point(12, 9), 0)
                .withLevels(List.of(new Level(0, "Ground"), new Level(1, "Upper")))
                .withAll(List.of(upper, new Stairs("s1", 0, "", new Point(x, y), 1, false, 0.9)));
        Plan plan = Furnished.as(shell, "house", 1).plan();
        Stairs stairs = plan.find(Stairs.class, "s1").orElseThrow();
        assertThat(stairs.flight()).isNotNull();
        assertThat(stairs.footprint().distance(new Point(x, y))).isLessThanOrEqualTo(1);
        assertThat(plan.on(0, Room.class))
                .anyMatch(room ->
                        LayoutInspector.polygon(room.outline()).covers(LayoutInspector.polygon(stairs.footprint())));
        assertThat(Checks.of(Narration.of(plan), List.of())).isEmpty();
    }
}
