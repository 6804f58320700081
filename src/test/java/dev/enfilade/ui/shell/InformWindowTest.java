package dev.enfilade.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.plan.settings.InformCode;
import java.util.Collection;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;

/** Typing the author's part in the Inform 7 tab. */
class InformWindowTest extends WindowFixture {
    private CodeArea openEditor() {
        open(Plans.twoRooms());
        showPanel("Inform 7");
        await(() -> window.lastExport().source().get().isPresent());
        clickOn("#own-code");
        return lookup("#own-code").queryAs(CodeArea.class);
    }

    private static Collection<String> styleAt(CodeArea editor, String word) {
        return editor.getStyleOfChar(editor.getText().indexOf(word));
    }

    @Test
    void aRuleIsIndentedWithTabsColouredAndKeptInThePlan() {
        CodeArea editor = openEditor();
        write("After going to Kitchen-r").push(KeyCode.CONTROL, KeyCode.SPACE);
        write(":")
                .type(KeyCode.ENTER)
                .write("say \"Onions.\";")
                .type(KeyCode.ENTER)
                .write("stop.")
                .type(KeyCode.ENTER)
                .write("[end]");

        assertThat(plan().informCode().text())
                .isEqualTo("After going to Kitchen-room:\n\tsay \"Onions.\";\n\tstop.\n[end]");
        assertThat(Stream.of("After", "Kitchen", "Onions", "stop", "end]")
                        .flatMap(word -> styleAt(editor, word).stream()))
                .containsExactly("inform-code", "inform-name", "inform-text", "inform-code", "inform-comment");

        interact(() -> editor.insertText(0, "["));
        assertThat(styleAt(editor, "Onions")).containsExactly("inform-comment");
    }

    @Test
    void theKeysChooseANameWhereverThePointerRests() {
        openEditor();
        write("Kitchen-").push(KeyCode.CONTROL, KeyCode.SPACE);
        moveTo("all the areas of a room: a region").type(KeyCode.ENTER);
        write(" Kitchen-").push(KeyCode.CONTROL, KeyCode.SPACE).type(KeyCode.DOWN, KeyCode.ENTER);

        assertThat(plan().informCode().text()).isEqualTo("Kitchen-area Kitchen-room");
    }

    @Test
    void undoInTheEditorTakesBackTypingAndNotThePlansEdits() {
        CodeArea editor = openEditor();
        interact(() -> window.session().document().add(Plans.thing("l1", "apple", 1, 1)));
        write("Use scoring.").push(KeyCode.SHORTCUT, KeyCode.Z).push(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(plan().informCode().text()).isEmpty();
        assertThat(plan().find("l1")).isPresent();

        push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.Z);
        assertThat(plan().informCode().text()).isEqualTo("Use scoring.");

        open(Plans.twoRooms().withInformCode(InformCode.NONE.revised("Another plan's.")));
        interact(editor::undo);
        assertThat(editor.getText()).isEqualTo("Another plan's.");
    }
}
