package dev.enfilade.formats.inform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.enfilade.Plans;
import dev.enfilade.plan.Plan;
import dev.enfilade.play.Game;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InformFilesTest {
    @TempDir
    Path folder;

    private static String source(Plan plan) {
        Game game = Plans.game(plan);
        return InformWriter.write(game.scene().story(), game.mission());
    }

    @Test
    void exportingAgainKeepsTheAuthorsPartAndTheIfid() throws Exception {
        Path project = folder.resolve("House.inform");
        Path story = project.resolve("Source/story.ni");
        String ifid = InformFiles.write(project, source(Plans.twoRooms()), "");
        Files.writeString(story, Files.readString(story).replace("\n", "\r\n") + "The cat is in Hall-area.");
        assertThat(InformFiles.write(project, source(Plans.keyPuzzle().withTitle("x\n" + InformWriter.MARK)), ""))
                .isEqualTo(ifid)
                .hasSize(36);
        assertThat(story)
                .content()
                .contains("Vault-room", "Test me with \"go north / take brass key")
                .endsWith("The cat is in Hall-area.");
        assertThat(Files.readString(story).lines()).containsOnlyOnce(InformWriter.MARK);
    }

    @Test
    void aSourceWithoutTheMarkedLineIsNotWrittenOver() throws Exception {
        Path story = Files.writeString(folder.resolve("story.ni"), "My life's work is a room.");
        assertThatThrownBy(() -> InformFiles.write(story, source(Plans.twoRooms()), ""))
                .hasMessageContainingAll("story.ni", "has no line");
        assertThat(story).hasContent("My life's work is a room.");
    }
}
