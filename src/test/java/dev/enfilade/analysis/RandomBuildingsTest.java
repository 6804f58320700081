package dev.enfilade.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.checks.Checks;
import dev.enfilade.formats.geojson.AnalysisWriter;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Plan;
import dev.enfilade.story.Narration;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class RandomBuildingsTest {
    @Property(tries = 120, seed = "1", shrinking = ShrinkingMode.OFF)
    void everyPromiseIsKept(@ForAll long seed) {
        Promises.check(Analysis.of(new RandomBuildings(seed).plan()));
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
