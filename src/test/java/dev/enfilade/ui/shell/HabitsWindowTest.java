package dev.enfilade.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.enfilade.Plans;
import dev.enfilade.drawing.overlays.Overlays;
import dev.enfilade.editor.document.Notices;
import dev.enfilade.editor.document.Preferences;
import dev.enfilade.editor.tools.Workspace;
import dev.enfilade.formats.enfilade.PlanFile;
import dev.enfilade.text.LengthUnit;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HabitsWindowTest extends WindowFixture {
    @TempDir
    Path folder;

    private long drafts() {
        try (Stream<Path> files = Files.walk(home)) {
            return files.filter(path -> path.toString().endsWith(PlanFile.EXTENSION))
                    .count();
        } catch (IOException | UncheckedIOException e) {
            return -1;
        }
    }

    @Test
    void theWorkOfAKilledEditorIsRecovered() throws Exception {
        Path file = Files.writeString(folder.resolve("house.enfilade"), PlanFile.write(Plans.twoRooms()));
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path")));
        Stream.of("testfx.robot", "testfx.headless", "prism.order", "java.awt.headless", "headless.geometry")
                .forEach(name -> command.add("-D" + name + "=" + System.getProperty(name)));
        command.addAll(List.of(DoomedEditor.class.getName(), home.toString(), file.toString()));
        Process doomed = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile())
                .start();
        try {
            await(() -> drafts() == 1);
            assertThat(offered()).isEmpty();
        } finally {
            doomed.destroyForcibly().waitFor();
        }

        assertThat(offered()).singleElement().asString().startsWith("Unsaved work on “house.enfilade”");
        clickOn("Recover");
        await(() -> window.session().notices().waiting().isEmpty());
        assertThat(plan()).isEqualTo(Plans.twoRooms().with(Plans.room("r3", "Room 3", 0, 4.1, 6, 7.1)));
        assertThat(Plans.read(file)).isEqualTo(Plans.twoRooms());
        push(KeyCode.SHORTCUT, KeyCode.S);
        await(() -> drafts() == 0);
        assertThat(Plans.read(file)).isEqualTo(plan());
    }

    /** Looks for work to recover, as a start does. Files are read in order, so that is over once a later one has failed. */
    private List<String> offered() {
        errors.clear();
        interact(() -> {
            window.fileCommands().offerRecovery();
            window.fileCommands().open(List.of(folder.resolve("absent")));
        });
        await(() -> !errors.isEmpty());
        return window.session().notices().waiting().stream()
                .map(Notices.Notice::message)
                .toList();
    }

    @Test
    void theWelcomeOpensASampleAndThePaletteFindsACommand() {
        interact(window::showWelcome);
        clickOn("Heron tower");
        await(() -> plan().equals(Plans.read(Plans.ADVENTURE)));
        assertThat(lookup("#welcome").query().isVisible()).isFalse();
        push(KeyCode.SHORTCUT, KeyCode.K).write("inches feet").type(KeyCode.ENTER);
        assertThat(plan().unit()).isEqualTo(LengthUnit.FEET);
    }

    @Test
    void theOutlineFindsOnEveryLevelAndLocks() {
        open(Plans.twoRooms().with(Plans.room("r3", "Attic", 0, 0, 6, 4).placed("r3", 1)));
        push(KeyCode.SHORTCUT, KeyCode.F).write("att").type(KeyCode.ENTER);
        assertThat(window.session().document().level()).isEqualTo(1);
        await(() -> lookup("#outline").lookup("Attic").tryQuery().isPresent());
        moveTo(lookup("#outline").lookup("Attic").<Node>query())
                .clickOn(lookup("#outline .lock").match(Node::isVisible).<Node>query());
        assertThat(plan().drawingSettings().locked()).containsExactly("r3");
    }

    @Test
    void aProblemLeadsToItsSpotAndItsFix() {
        open(Plans.twoRooms().without(List.of("d1")));
        await(() -> lookup("#problem-count").queryLabeled().getText().equals("1 problem"));
        clickOn("#problem-count");
        await(() -> lookup(".fix").tryQuery().isPresent());
        clickOn("Kitchen has no door, so it cannot be reached.");
        assertThat(window.session().document().selectedIds()).containsExactly("r2");
        clickOn("Add a door to Hall");
        await(() -> plan().equals(Plans.twoRooms()));
    }

    @Test
    void aDroppedPlanOpensAndPrints() {
        interact(() -> WindowInput.drop(List.of(Plans.SAMPLE), window));
        await(() -> !plan().isBlank());
        answers.chosen = folder.resolve("plan.svg");
        choose("SVG picture…");
        await(() -> Files.exists(answers.chosen));
        assertThat(answers.chosen).content().contains(">Skeleton<").doesNotContain(">Pathways<");
    }

    @Test
    void theNextWindowLooksAsTheLastOneDid() {
        choose("Dark theme");
        choose("Skeleton");
        drag("#dock-beside .sash").dropBy(-120, 0);
        double width = lookup("#dock-beside").query().getLayoutBounds().getWidth();
        push(KeyCode.SHORTCUT, KeyCode.Q);
        await(() -> Files.exists(home.resolve("preferences.properties"))
                && new Preferences(home).text("window").isPresent());
        interact(() -> start(new Stage()));
        assertThat(window.state().dark.get()).isTrue();
        assertThat(window.state().overlays).contains(Overlays.LOCATION_GRAPH).doesNotContain(Overlays.SKELETON);
        assertThat(window.state().chosenOverlays(Workspace.INSPECT)).contains(Overlays.SKELETON);
        assertThat(width)
                .isGreaterThan(380)
                .isCloseTo(lookup("#dock-beside").query().getLayoutBounds().getWidth(), within(2.0));
        interact(() -> window.canvas().getScene().getWindow().hide());
    }
}
