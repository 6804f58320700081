package dev.enfilade.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.Plans;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.outline.OutlineRow;
import dev.enfilade.editor.tools.Workspace;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.ElementKind;
import dev.enfilade.plan.Plan;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;

/** The inspector's sections and the outline's tree. */
class PanelsWindowTest extends WindowFixture {
    private Document document() {
        return window.session().document();
    }

    private ListView<OutlineRow> outline() {
        return lookup("#outline").query();
    }

    private List<String> picked() {
        return outline().getSelectionModel().getSelectedItems().stream()
                .map(OutlineRow::label)
                .toList();
    }

    private boolean has(String query) {
        return lookup(query).tryQuery().isPresent();
    }

    @Test
    void eachWorkspaceRemembersWhatWasUnfolded() {
        open(Plans.twoRooms());
        clickOn(at(9, 1));
        assertThat(has("#field-description")).isFalse();

        clickOn("#section-story").clickOn(at(1, 1));
        assertThat(has("#field-description")).isTrue();
        interact(() -> window.goTo(Workspace.INSPECT));
        assertThat(has("#field-description")).isFalse();
        interact(() -> window.goTo(Workspace.DRAW));
        assertThat(has("#field-description")).isTrue();
    }

    @Test
    void typingGoesOnWhileOtherFieldsComeAndGo() {
        open(Plans.twoRooms());
        interact(() -> document().select("d1"));
        clickOn("#field-name").write("baize");

        interact(() ->
                document().edit("Open", plan -> plan.with(Plans.door("d1", 6, 2).withState(Door.State.OPENING))));
        settle();
        write(" arch");

        assertThat(has("#field-hinge")).isFalse();
        assertThat(lookup("#inspector-heading").queryLabeled().getText()).isEqualTo("Opening between Hall and Kitchen");
        assertThat(lookup("#field-name").<TextField>query().getText()).isEqualTo("baize arch");
    }

    @Test
    void noLabelIsCutShortInANarrowDock() {
        interact(() -> window.stage().setWidth(1366));
        await(() -> window.stage().getScene().getWidth() == 1366);
        open(Plans.read(Plans.ADVENTURE));
        List<List<String>> selections = new ArrayList<>(List.of(List.of()));
        for (ElementKind kind : ElementKind.values()) {
            selections.add(plan().all(kind.type()).limit(1).map(Element::id).toList());
        }
        List<String> cut = new ArrayList<>();
        List<String> seen = new ArrayList<>();

        for (List<String> ids : selections) {
            interact(() -> {
                document().select(ids);
                lookup("#inspector .section-header").<Button>queryAll().stream()
                        .filter(header -> header.getAccessibleText().endsWith(", folded"))
                        .forEach(Button::fire);
                window.stage().getScene().getRoot().applyCss();
                window.stage().getScene().getRoot().layout();
                for (Label label : lookup("#inspector .label").<Label>queryAll()) {
                    if (label.lookup(".text") instanceof Text shown) {
                        (shown.getText().equals(label.getText()) ? seen : cut).add(label.getText());
                    }
                }
            });
        }

        assertThat(lookup("#inspector").query().getLayoutBounds().getWidth()).isLessThan(280);
        assertThat(seen).contains("IFID", "Add building property", "Can be passed");
        assertThat(cut).isEmpty();
    }

    @Test
    void selectingOnThePlanUnfoldsTheOutlineAndScrollsToTheRow() {
        List<Element> elements = new ArrayList<>(List.of(Plans.thing("l1", "cup", 4 * 70 + 2, 2)));
        for (int i = 0; i < 90; i++) {
            elements.add(Plans.room("r" + i, "Room " + i, 4 * i, 0, 4 * i + 4, 4));
        }
        open(Plan.EMPTY.withAll(elements));

        interact(() -> document().select("l1"));
        await(() -> picked().equals(List.of("cup")));

        await(() -> lookup("#outline").lookup("cup").tryQuery().isPresent());
        VirtualFlow<?> flow = lookup("#outline .virtual-flow").query();
        assertThat(outline().getSelectionModel().getSelectedIndex())
                .isEqualTo(72)
                .isBetween(
                        flow.getFirstVisibleCell().getIndex(),
                        flow.getLastVisibleCell().getIndex());
    }

    @Test
    void theArrowKeysWalkAndFoldTheTree() {
        open(Plans.twoRooms());
        await(() -> lookup("#outline").lookup("Hall").tryQuery().isPresent());

        clickOn(lookup("#outline").lookup("Hall").<Node>query()).type(KeyCode.RIGHT, KeyCode.RIGHT);
        assertThat(document().selectedIds()).containsExactly("d1");
        type(KeyCode.LEFT, KeyCode.LEFT, KeyCode.DOWN);
        assertThat(document().selectedIds()).containsExactly("r2");
        assertThat(outline().getItems())
                .extracting(OutlineRow::label)
                .containsExactly("Ground floor", "Hall", "Kitchen");
        type(KeyCode.DELETE);
        assertThat(plan().find("r2")).isEmpty();
    }
}
