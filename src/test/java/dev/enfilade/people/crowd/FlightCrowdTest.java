package dev.enfilade.people.crowd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.enfilade.Flights;
import dev.enfilade.Plans;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.geometry.Polylines;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.parts.FlightForm;
import dev.enfilade.plan.parts.StairAccess;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FlightCrowdTest {
    private static SimulationResult evacuate(Stairs... stairs) {
        Plan plan = Flights.twoStoreys().with(Plans.door("d1", 0, 3)).withAll(List.of(stairs));
        return Crowds.run(Crowds.programme(plan), Crowds.scenario(12, 0.5, 1).withAlarm(20));
    }

    @Test
    void aNameThatTwoLevelsShareIsToldWithItsLevel() {
        Plan storeys = Flights.twoStoreys();
        List<Room> rooms =
                storeys.all(Room.class).map(room -> room.renamed("Office")).toList();
        Plan plan = storeys.withAll(rooms).with(Plans.door("d1", 0, 3)).with(Flights.of(FlightForm.STRAIGHT, 3, 2));
        SimulationResult result = Crowds.run(Crowds.programme(plan), Crowds.scenario(4, 0.1, 1));

        assertThat(rooms)
                .map(result::nameOf)
                .containsExactlyElementsOf(plan.levels().stream()
                        .map(level -> "Office (" + level.name() + ")")
                        .toList());
    }

    @ParameterizedTest
    @EnumSource(FlightForm.class)
    void peopleWalkAlongAFlightAndOtherwiseKeepOffIt(FlightForm form) {
        Stairs stairs = Flights.of(form, 3, 2);
        SimulationResult result = evacuate(stairs);
        assertThat(result.stuck()).isZero();
        assertThat(result.evacuation()).isPresent();
        Outline inside = Polygons.inset(stairs.footprint(), 0.05).get(0);
        List<Trajectory.Sighted> onIt = result.tracks().stream()
                .flatMap(track -> IntStream.range(0, track.size()).mapToObj(track::get))
                .filter(seen -> inside.contains(seen.at()))
                .toList();
        assertThat(onIt).extracting(Trajectory.Sighted::level).contains(0, 1);
        assertThat(onIt)
                .allMatch(seen ->
                        seen.status() == PersonStatus.WALKING && Polylines.distance(stairs.line(), seen.at()) < 0.01);
    }

    @Test
    void stepsOnEitherSideOfTheFrontDoorAreWalkedOver() {
        for (Stairs steps : List.of(Flights.along("s2", -1.5, 3, -0.3, 3), Flights.along("s2", 0, 3, 0.8, 3))) {
            SimulationResult result = evacuate(Flights.along("s1", 3, 1, 7, 1), steps.withTop(0));
            assertThat(result.stuck()).isZero();
            assertThat(result.evacuation()).isPresent();
        }
    }

    @Test
    void stepsInADoorwayAreTaken() {
        Plan plan = Plans.of(
                Plans.room("r1", "Hall", 0, 0, 6, 6),
                Plans.room("r2", "Office", 6, 0, 14, 6),
                Plans.door("d1", 0, 3),
                Plans.door("d2", 6, 3),
                Flights.along("s1", 5.2, 3, 6, 3).withTop(0));
        SimulationResult result =
                Crowds.run(Crowds.programme(plan), Crowds.scenario(12, 0.5, 1).withAlarm(20));
        assertThat(result.stuck()).isZero();
        assertThat(result.bottlenecks())
                .filteredOn(neck -> neck.id().equals("s1"))
                .extracting(SimulationResult.NeckFigures::passes)
                .containsExactly(12, 12);
    }

    @Test
    void aLongerFlightTakesLonger() {
        double extra = evacuate(Flights.along("s1", 3, 1, 9, 1, 9, 5, 3, 5))
                        .evacuation()
                        .orElseThrow()
                - evacuate(Flights.along("s1", 3, 1, 7, 1)).evacuation().orElseThrow();
        assertThat(extra).as("12 m more at 0.65 m a second").isCloseTo(17, within(7.0));
    }

    @Test
    void eachEscalatorCarriesPeopleOneWay() {
        Stairs up = Flights.along("s1", 2, 0.5, 8, 0.5)
                .withType(Stairs.Type.ESCALATOR)
                .withAccess(StairAccess.ANY.withTravel(StairAccess.Travel.UP));
        Stairs down = Flights.along("s2", 2, 5.5, 8, 5.5)
                .withType(Stairs.Type.ESCALATOR)
                .withAccess(StairAccess.ANY.withTravel(StairAccess.Travel.DOWN));
        SimulationResult result = evacuate(up, down);
        assertThat(result.stuck()).isZero();
        assertThat(result.bottlenecks())
                .filteredOn(neck -> neck.id().startsWith("s"))
                .extracting(neck -> neck.id() + " from " + neck.level())
                .containsExactlyInAnyOrder("s1 from 0", "s2 from 1");
    }
}
