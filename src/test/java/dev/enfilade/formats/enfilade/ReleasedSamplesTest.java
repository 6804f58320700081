package dev.enfilade.formats.enfilade;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.game.engine.TranscriptReplay;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.plan.Quest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The samples of release 0.1 are plans of version 1, and each holds what that release told its player. */
class ReleasedSamplesTest {
    static List<Path> samples() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/fixtures/samples-0.1"))) {
            return files.sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("samples")
    void aVersionOnePlanPlaysTheSameGame(Path sample) {
        Narration narration = Narration.of(Plans.read(sample));

        assertThat(narration.plan().all(Quest.class)).isNotEmpty().allSatisfy(quest -> {
            TranscriptReplay replay = TranscriptReplay.of(
                    narration.story(), narration.story().requireQuest(quest.id()), quest.accepted());
            assertThat(replay.now()).isEqualTo(quest.accepted());
            assertThat(replay.won()).isTrue();
        });
    }
}
