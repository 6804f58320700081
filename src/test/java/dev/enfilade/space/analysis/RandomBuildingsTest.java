package dev.enfilade.space.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.Shapes;
import dev.enfilade.checks.Checks;
import dev.enfilade.formats.geojson.AnalysisWriter;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

class RandomBuildingsTest {
    @Property(tries = 120, seed = "1", shrinking = ShrinkingMode.OFF)
    void everyPromiseIsKept(@ForAll long seed) {
        Promises.check(Analysis.of(new RandomBuildings(seed).plan()));
    }

    /** Two storeys of rooms in a grid, with walls of any thickness, where the right rooms for each door are known. */
    @Property(tries = 40, seed = "3", shrinking = ShrinkingMode.OFF)
    void doorsInWallsOfAnyThicknessJoinTheRoomsOnTheirTwoSides(@ForAll long seed) {
        Random random = new Random(seed);
        double half = random.nextInt(5) * 0.1;
        UnaryOperator<Point> turn = Shapes.turn(random.nextDouble(360));
        Map<String, Set<String>> truth = new HashMap<>();
        Plan plan = Plan.EMPTY;
        for (int cell = 0; cell < 18; cell++) {
            int level = cell / 9;
            Point centre = new Point(cell % 3, Math.floorDiv(cell % 9, 3)).times(5);
            plan = plan.with(new Room(
                    "r" + cell,
                    level,
                    "Room",
                    "",
                    Outline.of(Box.around(centre, 2.5 - half).corners()).map(turn)));
            Point inWall = centre.plus(
                    new Point(2.5 + half * random.nextDouble(-1, 1), (2.2 - half) * random.nextDouble(-1, 1)));
            if (cell % 3 < 2) {
                plan = plan.with(new Door("d" + cell, level, "", turn.apply(inWall), 0.6, Door.State.CLOSED));
                truth.put("d" + cell, Set.of("r" + cell, "r" + (cell + 1)));
            }
        }

        Map<String, Set<String>> found = Analysis.of(plan).doorLinksInOrder().stream()
                .collect(Collectors.toMap(
                        doorLink -> doorLink.link().doorId(),
                        doorLink -> new HashSet<>(Arrays.asList(
                                doorLink.near().floorId(), doorLink.far().floorId()))));

        assertThat(found).isEqualTo(truth);
    }

    @Test
    void aLandmarkInAThickWallGoesToANearerRoomThatIsDrawnLater() {
        Plan before = Plans.of(Plans.room("r1", "A", 0, 0, 4, 4), Plans.thing("l1", "plaque", 4.2, 2));

        Analysis after = Analysis.of(before).update(before.with(Plans.room("r2", "B", 4.3, 0, 8, 4)), Work.TO_THE_END);

        assertThat(after.sightings().get("l1").area().id()).isEqualTo("r2a1");
    }

    @Property(tries = 25, seed = "2", shrinking = ShrinkingMode.OFF)
    void incrementalAnalysisEqualsAnalysisFromNothing(@ForAll long seed) {
        RandomBuildings buildings = new RandomBuildings(seed);
        Narration running = Narration.of(buildings.plan());
        for (int edit = 0; edit < 10; edit++) {
            Plan plan = buildings.edit(running.plan());

            running = running.update(plan, Work.TO_THE_END);

            Narration fresh = Narration.of(plan);
            assertThat(AnalysisWriter.write(running)).isEqualTo(AnalysisWriter.write(fresh));
            assertThat(running.story()).isEqualTo(fresh.story());
            assertThat(Checks.of(running, List.of())).isEqualTo(Checks.of(fresh, List.of()));
        }
    }
}
