package dev.enfilade.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.checks.Checks;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.game.engine.TranscriptReplay;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Quest;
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
            TranscriptReplay replay = TranscriptReplay.of(
                    narration.story(), narration.story().requireQuest(quest.id()), quest.accepted());
            assertThat(replay.won()).isTrue();
            assertThat(replay.changes()).isEmpty();
        });
    }
}
