package dev.enfilade.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.enfilade.Plans;
import dev.enfilade.geometry.Outline;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Relation;
import dev.enfilade.plan.Room;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each drawing tool, once, through the real mouse and keys. The tools for locations and areas have tests of their own. */
class ToolsWindowTest extends WindowFixture {
    @TempDir
    Path folder;

    private Outline outline(String id) {
        return plan().find(Room.class, id).orElseThrow().outline();
    }

    @Test
    void wallsAreDrawnFilledSplitAndMerged() {
        type(KeyCode.W).clickOn(at(2, 4)).write("8").type(KeyCode.TAB).write("0\n4,5<90\n8<180\n4.5<270\n");
        type(KeyCode.F)
                .clickOn(at(5, 6))
                .push(KeyCode.SHIFT, KeyCode.B)
                .write("arn\n")
                .type(KeyCode.X);
        dragOnPlan(7, 3, 7, 10);
        assertThat(plan().all(PlacedElement.class)
                        .map(element -> element.name() + " " + element.box().width()))
                .containsExactly("Barn 4.95", "Room 2 2.95");
        push(KeyCode.SHORTCUT, KeyCode.A).push(KeyCode.SHORTCUT, KeyCode.J);
        assertThat(outline("r1").area()).isEqualTo(36);
    }

    @Test
    void aRoomIsCurvedAndPierced() {
        open(Plans.twoRooms());
        type(KeyCode.C);
        dragOnPlan(6, 1, 7, 1);
        assertThat(outline("r1").shell()).hasSizeGreaterThan(8);
        type(KeyCode.H);
        dragOnPlan(1, 1, 2, 2);
        type(KeyCode.O).clickOn(at(4, 3));
        assertThat(outline("r1").holes()).hasSize(2);
    }

    @Test
    void stairsALandmarkAndAQuestAreMadeAndPlayed() {
        open(Plans.twoRooms());
        choose("Copy this level");
        push(KeyCode.SHORTCUT, KeyCode.PAGE_DOWN);
        type(KeyCode.S).clickOn(at(4, 1)).type(KeyCode.L).write("2; 3\n");
        settle();
        type(KeyCode.Q).clickOn(at(1, 1)).clickOn(at(9, 1));
        settle();
        enter("#prompt", "take thing");
        enter("#prompt", "up");
        assertThat(transcript()).contains("Find your way to Kitchen", "Hall 2");
        assertThat(window.session().playtest().game().orElseThrow().scene().carried())
                .hasSize(1);
    }

    @Test
    void aRelationIsDrawnAndNamedAndAWallMeasured() {
        open(Plans.twoRooms());
        type(KeyCode.E);
        dragOnPlan(2, 1, 9, 1);
        write("smells of\n").type(KeyCode.M);
        dragOnPlan(0, 4, 11, 4);
        assertThat(plan().all(Relation.class).map(Relation::name)).containsExactly("smells of");
        assertThat(lookup("#hint").<Label>query().getText()).startsWith("Measured 11 m");
    }

    @Test
    void aPictureToTraceIsScaledAndABadLengthIsExplained() throws IOException {
        Path file = Files.writeString(
                folder.resolve("survey.svg"), "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 1'/>");
        interact(() -> window.underlayImport().add(file));
        await(() -> !plan().isBlank());
        clickOn(at(5, 5)).clickOn(at(15, 5)).write("long\n");
        assertThat(lookup("#entry-error").<Label>query().getText()).contains("is not a length");
        push(KeyCode.SHORTCUT, KeyCode.A).write("4\n");
        assertThat(plan().levels().get(0).underlay().frame().width()).isCloseTo(8, within(0.05));
        assertThat(window.state().tool.get().label().name()).isEqualTo("Room");
    }

    @Test
    void aBoxedRoomIsNudgedCopiedAndRenamedInPlaceAndEscapeCancelsADrag() {
        open(Plans.twoRooms());
        interact(() -> window.state().zoom(0.5));
        dragOnPlan(12, 5, 5.5, -1);
        clickOn(at(9, 3)).type(KeyCode.UP);
        assertThat(outline("r2").box().minY()).isPositive();
        push(KeyCode.SHORTCUT, KeyCode.Z)
                .push(KeyCode.SHORTCUT, KeyCode.C)
                .moveTo(at(8.5, 6))
                .push(KeyCode.SHORTCUT, KeyCode.V);
        doubleClickOn(at(9, 7)).write("Pantry\n");
        assertThat(plan().find("r3")).contains(Plans.room("r3", "Pantry", 6, 4, 11, 8));
        Plan before = plan();
        moveTo(at(0, 1)).press(MouseButton.PRIMARY).moveTo(at(-2, 1));
        assertThat(plan()).isNotEqualTo(before);
        type(KeyCode.ESCAPE).release(MouseButton.PRIMARY);
        assertThat(plan()).isEqualTo(before);
    }
}
