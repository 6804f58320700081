package dev.enfilade.people.crowd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.enfilade.Plans;
import dev.enfilade.Shapes;
import dev.enfilade.furnishing.layout.Furnished;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Stairs;
import java.util.List;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WalkingTest {
    /** People a second through the hall's door, between the tenth and the ninth tenth of the crowd. */
    private static double flow(double width, long seed) {
        SimulationResult result = Crowds.run(
                Crowds.programme(Crowds.hall(12, width)),
                Crowds.scenario(120, 1, seed).withAlarm(0));
        double[] times = Crowds.strides(result)
                .filter(stride ->
                        stride.get(0).at().x() < 12 && stride.get(1).at().x() >= 12)
                .mapToDouble(stride -> stride.get(1).seconds())
                .sorted()
                .toArray();
        assertThat(times).hasSize(120);
        assertThat(result.stuck()).isZero();
        return (108 - 12) / (times[108] - times[12]);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void aCrowdPassesAOneMetreDoorAtTheRateThatRealOnesDo(long seed) {
        assertThat(flow(1, seed)).isBetween(1.1, 1.9);
    }

    @Test
    void theRateFollowsFromTheDoorsWidth() {
        assertThat(flow(2, 1)).isGreaterThan(1.4 * flow(1, 1));
        assertThat(flow(0.7, 1)).isLessThan(0.9 * flow(1, 1));
    }

    @Test
    void freeWalkingIsAtAboutOnePointThreeMetresASecond() {
        SimulationResult result = Crowds.run(Crowds.programme(Crowds.hall(20, 2)), Crowds.scenario(40, 2, 1));
        List<List<Trajectory.Sighted>> open = Crowds.strides(result)
                .filter(stride -> Math.abs(stride.get(0).at().x() - 35) < 10)
                .toList();
        double metres = open.stream()
                .mapToDouble(stride -> stride.get(0).at().distance(stride.get(1).at()))
                .sum();
        double seconds = open.stream()
                .mapToDouble(stride -> stride.get(1).seconds() - stride.get(0).seconds())
                .sum();
        assertThat(metres / seconds).isBetween(1.22, 1.38);
    }

    @Test
    void peopleInAQueueKeepApartAndTheDoorIsListedAsABottleneck() {
        SimulationResult result = Crowds.run(
                Crowds.programme(Crowds.hall(12, 1)), Crowds.scenario(120, 1, 1).withAlarm(0));
        List<Point> crowd = result.tracks().stream()
                .map(track -> track.at(35))
                .filter(seen -> seen.status() != PersonStatus.AWAY)
                .map(Trajectory.Sighted::at)
                .toList();
        double[] gaps = crowd.stream()
                .mapToDouble(one -> crowd.stream()
                        .filter(other -> !other.equals(one))
                        .mapToDouble(one::distance)
                        .min()
                        .orElseThrow())
                .sorted()
                .toArray();
        assertThat(gaps.length).isGreaterThan(80);
        assertThat(gaps[gaps.length / 10]).isGreaterThan(0.3);
        assertThat(Finding.in(result))
                .anyMatch(finding -> finding.kind() == Finding.Kind.BOTTLENECK
                        && finding.elements().equals(List.of("d1")));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void nobodyIsStuckInAnOvercrowdedHouseOfOddShape(int seed) {
        Plan shell =
                Plans.of(Plans.room("r1", "Shell", Shapes.outline(0, 0, 14, 0, 11, 10, 2, 10)), Plans.door("d1", 1, 0));
        SimulationResult result = Crowds.run(
                Crowds.programme(Furnished.as(shell, "house", seed).plan()),
                Crowds.scenario(100, 1, seed).withAlarm(40));
        assertThat(result.stuck()).isZero();
        assertThat(result.tracks()).allMatch(track -> track.at(result.seconds()).status() == PersonStatus.AWAY);
    }

    @Test
    void aSliverOfARoomInAWallDoesNotShutItsDoor() {
        Plan plan = Plans.of(
                Plans.room("r1", "Hall", 0, 0, 6, 4),
                Plans.room("r2", "Office", 6.4, 0, 11, 4),
                Plans.room("r3", "Wall", 6.18, 1, 6.24, 3),
                Plans.door("d1", 6.2, 2),
                Plans.door("d2", 0, 2));
        SimulationResult result = Crowds.run(Crowds.programme(plan), Crowds.scenario(4, 0.2, 1));
        assertThat(result.stuck()).isZero();
        assertThat(result.rooms().get(1).peak()).as("all four reach the office").isEqualTo(4);
    }

    @Test
    void anEvacuationThatLeavesPeopleInsideHasNoTimeAndSaysWhere() {
        Plan plan = Plans.of(
                Plans.room("r1", "Stairwell", 0, 0, 8, 6),
                Plans.room("r2", "Office", 0, 0, 8, 6).placed("r2", 1),
                Plans.door("d1", 0, 3),
                new Stairs("s1", 0, "", new Point(2, 3), 1, true, 1.1));
        SimulationResult result =
                Crowds.run(Crowds.programme(plan), Crowds.scenario(5, 1, 1).withAlarm(30));
        assertThat(result.evacuation()).isEmpty();
        assertThat(result.warnings()).containsExactly("5 people did not get out, in Office.");
    }

    @Test
    void anAlarmSendsPeopleDownTheStairsAndNotIntoTheLift() {
        Plan plan = Plans.of(
                Plans.room("r1", "Stairwell", 0, 0, 14, 6),
                Plans.room("r2", "Office", 0, 0, 14, 6).placed("r2", 1),
                Plans.door("d1", 0, 3),
                new Stairs("s1", 0, "", new Point(12, 3), 1, false, 1.1),
                new Stairs("s2", 0, "", new Point(2, 3), 1, true, 1.1));
        SimulationResult result =
                Crowds.run(Crowds.programme(plan), Crowds.scenario(20, 1, 1).withAlarm(30));
        assertThat(result.stuck()).isZero();
        // The last of twenty queues for about 11 s, takes 9 s on the stairs and crosses the hall in 9 s.
        assertThat(result.evacuation().orElseThrow())
                .as("about half a minute, and the time to react and to reach the stairs")
                .isBetween(25.0, 70.0);
        assertThat(result.bottlenecks())
                .filteredOn(bottleneck -> bottleneck.id().startsWith("s"))
                .extracting(bottleneck -> bottleneck.id() + " on " + bottleneck.level() + ": " + bottleneck.passes())
                .containsExactlyInAnyOrder("s2 on 0: 20", "s1 on 1: 20");
        assertThat(result.tracks()).allMatch(track -> track.at(result.seconds()).status() == PersonStatus.AWAY);
    }

    private static Plan office(double door) {
        return Plans.of(
                Plans.room("r1", "Office", 0, 0, 10, 10), Plans.door("d1", 0, 5).withWidth(door));
    }

    @Test
    void aDoorThatIsTooNarrowIsNoExit() {
        assertThatThrownBy(() -> Crowds.run(
                        Crowds.programme(office(0.3)), Crowds.scenario(9, 1, 1).withAlarm(10)))
                .hasMessage(
                        "there can be no alarm, because no door that is unlocked and wide enough leads out of the building from Office");
        assertThat(Crowds.run(Crowds.programme(office(0.3)), Crowds.scenario(9, 1, 1))
                        .warnings())
                .singleElement()
                .asString()
                .startsWith("Everyone starts in their place");
    }

    @Test
    void anOuterDoorPassesACrowdAsAnInnerOneDoes() {
        double[] rates = DoubleStream.of(0.6, 1, 2)
                .map(width -> {
                    SimulationResult result = Crowds.run(
                            Crowds.programme(office(width)),
                            Crowds.scenario(150, 1, 1).withAlarm(0));
                    double[] times = Crowds.strides(result)
                            .filter(stride -> stride.get(0).at().x() > 0
                                    && stride.get(1).at().x() <= 0)
                            .mapToDouble(stride -> stride.get(1).seconds())
                            .sorted()
                            .toArray();

                    return 120 / (times[135] - times[15]);
                })
                .toArray();
        assertThat(rates[1]).isBetween(1.1, 1.9);
        assertThat(rates[0]).isLessThan(0.8 * rates[1]);
        assertThat(rates[2]).isGreaterThan(1.4 * rates[1]);
    }
}
