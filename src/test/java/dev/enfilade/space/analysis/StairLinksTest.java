package dev.enfilade.space.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Flights;
import dev.enfilade.Plans;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.geometry.Point;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import java.util.List;
import org.junit.jupiter.api.Test;

class StairLinksTest {
    private static final Plan TWO_HOUSES = Flights.twoStoreys()
            .withAll(List.of(
                    Plans.room("r3", "Barn", 20, 0, 30, 6),
                    Plans.room("r4", "Loft", 20, 0, 30, 6).placed("r4", 1),
                    Plans.room("r5", "Attic", 0, 0, 10, 6).placed("r5", 2),
                    Flights.along("s1", 2, 2, 6, 2).withTop(2),
                    Flights.along("s2", 22, 2, 26, 2)));

    @Test
    void reshapingARoomWithStairsRevisesOnlyTheFloorsThatTheyJoinItTo() {
        Room barn = TWO_HOUSES.find(Room.class, "r3").orElseThrow();
        Plan wider = TWO_HOUSES.with(barn.moved(corner -> corner.x() == 30 ? corner.plus(new Point(1, 0)) : corner));

        Analysis after = Analysis.of(TWO_HOUSES).update(wider, Work.TO_THE_END);

        assertThat(after.revised().floors()).containsExactlyInAnyOrder("r3", "r4");
    }

    @Test
    void anUpdateGivesTheLinksAndTheGameOfAFreshStart() {
        Room hall = TWO_HOUSES.find(Room.class, "r1").orElseThrow();
        Room loft = TWO_HOUSES.find(Room.class, "r4").orElseThrow();
        List<Plan> edits = List.of(
                TWO_HOUSES.with(hall.moved(corner -> corner.plus(new Point(0, 20)))),
                TWO_HOUSES.with(loft.moved(corner -> corner.plus(new Point(0, 20)))),
                TWO_HOUSES.with(Flights.along("s2", 22, 4, 26, 4).renamed("ladder")),
                TWO_HOUSES.with(Flights.along("s2", 2, 2, 6, 2)));
        Narration narration = Narration.of(TWO_HOUSES);
        for (Plan edited : edits) {
            for (Plan plan : List.of(edited, TWO_HOUSES)) {
                narration = narration.update(plan, Work.TO_THE_END);
                Narration fresh = Narration.of(plan);
                assertThat(narration.analysis().stairLinks())
                        .isEqualTo(fresh.analysis().stairLinks());
                assertThat(narration.analysis().problems())
                        .containsExactlyInAnyOrderElementsOf(
                                fresh.analysis().problems().toList());
                assertThat(narration.story().places()).isEqualTo(fresh.story().places());
                assertThat(narration.story().doors()).isEqualTo(fresh.story().doors());
            }
        }
    }
}
