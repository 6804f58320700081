package dev.enfilade.formats.inform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.enfilade.Plans;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.spi.Export;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.settings.NarrationSettings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InformFilesTest {
    @TempDir
    Path folder;

    private static String export(Path target, Plan plan) throws FileException {
        return Exports.write(target, plan).ifid();
    }

    @Test
    void exportingAgainKeepsTheAuthorsPartAndTheIfid() throws Exception {
        Path project = folder.resolve("House.inform");
        Path story = project.resolve("Source/story.ni");
        String ifid = export(project, Plans.twoRooms());
        Files.writeString(story, Files.readString(story).replace("\n", "\r\n") + "The cat is in Hall-area.");
        assertThat(export(project, Plans.keyPuzzle().withTitle("x\n" + InformWriter.MARK)))
                .isEqualTo(ifid)
                .matches("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");
        assertThat(story)
                .content()
                .contains("Vault-room", "Test me with \"go north / take brass key")
                .endsWith("The cat is in Hall-area.");
        assertThat(Files.readString(story).lines()).containsOnlyOnce(InformWriter.MARK);
    }

    private static void append(Path file, String text) {
        try {
            Files.writeString(file, Files.readString(file) + text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Test
    void whatIsSavedWhileThePlanIsNarratedIsKept() throws Exception {
        Path story = folder.resolve("story.ni");
        export(story, Plans.twoRooms());
        Export export = Exports.of(Plans.keyPuzzle());

        InformFiles.write(story, export.withNarrator(() -> {
            append(story, "The cat is an animal.\n");
            return export.narration();
        }));

        assertThat(story).content().contains("Vault-room").endsWith("The cat is an animal.\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"House.inform/Source/story.ni", "House.materials/Extensions/Enfilade/Rules of Play.i7x"})
    void whatIsSavedAfterTheFilesWereReadIsKept(String name) throws Exception {
        Path project = folder.resolve("House.inform");
        Path file = folder.resolve(name);
        export(project, Plans.twoRooms());
        Export export = Exports.of(Plans.keyPuzzle());

        InformFiles.Written written = InformFiles.write(project, "", earlier -> {
            if (!(earlier.story() + earlier.extension(InformExtension.RULES_OF_PLAY)).contains("[Mine.]")) {
                append(file, "[Mine.]\n");
            }
            return InformFiles.rewrite(export, earlier);
        });

        assertThat(file).content().contains("Vault-").endsWith("[Mine.]\n");
        assertThat(written.copies()).isEmpty();
    }

    @Test
    void aSourceThatKeepsChangingIsNotWritten() throws Exception {
        Path story = folder.resolve("story.ni");
        export(story, Plans.twoRooms());
        Export export = Exports.of(Plans.keyPuzzle());

        assertThatThrownBy(() -> InformFiles.write(story, "", earlier -> {
                    append(story, "[More.]");
                    return InformFiles.rewrite(export, earlier);
                }))
                .hasMessageContaining("keeps changing");
        assertThat(story).content().doesNotContain("Vault-room").endsWith("[More.]");
    }

    @Test
    void aUuidFileThatHoldsNoIfidIsLeftAndToldOf() throws Exception {
        Path project = folder.resolve("House.inform");
        String ifid = export(project, Plans.twoRooms());
        Path identity = Files.writeString(project.resolve("uuid.txt"), "{" + ifid + "}");

        assertThat(Exports.write(project, Plans.twoRooms()).warnings())
                .singleElement()
                .asString()
                .contains("no valid IFID");
        assertThat(identity).hasContent("{" + ifid + "}");

        Files.writeString(identity, "\n");
        assertThat(identity).hasContent(export(project, Plans.twoRooms()));
    }

    @Test
    void aSourceWithoutTheMarkedLineIsNotWrittenOver() throws Exception {
        Path story = Files.writeString(folder.resolve("story.ni"), "My life's work is a room.");
        assertThatThrownBy(() -> export(story, Plans.twoRooms())).hasMessageContainingAll("story.ni", "has no line");
        assertThat(story).hasContent("My life's work is a room.");
    }

    @Test
    void sourceNamesOutliveNewNamesAndNewIdsUnlessTheDesignerSetsOthers() throws Exception {
        Path story = folder.resolve("story.ni");
        Plan plan = Plans.twoRooms().with(Plans.thing("l1", "apple", 1, 1));
        export(story, plan);

        Plan renamed = plan.with(Plans.room("r2", "Galley", 6, 0, 11, 4)).with(Plans.thing("l1", "pear", 1, 1));
        export(story, renamed.with(Plans.room("r0", "Kitchen annex", 0, 4, 6, 8)));
        assertThat(story)
                .content()
                .contains(
                        "The printed name of Kitchen-room is usually \"Galley\"",
                        "The printed name of apple-thing is usually \"pear\"",
                        "Hall-Kitchen-door is");

        export(story, Plans.of(Plans.room("r1", "Galley", 6, 0, 11, 4), Plans.room("r2", "Hall", 0, 0, 6, 4)));
        assertThat(story)
                .content()
                .contains(
                        "The printed name of Kitchen-room is usually \"Galley\"",
                        "The printed name of Hall-room is usually \"Hall\"");

        export(story, Plans.of(Plans.room("r1", "Hall", 6, 0, 11, 4), Plans.room("r2", "Porch", 0, 0, 6, 4)));
        assertThat(story)
                .content()
                .contains(
                        "The printed name of Kitchen-room is usually \"Hall\"",
                        "The printed name of Hall-room is usually \"Porch\"");

        export(story, renamed.withNarrationSettings(NarrationSettings.USUAL.withSourceName("r2", "Caboose")));
        assertThat(story)
                .content()
                .contains("The printed name of Caboose-room is usually \"Galley\"", "Caboose-area is an area");
    }
}
