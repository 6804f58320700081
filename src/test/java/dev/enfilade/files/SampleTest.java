package dev.enfilade.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.checks.Checks;
import dev.enfilade.formats.FileException;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Quest;
import dev.enfilade.play.Replay;
import dev.enfilade.story.Narration;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SampleTest {
    @ParameterizedTest
    @EnumSource
    void opensWithoutProblemsAndEachQuestsTranscriptWins(Sample sample) throws FileException {
        Plan plan = sample.read().plan();
        Narration narration = Narration.of(plan);
        assertThat(Checks.of(narration, List.of())).isEmpty();
        assertThat(plan.all(Quest.class)).isNotEmpty().allSatisfy(quest -> {
            Replay replay =
                    Replay.of(narration.story(), narration.story().requireMission(quest.id()), quest.accepted());
            assertThat(replay.won()).isTrue();
            assertThat(replay.changes()).isEmpty();
        });
    }
}
