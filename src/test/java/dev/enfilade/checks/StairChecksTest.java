package dev.enfilade.checks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Flights;
import dev.enfilade.Plans;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.geometry.Point;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Problem;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.Wall;
import dev.enfilade.plan.parts.FlightForm;
import dev.enfilade.plan.parts.StairAccess;
import dev.enfilade.space.analysis.Analysis;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class StairChecksTest {
    private static List<Problem> problems(Plan plan) {
        return Checks.of(Narration.of(plan), List.of()).stream()
                .filter(problem -> problem.code().startsWith("stairs-"))
                .toList();
    }

    /** Checks that a plan has one problem, and that its fix leaves none. */
    private static void assertFixed(Plan plan, String message, String fix) {
        assertThat(problems(plan)).extracting(Problem::message).containsExactly(message);
        Problem.Fix offered = problems(plan).get(0).fix();
        assertThat(offered).extracting(Problem.Fix::name).isEqualTo(fix);
        assertThat(problems(offered.applyTo(plan))).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(FlightForm.class)
    void aFlightFlushAgainstAWallIsNoProblem(FlightForm form) {
        assertThat(problems(Flights.twoStoreys().with(Flights.of(form, 3, 0.5))))
                .isEmpty();
    }

    @Test
    void aFlightBeforeADoorIsMovedAside() {
        assertFixed(
                Flights.twoStoreys().with(Plans.door("d1", 6.8, 0)).with(Flights.along("s1", 3, 0.5, 7, 0.5)),
                "The door between Hall and the outside is blocked by the stairs.",
                "Move the stairs 0.35 m west");
    }

    @Test
    void theSquareOfPointStairsBlocksADoorUnlessTheRoomIsAStairwell() {
        Plan plan = Flights.twoStoreys()
                .with(Plans.door("d1", 5, 0))
                .with(new Stairs("s1", 0, "", new Point(5, 0.6), 1, false, 1.1));
        assertThat(problems(plan)).extracting(Problem::code).containsExactly("stairs-block-door");
        assertThat(problems(plan.with(Plans.room("r1", "North stairwell", 0, 0, 10, 6))))
                .isEmpty();
        assertThat(problems(plan.with(new Stairs("s1", 0, "", new Point(5, 0.6), 1, true, 1.1))))
                .isEmpty();
    }

    @Test
    void aDoorAtTheFootIsTheWayOnAndNoProblem() {
        assertThat(problems(Flights.twoStoreys().with(Plans.door("d1", 0, 3)).with(Flights.along("s1", 0, 3, 4, 3))))
                .isEmpty();
    }

    @Test
    void aHeadAgainstAWallIsMovedBack() {
        assertFixed(
                Flights.twoStoreys().with(Flights.along("s1", 6, 3, 10, 3)),
                "The head of the stairs is hard against a wall of Office, with no room to step off.",
                "Move the stairs 0.55 m west");
    }

    @Test
    void aSideInAWallIsMovedOut() {
        assertFixed(
                Flights.twoStoreys().with(Flights.along("s1", 3, 0.3, 7, 0.3)),
                "A wall of Hall stands in the way of the stairs.",
                "Move the stairs 0.2 m north");
    }

    @Test
    void aWallAcrossAFlightIsOpened() {
        Plan plan = Flights.twoStoreys()
                .with(Plans.room("r1", "Hall", 0, 0, 5, 6))
                .with(Plans.room("r3", "Study", 5.1, 0, 10, 6))
                .with(Flights.along("s1", 2, 3, 8, 3));
        assertFixed(plan, "A wall of Hall stands in the way of the stairs.", "Open the wall between Hall and Study");
    }

    @Test
    void aRoomThatStopsAtTheHeadIsExtendedOverTheWell() {
        assertFixed(
                Flights.twoStoreys()
                        .with(Plans.room("r2", "Office", 7, 0, 10, 6).placed("r2", 1))
                        .with(Flights.along("s1", 3, 3, 7, 3)),
                "The head of the stairs is hard against a wall of Office, with no room to step off.",
                "Extend Office over the well");
    }

    @Test
    void aHeadOverNothingIsSaidToBeSo() {
        assertThat(problems(Flights.twoStoreys()
                        .with(Plans.room("r2", "Office", 0, 0, 2, 6).placed("r2", 1))
                        .with(Flights.along("s1", 3, 3, 7, 3))))
                .extracting(Problem::message)
                .containsExactly("No room lies at the head of “stairs”, so no levels are joined there.");
    }

    @Test
    void lockedStairsAreUnlockedToMakeAQuestWinnable() {
        Stairs stairs = Flights.along("s1", 3, 3, 7, 3);
        Plan plan = Flights.twoStoreys()
                .with(stairs.withAccess(StairAccess.ANY.withLocked(true)))
                .with(Plans.quest(1, 1, Direction.EAST, "r2", 10));
        assertThat(Checks.of(Narration.of(plan), List.of()))
                .extracting(Problem::fix)
                .contains(new Problem.Fix("Unlock the stairs on the way", List.of(stairs)));
    }

    @Test
    void anOpenEdgeAtTheBrinkOfAWellIsNoWall() {
        Plan walled = Plans.of(
                Plans.room("r1", "Hall", 0, 0, 10, 6),
                Plans.room("r2", "Landing", 5.9, 0, 10, 6).placed("r2", 1),
                Flights.along("s1", 2, 2, 6, 2));
        Wall brink = new Wall("a1", 1, List.of(new Point(5.9, 1), new Point(5.9, 3)), Wall.Form.OPEN);
        assertThat(StairChecks.of(Analysis.of(walled), Work.TO_THE_END).map(Problem::code))
                .containsExactly("stairs-through-wall");
        assertThat(StairChecks.of(Analysis.of(walled.with(brink)), Work.TO_THE_END))
                .isEmpty();
    }
}
