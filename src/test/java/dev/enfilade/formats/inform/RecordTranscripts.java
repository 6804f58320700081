package dev.enfilade.formats.inform;

import static org.junit.jupiter.api.Assertions.fail;

import dev.enfilade.game.engine.Game;
import dev.enfilade.game.engine.Typist;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Compiles each {@link ScriptedGame} with the real Inform 7, plays it, and keeps what it printed for
 * {@link RecordedTranscriptsTest}. It runs only when asked for by name.
 */
class RecordTranscripts extends InformFixture {
    private static final int SEEDED_COMMANDS = 60;
    private static final long SEED = 1;

    /** Skipping would look as if the transcripts had been recorded. */
    @Override
    void withoutCompiler(String reason) {
        fail(reason);
    }

    @ParameterizedTest
    @MethodSource("dev.enfilade.formats.inform.ScriptedGame#all")
    void record(ScriptedGame scripted) throws Exception {
        Game game = compile(scripted.plan());
        List<String> commands = new ArrayList<>(scripted.script());
        commands.add("restart");
        commands.addAll(
                recordedAfter(commands, scripted).orElseGet(() -> Typist.commands(game, SEEDED_COMMANDS, SEED)));
        Transcript transcript = Transcript.of(commands, interpret(commands));

        new Recording(Recording.sourceHashOf(game), transcript).write(Recording.fileOf(scripted));

        transcript.assertEngineAgrees(game);
    }

    /** The seeded commands that were last recorded after a script. They are kept, so that a new verb does not hide what else has changed. */
    private static Optional<List<String>> recordedAfter(List<String> script, ScriptedGame scripted) throws IOException {
        Path file = Recording.fileOf(scripted);
        List<String> recorded =
                Files.exists(file) ? Recording.read(file).transcript().commands() : List.of();
        return recorded.size() > script.size()
                        && recorded.subList(0, script.size()).equals(script)
                ? Optional.of(recorded.subList(script.size(), recorded.size()))
                : Optional.empty();
    }
}
