package dev.enfilade.formats.inform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.enfilade.Plans;
import dev.enfilade.Run;
import dev.enfilade.game.engine.Game;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Plan;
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

    Path home;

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
                InformWriter.write(game.scene().story(), game.quest()) + "\n" + authorsOwn));
        return game;
    }

    void compile(Path source) throws Exception {
        assertThat(InformCompiler.in(home)
                        .build(Files.readString(source), scratch, List.of(), Work.TO_THE_END)
                        .faults())
                .isEmpty();
    }

    /** Checks that each reply of the compiled game is the engine's, white space aside, and gives its transcript. */
    String playBoth(Game game, List<String> commands) throws Exception {
        String transcript = interpret(commands);
        List<String> replies = Arrays.stream(transcript.split("\n>", -1))
                .map(RealInformTest::squeezed)
                .toList();
        assertThat(replies.get(0)).endsWith(squeezed(game.start()));
        for (int i = 0; i < commands.size(); i++) {
            String reply = squeezed(game.play(commands.get(i)));
            // The banner is printed again on restarting.
            assertThat(replies.get(i + 1)
                            .replaceFirst("^(.*?)( ?[^.]* An Interactive Fiction.*? Inform 7 v10.1.2 / D ?)", "$1 ")
                            .strip())
                    .as("command %d, the last of %s", i + 1, commands.subList(Math.max(0, i - 5), i + 1))
                    .isEqualTo(reply);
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
