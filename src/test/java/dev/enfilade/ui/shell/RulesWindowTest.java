package dev.enfilade.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.editor.rules.Cottage;
import dev.enfilade.editor.rules.RuleListing;
import dev.enfilade.editor.tools.Workspace;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Rule;
import dev.enfilade.plan.rules.Effect;
import dev.enfilade.plan.rules.Trigger;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Rules, mechanics and verbs, made with the pointer and the keyboard. */
class RulesWindowTest extends WindowFixture {
    @BeforeEach
    void openTheCottage() {
        open(Cottage.plan());
        showPanel("Rules");
        settle();
        interact(window.canvas()::fit);
    }

    private List<Rule> rules() {
        return plan().all(Rule.class).toList();
    }

    private List<RuleListing> listed() {
        return lookup("#rules").<ListView<RuleListing>>query().getItems();
    }

    private void pickFromTheList(String typed) {
        write(typed).type(KeyCode.ENTER);
        settle();
    }

    private void chooseIn(String menu, String text) {
        interact(() -> lookup(menu).<MenuButton>query().getItems().stream()
                .filter(item -> text.equals(item.getText()))
                .findFirst()
                .orElseThrow()
                .fire());
        settle();
    }

    @Test
    void fourPuzzlesAreMadeByClickingAndThenPlayed() {
        clickOn("#mechanic-lever").clickOn(at(7, 4)).clickOn(at(10, 2.5)).clickOn("#make-mechanic");
        clickOn("#mechanic-dark-room").clickOn("#blank-0-room .pick");
        pickFromTheList("cry");
        clickOn(at(1, 1)).clickOn(at(7, 1)).clickOn("#make-mechanic");
        clickOn("#mechanic-trade").clickOn(at(1, 4));
        interact(() -> window.session().document().showLevel(-1));
        clickOn(at(11, 1));
        interact(() -> window.session().document().showLevel(0));
        clickOn(at(4, 4)).clickOn("#make-mechanic");
        clickOn("#mechanic-topic").clickOn(at(1, 4));
        write("priest").type(KeyCode.ENTER).write("Hush.").type(KeyCode.ENTER);
        settle();

        assertThat(listed()).hasSize(11).allMatch(rule -> rule.trouble().isEmpty());
        assertThat(window.state().isSelecting()).isTrue();
        interact(() -> Stream.of(
                        "ask bell about priest",
                        "take candle",
                        "e",
                        "take flint",
                        "light candle",
                        "pull hook",
                        "e",
                        "d",
                        "take honey",
                        "u",
                        "w",
                        "w",
                        "give honey to bell")
                .forEach(window.session().playtest()::play));
        assertThat(transcript()).contains("Hush.", "dresser swings open", "Bones", "hands you the gold spoon");
    }

    @Test
    void aRuleIsMadeFromListsAndClicksAndHelpIsOffered() {
        clickOn(at(7, 4)).clickOn("#add-rule");
        pickFromTheList("yank");
        clickOn("#blank-5-text").write("It gives.");
        chooseIn("#blank-6-add-an-effect", "Reveal");
        clickOn(at(10, 2.5));
        settle();
        assertThat(listed().get(0).trouble()).contains("the dresser is not secret");

        clickOn("Make it secret");
        settle();

        assertThat(listed())
                .extracting(rule -> rule.sentence() + rule.trouble())
                .containsExactly(
                        "When the player pulls the meat hook, then instead say “It gives.” and reveal the dresser.");
    }

    @Test
    void typingIsOneUndoStepAndTheFormFollowsTheUndo() {
        clickOn(at(3, 1.5)).clickOn("#add-rule").write("A draught stirs.");
        assertThat(rules().get(0).effects()).containsExactly(Effect.say("A draught stirs."));

        push(KeyCode.SHORTCUT, KeyCode.Z);

        assertThat(rules().get(0).effects()).containsExactly(Effect.say(""));
        assertThat(lookup("#rule .text-area").queryTextInputControl().getText()).isEmpty();
    }

    @Test
    void theListNarrowsToTheSelectionAndToASearch() {
        interact(() -> window.session()
                .document()
                .edit(
                        "Add",
                        plan -> plan.withAll(List.of(
                                Rule.insteadOf("u1", Trigger.doing(Cottage.HOOK, "pull"), Effect.say("Creak.")),
                                Rule.insteadOf("u2", Trigger.doing(Cottage.CANDLE, "eat"), Effect.say("Waxy."))))));
        clickOn(at(1, 1));
        assertThat(listed()).extracting(RuleListing::id).containsExactly("u2");

        clickOn("#rules-about").clickOn("#rule-search").write("creak");
        assertThat(listed()).extracting(RuleListing::id).containsExactly("u1");

        clickOn("#rules .list-cell").push(KeyCode.SHORTCUT, KeyCode.D);
        assertThat(rules()).hasSize(3);
        type(KeyCode.DELETE);
        assertThat(rules()).extracting(Rule::id).containsExactly("u1", "u2");
    }

    @Test
    void thePaletteFindsAMechanicFromAnyWorkspace() {
        interact(() -> window.goTo(Workspace.DRAW));
        push(KeyCode.SHORTCUT, KeyCode.K).write("dark room").type(KeyCode.ENTER);
        settle();
        clickOn(at(8, 3)).clickOn("#make-mechanic");

        assertThat(plan().find(Room.class, Cottage.PANTRY).orElseThrow().data().dark())
                .isTrue();
    }

    @Test
    void aCancelledMechanicLeavesNothingBehind() {
        clickOn("#mechanic-lever").clickOn(at(7, 4)).clickOn("#cancel-mechanic");
        settle();

        assertThat(window.state().isSelecting()).isTrue();
        assertThat(window.session().document().undoName()).isEmpty();
    }

    @Test
    void theInspectorBeginsAMechanicForWhatIsSelected() {
        interact(() -> window.goTo(Workspace.DRAW));
        interact(() -> window.session().document().select(Cottage.DRESSER));
        clickOn("#inspector-rules").clickOn("Lever or button…");
        settle();
        clickOn(at(7, 4)).clickOn("#make-mechanic");

        assertThat(window.state().workspace.get()).isEqualTo(Workspace.WRITE);
        assertThat(rules().get(0).references()).containsExactly(Cottage.HOOK, Cottage.DRESSER);
    }

    @Test
    void aVerbIsAddedFromARuleAndDeletedInTheWording() {
        clickOn(at(4, 4)).clickOn("#add-rule");
        pickFromTheList("engrave");
        clickOn("Add");
        settle();
        assertThat(listed().get(0).sentence()).startsWith("When the player engraves the gold spoon");

        showPanel("Wording");
        clickOn("Delete");

        assertThat(plan().narrationSettings().verbs()).isEmpty();
        assertThat(rules().get(0).trigger().verbs()).isEmpty();
    }

    @Test
    void aNounOfADescriptionIsDescribedWithOneClick() {
        showPanel("Descriptions");
        clickOn(at(3, 1.5));
        settle();
        clickOn("kettle").write("It is black with soot.");
        settle();
        enter("#prompt", "x kettle");

        assertThat(transcript()).contains("It is black with soot.");
    }
}
