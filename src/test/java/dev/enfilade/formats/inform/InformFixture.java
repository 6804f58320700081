package dev.enfilade.formats.inform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.enfilade.Plans;
import dev.enfilade.Run;
import dev.enfilade.plan.Plan;
import dev.enfilade.play.Game;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** The real Inform 7 compiler and interpreter, where {@code INFORM7_HOME} names a built one. */
abstract class InformFixture {
    @TempDir
    Path scratch;

    private Path home;

    @BeforeEach
    void findCompiler() {
        home = Path.of(System.getenv().getOrDefault("INFORM7_HOME", "")).toAbsolutePath();
        assumeTrue(
                Files.isExecutable(home.resolve("inform7/Tangled/inform7")),
                "INFORM7_HOME does not name a built Inform 7 v10.1.2");
    }

    Game compile(Plan plan) throws Exception {
        return compile(plan, "");
    }

    Game compile(Plan plan, String authorsOwn) throws Exception {
        Game game = Plans.game(plan);
        compile(Files.writeString(
                scratch.resolve("story.ni"),
                InformWriter.write(game.scene().story(), game.mission()) + "\n" + authorsOwn));
        return game;
    }

    void compile(Path source) throws Exception {
        Run inform7 = Run.process(
                scratch,
                "",
                home.resolve("inform7/Tangled/inform7"),
                "-internal",
                home.resolve("inform7/Internal"),
                "-external",
                scratch,
                "-transient",
                scratch,
                "-no-progress",
                "-no-census-update",
                "-no-index",
                "-format=Inform6/32d",
                "-source",
                source,
                "-o",
                scratch.resolve("story.inf"));
        assertThat(inform7.status()).as(inform7.out() + inform7.err()).isZero();
        Run inform6 = Run.process(
                scratch,
                "",
                home.resolve("inform6/Tangled/inform6"),
                "-wG",
                scratch.resolve("story.inf"),
                scratch.resolve("story.ulx"));
        assertThat(inform6.status()).as(inform6.out()).isZero();
    }

    /** Checks that each reply of the compiled game is the engine's, white space aside, and gives its transcript. */
    String playBoth(Game game, List<String> commands) throws Exception {
        String transcript = interpret(commands);
        List<String> replies = Arrays.stream(transcript.split("\n>", -1))
                .map(RealInformTest::squeezed)
                .toList();
        assertThat(replies.get(0)).endsWith(squeezed(game.start()));
        for (int i = 0; i < commands.size(); i++) {
            assertThat(replies.get(i + 1).replaceFirst(" Would you like to RESTART.*", ""))
                    .as("command %d, the last of %s", i + 1, commands.subList(Math.max(0, i - 3), i + 1))
                    .isEqualTo(squeezed(game.play(commands.get(i))));
        }
        return squeezed(transcript);
    }

    String interpret(List<String> commands) throws Exception {
        return Run.process(
                        scratch,
                        String.join("\n", commands) + "\n",
                        home.resolve("inform6/Tests/Assistants/dumb-glulx/glulxe/glulxe"),
                        "-u",
                        "-q",
                        scratch.resolve("story.ulx"))
                .out();
    }

    static String squeezed(String text) {
        return text.strip().replaceAll("\\s+", " ");
    }
}
