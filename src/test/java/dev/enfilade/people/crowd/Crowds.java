package dev.enfilade.people.crowd;

import dev.enfilade.Plans;
import dev.enfilade.incremental.Work;
import dev.enfilade.people.knowledge.KnowledgeBase;
import dev.enfilade.plan.Plan;
import dev.enfilade.space.analysis.Analysis;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Short ways to simulate small plans. */
public final class Crowds {
    private Crowds() {}

    public static BuildingProgramme programme(Plan plan) {
        return BuildingProgramme.of(Analysis.of(plan), KnowledgeBase.starter());
    }

    public static SimulationResult run(BuildingProgramme programme, Scenario scenario) {
        return Simulation.run(programme, scenario, Work.TO_THE_END, share -> {});
    }

    /** A bare hall of some metres square, with a door of some width to a long way out. */
    static Plan hall(double side, double door) {
        return Plans.of(
                Plans.room("r1", "Office", 0, 0, side, side),
                Plans.room("r2", "Way out", side, 0, side + 30, side),
                Plans.door("d1", side, side / 2).withWidth(door),
                Plans.door("d2", side + 30, side / 2).withWidth(4));
    }

    /** Each stretch between two notes of someone who is moving. */
    static Stream<List<Trajectory.Sighted>> strides(SimulationResult result) {
        return result.tracks().stream()
                .flatMap(track -> IntStream.range(1, track.size())
                        .mapToObj(i -> List.of(track.get(i - 1), track.get(i)))
                        .filter(stride -> stride.get(0).status().isMoving()));
    }

    /** A run that begins at the usual time of day and has no alarm. */
    public static Scenario scenario(int people, double hours, long seed) {
        return new Scenario(people, hours, seed, Scenario.USUAL_START, OptionalDouble.empty());
    }
}
