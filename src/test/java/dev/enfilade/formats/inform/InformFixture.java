package dev.enfilade.formats.inform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.enfilade.Plans;
import dev.enfilade.Run;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.game.engine.Game;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Plan;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A base for tests that use the real Inform 7 compiler and interpreter. They skip unless {@code INFORM7_HOME} names a built one. */
abstract class InformFixture {
    @TempDir
    Path scratch;

    Path home;

    @BeforeEach
    void findCompiler() {
        home = Path.of(System.getenv().getOrDefault("INFORM7_HOME", "")).toAbsolutePath();
        if (!Files.isExecutable(home.resolve("inform7/Tangled/inform7"))) {
            withoutCompiler("INFORM7_HOME does not name a built Inform 7 v10.1.2");
        }
    }

    void withoutCompiler(String reason) {
        abort(reason);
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
        InformCompiler.Build build = build(InformSource.lone(Files.readString(source)));
        assertThat(build.faults()).isEmpty();
        Files.copy(build.story().orElseThrow(), scratch.resolve("story.ulx"), StandardCopyOption.REPLACE_EXISTING);
    }

    InformCompiler.Build build(InformSource source) throws FileException {
        return new InformCompiler(InformInstallation.in(home), InformFiles.ifidFor(null, ""), null)
                .build(source, InformCompiler.Product.TRIAL, scratch, Work.TO_THE_END);
    }

    /** Compiles a project where it lies, with the commands that the Inform apps give. They have taken their census of extensions before. */
    void compileAsTheAppsDo(Path project) throws Exception {
        InformInstallation inform = InformInstallation.in(home);
        Run translated = Run.process(
                scratch,
                "",
                inform.inform7(),
                "-internal",
                inform.internal(),
                "-external",
                scratch,
                "-no-census-update",
                "-format=Inform6/32d",
                "-project",
                project);
        assertThat(translated.status()).as(translated.out() + translated.err()).isZero();
        assertThat(Run.process(
                                scratch,
                                "",
                                inform.inform6(),
                                "-wxE2SDG",
                                project.resolve("Build/auto.inf"),
                                scratch.resolve("story.ulx"))
                        .status())
                .isZero();
    }

    /** Checks that each reply of the compiled game is the engine's, white space aside, and gives all that it printed. */
    String playBoth(Game game, List<String> commands) throws Exception {
        Transcript transcript = Transcript.of(commands, interpret(commands));
        transcript.assertEngineAgrees(game);
        return transcript.printed();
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
}
