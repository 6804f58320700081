package dev.enfilade.checks;

import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Problem;
import dev.enfilade.plan.Problem.Fix;
import dev.enfilade.plan.Problem.Severity;
import dev.enfilade.plan.Remedy;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Wall;
import dev.enfilade.plan.usage.UseNames;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.space.analysis.PlaceLookup;
import dev.enfilade.space.repair.RepairedBuilding;
import dev.enfilade.space.walls.WallForms;
import dev.enfilade.space.walls.WallRun;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds stretches of wall that do nothing, and rooms for the open air that are walled in. */
final class WallChecks {

    private WallChecks() {}

    static Stream<Problem> of(Analysis analysis, Work work) {
        Plan plan = analysis.plan();
        RepairedBuilding building = analysis.locations().building();
        Stream<Problem> strays = plan.all(Wall.class)
                .filter(stretch -> !building.follows(stretch))
                .map(stretch -> Problem.of(
                                Severity.WARNING,
                                "wall-on-no-edge",
                                stretch,
                                stretch.box().centre(),
                                analysis.locations().names().subject(stretch)
                                        + " lies along no room's edge, so it does nothing.")
                        .remediedBy(Remedy.DELETE, stretch));
        WallForms forms = new WallForms(plan, building);
        Stream<Problem> walledIn = plan.all(Room.class)
                .filter(room -> {
                    work.checkpoint();
                    return isBalcony(room) && isWalledIn(room, building);
                })
                .map(room -> Problem.of(
                                Severity.NOTE,
                                "walled-in",
                                room,
                                room.box().centre(),
                                room.label() + " has solid walls all round.")
                        .withFix(
                                Fix.between("Give it a railing", plan, forms.withOuterWalls(room, Wall.Form.RAILING))));
        return Stream.concat(strays, walledIn);
    }

    private static boolean isBalcony(Room room) {
        return UseNames.exactly("balcony").equals(Optional.of(PlaceLookup.useOf(room)));
    }

    private static boolean isWalledIn(Room room, RepairedBuilding building) {
        List<WallRun> outer = WallForms.outerWalls(room, building);
        return !outer.isEmpty() && outer.stream().allMatch(wall -> wall.first().stretch() == null);
    }
}
