package dev.enfilade.formats.inform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.enfilade.Plans;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.settings.NarrationSettings;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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
