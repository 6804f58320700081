package dev.enfilade.space.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.enfilade.Plans;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Plan;
import java.util.List;
import org.junit.jupiter.api.Test;

class MethodComparisonTest {
    @Test
    void arabsheibanisRuleLosesExitsInACorridorAndOurMethodsDoNot() {
        int offices = 5;
        Plan plan = Plans.of(Plans.room("c", "Corridor", 0, 0, 4 * offices, 2));
        for (int i = 0; i < offices; i++) {
            plan = plan.with(Plans.room("r" + i, "Office", 4 * i, 2, 4 * i + 4, 6))
                    .with(Plans.door("d" + i, 4 * i + 2.1, 2));
        }

        List<MethodComparison> rows = MethodComparison.of(Analysis.of(plan), Work.TO_THE_END);

        assertThat(rows.subList(0, rows.size() - 1)).allSatisfy(row -> {
            assertThat(row.areas())
                    .as("each office, and the stretch of corridor at its door")
                    .isEqualTo(2 * offices);
            assertThat(row.links()).as("the links form a tree").isEqualTo(row.areas() - 1);
            assertThat(row.collisions()).isZero();
            assertThat(row.meanError()).isCloseTo(0, within(1e-6));
        });
        // The corridor has two nodes. From the eastern one, the third office and the other node both lie west.
        MethodComparison paper = rows.get(rows.size() - 1);
        assertThat(paper.areas())
                .as("each office, and the corridor's two nodes")
                .isEqualTo(offices + 2);
        assertThat(paper.links()).as("the links form a tree").isEqualTo(paper.areas() - 1);
        assertThat(paper.collisions())
                .as("one of the two exits to the west is lost")
                .isOne();
    }
}
