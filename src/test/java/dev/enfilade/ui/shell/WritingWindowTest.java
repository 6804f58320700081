package dev.enfilade.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.editor.tools.Workspace;
import dev.enfilade.editor.writing.Subject;
import dev.enfilade.plan.Room;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class WritingWindowTest extends WindowFixture {
    @BeforeEach
    void goToWrite() {
        open(Plans.twoRooms());
        clickOn("#workspace-write");
    }

    private String description(String id) {
        return plan().find(Room.class, id).orElseThrow().description();
    }

    private TextArea editor() {
        return lookup("#description-text").query();
    }

    private List<String> preview() {
        settle();
        return lookup("#preview-text Text").<Text>queryAll().stream()
                .map(Text::getText)
                .toList();
    }

    private List<String> undescribed() {
        return lookup("#undescribed").<Subject>queryListView().getItems().stream()
                .map(Subject::name)
                .toList();
    }

    @Test
    void typingIsPreviewedAndOutlastsAChangeOfRoomOrWorkspace() {
        clickOn("#next-room").write("dark red ");
        assertThat(editor().getText()).isEqualTo("dark red ");
        assertThat(preview()).startsWith("Hall", "dark red");
        push(KeyCode.ALT, KeyCode.DOWN).write("warm");
        assertThat(window.state().isSelecting()).isTrue();
        push(KeyCode.ALT, KeyCode.DIGIT1);
        assertThat(window.state().workspace.get()).isEqualTo(Workspace.DRAW);
        assertThat(List.of(description("r1"), description("r2"))).containsExactly("dark red", "warm");
        clickOn("#workspace-write").clickOn("#previous-room");
        assertThat(editor().getText()).isEqualTo("dark red");
    }

    @Test
    void savingInTheMiddleOfASentenceKeepsItAndTheCaret() {
        Path file = home.resolve("house.enfilade");
        interact(() -> window.session().document().markSaved(plan(), file));
        clickOn("#next-room").write("cold ").push(KeyCode.SHORTCUT, KeyCode.S);
        await(() -> !window.session().document().isModified());
        assertThat(Plans.read(file).find(Room.class, "r1").orElseThrow().description())
                .isEqualTo("cold");
        write("tiles");
        assertThat(description("r1")).isEqualTo("cold tiles");
        assertThat(window.session().document().isModified()).isTrue();
    }

    @Test
    void undoTurnsToThePageThatItChanges() {
        clickOn("#next-room").write("dusty").push(KeyCode.ALT, KeyCode.DOWN).write("warm");
        push(KeyCode.SHORTCUT, KeyCode.Z).push(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(window.session().document().selectedIds()).containsExactly("r1");
        push(KeyCode.SHORTCUT, KeyCode.Y).push(KeyCode.SHORTCUT, KeyCode.Y);
        assertThat(editor().getText()).isEqualTo("warm");
    }

    @Test
    void undoInTheEditorTakesBackTheBurst() {
        clickOn("#next-room").write("dusty").push(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(plan()).isEqualTo(Plans.twoRooms());
        assertThat(editor().getText()).isEmpty();
        push(KeyCode.SHORTCUT, KeyCode.Y);
        assertThat(editor().getText()).isEqualTo("dusty");
    }

    @Test
    void theListSelectsWhatHasNoDescriptionAndLosesWhatGainsOne() {
        await(() -> undescribed().equals(List.of("Hall", "Kitchen")));
        clickOn(from(lookup("#undescribed").<Node>query()).lookup("Kitchen").<Node>query())
                .write("pans");
        assertThat(description("r2")).isEqualTo("pans");
        await(() -> undescribed().equals(List.of("Hall")));
        push(KeyCode.SHORTCUT, KeyCode.ENTER);
        assertThat(window.session().document().selectedIds()).containsExactly("r1");
        assertThat(editor().getText()).isEmpty();
    }
}
