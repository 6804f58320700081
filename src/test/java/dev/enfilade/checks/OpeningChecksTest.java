package dev.enfilade.checks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.Shapes;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.geometry.Arcs;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Problem;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.Wall;
import dev.enfilade.plan.Window;
import dev.enfilade.plan.parts.DoorSwing;
import dev.enfilade.plan.parts.Flight;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class OpeningChecksTest {
    private static final Room HALL = Plans.room("r1", "Hall", 0, 0, 6, 4);

    private static List<Problem> problems(Plan plan) {
        return Checks.of(Narration.of(plan), List.of()).stream()
                .filter(problem -> !problem.code().equals("no-way-out"))
                .toList();
    }

    static Stream<Arguments> mistakes() {
        Room wedge = Plans.room("r1", "Hall", Shapes.outline(0, 0, 6, 0, 6, 4, 4, 4));
        return Stream.of(
                Arguments.of("opening-overhangs", Plans.of(HALL, Plans.door("d1", 5.8, 0))),
                Arguments.of("opening-overhangs", Plans.of(HALL, new Window("w1", 0, new Point(0, 3.7), 1.2))),
                Arguments.of(
                        "opening-overhangs",
                        Plans.of(HALL, Plans.room("r2", "Store", 6.1, 1, 8, 3), Plans.door("d1", 6, 1.2))),
                Arguments.of(
                        "door-too-wide", Plans.of(HALL, Plans.door("d1", 0, 2).withWidth(5))),
                Arguments.of(
                        "door-swings-through-wall",
                        Plans.of(wedge, Plans.door("d1", 0.6, 0).withSwing(new DoorSwing(0, DoorSwing.Hinge.RIGHT)))),
                Arguments.of(
                        "opening-in-open-edge",
                        Plans.of(
                                HALL,
                                new Wall("a1", 0, List.of(new Point(0, 0), new Point(6, 0)), Wall.Form.OPEN),
                                Plans.door("d1", 1, 0))),
                Arguments.of(
                        "door-to-a-drop",
                        Plans.of(
                                HALL,
                                HALL.placed("r2", 1),
                                new Stairs("s1", 0, "", new Point(3, 2), 1, false, 1),
                                Plans.door("d1", 1, 0),
                                Plans.door("d2", 1, 0).placed("d2", 1))),
                Arguments.of(
                        "stairs-through-wall",
                        Plans.of(
                                HALL,
                                new Wall("a1", 0, List.of(new Point(0, 0), new Point(6, 0)), Wall.Form.RAILING),
                                new Stairs("s1", 0, "", new Point(3, -0.6), 1, false, 1)
                                        .withFlight(new Flight(List.of(new Point(0, 0.9)), false))
                                        .withTop(0))),
                Arguments.of("window-on-no-wall", Plans.of(HALL, new Window("w1", 0, new Point(3, 1), 1))),
                Arguments.of(
                        "openings-overlap",
                        Plans.of(HALL, Plans.door("d1", 3, 0), new Window("w1", 0, new Point(3.5, 0), 1))),
                Arguments.of(
                        "wall-on-no-edge",
                        Plans.of(HALL, new Wall("a1", 0, List.of(new Point(1, 2), new Point(3, 2)), Wall.Form.GLASS))),
                Arguments.of(
                        "walled-in",
                        Plans.of(HALL, Plans.room("r2", "Balcony", 1, 4.3, 5, 6), Plans.door("d1", 3, 4))));
    }

    @ParameterizedTest
    @MethodSource("mistakes")
    void aMistakeIsFoundAndItsFixCuresIt(String code, Plan plan) {
        assertThat(problems(plan)).extracting(Problem::code).containsExactly(code);
        assertThat(problems(problems(plan).get(0).fix().applyTo(plan))).isEmpty();
    }

    @Test
    void aDoorIsOfferedThroughAThickWallAndBesideItsWindow() {
        Plan plan = Plans.of(
                HALL,
                Plans.door("d1", 0, 2),
                Plans.room("r2", "Vault", 6.8, 0, 9, 4),
                new Window("w1", 0, new Point(6.4, 2), 1));

        assertThat(problems(plan)).extracting(Problem::code).containsExactly("room-unreachable");
        assertThat(problems(problems(plan).get(0).fix().applyTo(plan))).isEmpty();
    }

    @Test
    void aCupboardMayStandUnderTheTopOfAFlight() {
        Stairs stairs = new Stairs("s1", 0, "", new Point(1, 3.5), 1, false, 1)
                .withFlight(new Flight(List.of(new Point(4, 0)), false));
        Function<Double, Plan> withCupboardFrom = x -> Plans.of(
                Plans.room("r1", "Hall", Shapes.outline(0, 0, 6, 0, 6, 2.9, x - 0.1, 2.9, x - 0.1, 4, 0, 4)),
                Plans.room("r2", "Cupboard", x, 3, 6, 4),
                Plans.door("d1", 5.5, 3),
                HALL.placed("r3", 1),
                stairs);

        assertThat(problems(withCupboardFrom.apply(3.8)))
                .extracting(Problem::code)
                .doesNotContain("stairs-through-wall");
        assertThat(problems(withCupboardFrom.apply(2.0)))
                .extracting(Problem::code)
                .contains("stairs-through-wall");
    }

    @Test
    void aFlightAsSteepAsALadderIsToldOf() {
        Function<Double, Plan> ofLength = length -> Plans.of(
                HALL,
                HALL.placed("r2", 1),
                new Stairs("s1", 0, "", new Point(1, 2), 1, false, 1)
                        .withFlight(new Flight(List.of(new Point(length, 0)), false)));

        assertThat(problems(ofLength.apply(0.7))).extracting(Problem::code).containsExactly("stairs-too-steep");
        assertThat(problems(ofLength.apply(2.8))).isEmpty();
    }

    @Test
    void whatCanBeBuiltIsNoProblem() {
        Plan corner = Plans.of(
                HALL,
                Plans.door("d1", 0.45, 0).withSwing(new DoorSwing(0, DoorSwing.Hinge.RIGHT)),
                new Window("w1", 0, new Point(0.45, 0), 0.9).withSill(2.1).withHeight(0.4));
        Plan tower = Plans.of(
                Plans.room("r1", "Tower", Arcs.circle(Point.ORIGIN, 2)),
                Plans.door("d1", 2, 0),
                new Window("w1", 0, new Point(-2, 0), 1.5));

        assertThat(problems(corner)).isEmpty();
        assertThat(problems(tower)).isEmpty();
    }
}
