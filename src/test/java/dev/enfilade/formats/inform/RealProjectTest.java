package dev.enfilade.formats.inform;

import static dev.enfilade.formats.inform.Transcript.squeezed;
import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.Run;
import dev.enfilade.game.engine.PuzzlePlans;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.settings.InformCode;
import dev.enfilade.plan.settings.NarrationSettings;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;

/** Builds projects with the real Inform 7: as its apps would, from the folders that they are installed in, and for release. */
class RealProjectTest extends InformFixture {
    private static final String IFID = "0B9C6F3E-5A41-4D27-9C18-7E2D44A1B6F0";

    @Test
    void aProjectPlaysAsALoneSourceThatIsCompiledByItself() throws Exception {
        Plan plan = PuzzlePlans.mill(NarrationSettings.Style.STORY)
                .withInformCode(InformCode.NONE.revised(
                        "The cat is an animal in Hall-area.\nInstead of pushing lever-thing: say \"It only pulls.\""));
        List<String> commands =
                List.of("look", "x cat", "push lever", "hint", "take all", "xyzzy", "go to nowhere", "test me");
        Path lone = scratch.resolve("lone.ni");
        Exports.write(lone, plan);
        InformInstallation inform = InformInstallation.in(home);
        Run.process(
                scratch,
                "",
                inform.inform7(),
                "-internal",
                inform.internal(),
                "-external",
                scratch,
                "-format=Inform6/32d",
                "-source",
                lone,
                "-o",
                scratch.resolve("lone.inf"));
        Run.process(scratch, "", inform.inform6(), "-wG", scratch.resolve("lone.inf"), scratch.resolve("story.ulx"));
        String expected = interpret(commands);
        Files.delete(scratch.resolve("story.ulx"));

        Path project = scratch.resolve("The Mill.inform");
        Exports.write(project, plan);
        Path rules = new ProjectFolder(project).file(InformExtension.RULES_OF_PLAY);
        Files.writeString(
                rules, Files.readString(rules).replace("Chapter - Vocabulary", "Nonsense that Inform would refuse"));
        assertThat(Exports.write(project, plan).copies()).hasSize(1);
        compileAsTheAppsDo(project);

        assertThat(squeezed(interpret(commands)))
                .isEqualTo(squeezed(expected))
                .contains("It only pulls.", "nothing special about the cat");
    }

    @Test
    void anEditedProjectOfTheFirstReleaseStillCompilesAndRuns() throws Exception {
        Path project = scratch.resolve("Gatehouse.inform");
        Files.createDirectories(project.resolve("Source"));
        Files.writeString(
                InformFiles.sourceOf(project),
                ReexportTest.withAdditions(Files.readString(ReexportTest.RELEASED))
                        + "\nInstead of waiting: say \"A bell tolls.\"\n");
        Exports.write(project, ReexportTest.CHANGED);
        compileAsTheAppsDo(project);

        assertThat(interpret(List.of("jump", "take lantern", "wait")))
                .contains("A Vigil", "The floor creaks.", "It is warm.", "A bell tolls.");
    }

    @Test
    void theLinuxAppIsFoundAndBuildsAReleaseWithItsIfidAndTheAuthorsMaterials() throws Exception {
        InformInstallation built = InformInstallation.in(home);
        Path programs = Files.createDirectories(scratch.resolve("root/usr/libexec/inform7-ide"));
        for (Path program :
                List.of(built.inform7(), built.inform6(), built.inblorb().orElseThrow())) {
            Files.copy(program, programs.resolve(program.getFileName()), StandardCopyOption.COPY_ATTRIBUTES);
        }
        FileUtils.copyDirectory(
                built.internal().toFile(),
                scratch.resolve("root/usr/share/inform7-ide").toFile());
        Path project = scratch.resolve("House.inform");
        Exports.write(project, Plans.keyPuzzle().withInformCode(InformCode.NONE.revised("Include Echoes by Me.")));
        Files.writeString(
                Files.createDirectory(scratch.resolve("House.materials/Extensions/Me"))
                        .resolve("Echoes.i7x"),
                "Echoes by Me begins here.\n\nInstead of waiting: say \"It echoes.\"\n\nEchoes ends here.\n");

        Path found = InformInstallation.usualFolder(scratch.resolve("root"), scratch.resolve("nobody"), Map.of())
                .orElseThrow();
        InformCompiler.Build build = new InformCompiler(InformInstallation.in(found), IFID, project)
                .build(
                        InformFiles.earlier(project),
                        InformCompiler.Product.BLORB,
                        Files.createDirectory(scratch.resolve("build")),
                        Work.TO_THE_END);

        assertThat(build.faults()).isEmpty();
        Path story = Files.copy(build.story().orElseThrow(), scratch.resolve("story.ulx"));
        assertThat(Files.readString(story, StandardCharsets.ISO_8859_1))
                .startsWith("FORM")
                .contains("UUID://" + IFID + "//", "<ifid>" + IFID + "</ifid>");
        assertThat(interpret(List.of("wait", "purloin brass key", "showme", "test me", "i")))
                .contains("It echoes.")
                .doesNotContain("Purloined", "Testing", "You have won", " / D");
    }
}
