package dev.enfilade.formats.inform;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.game.engine.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the engine to transcripts of the real compiled game, with no need of Inform. */
class RecordedTranscriptsTest {
    private static final String RECORD_AGAIN =
            "With INFORM7_HOME set as docs/inform7-code.md says, record the transcripts again: " + Recording.COMMAND;

    @ParameterizedTest
    @MethodSource("dev.enfilade.formats.inform.ScriptedGame#all")
    void theEngineRepliesAsTheCompiledGameDid(ScriptedGame scripted) throws Exception {
        Path file = Recording.fileOf(scripted);
        assertThat(file)
                .withFailMessage("%s is missing. %s", file, RECORD_AGAIN)
                .exists();
        Recording recording = Recording.read(file);
        Game game = Plans.game(scripted.plan());

        assertThat(recording.sourceHash())
                .withFailMessage("%s is stale, since the exported source has changed. %s", file, RECORD_AGAIN)
                .isEqualTo(Recording.sourceHashOf(game));
        assertThat(recording.transcript().commands())
                .withFailMessage("%s is stale, since its script has changed. %s", file, RECORD_AGAIN)
                .startsWith(scripted.script().toArray(String[]::new));
        recording.transcript().assertEngineAgrees(game);
        assertThat(recording.transcript().printed()).contains(scripted.mustPrint());
    }

    @Test
    void everyTranscriptBelongsToAScriptedGame() throws IOException {
        try (Stream<Path> files = Files.list(Recording.FOLDER)) {
            assertThat(files)
                    .isSubsetOf(ScriptedGame.all().map(Recording::fileOf).toList());
        }
    }
}
