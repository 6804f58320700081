package dev.enfilade.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.plan.Room;
import dev.enfilade.ui.dialogs.ImportDialog;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.Test;

class ImportWindowTest extends WindowFixture {
    private void begin(String name) {
        answers.reviewer =
                (pendingImport, accepted) -> new ImportDialog(window.stage(), pendingImport, accepted).show();
        interact(() -> window.fileCommands().open(List.of(Path.of("src", "test", "resources", "buildings", name))));
    }

    private void awaitSummary(String part) {
        await(() -> lookup("#import-summary").queryLabeled().getText().contains(part));
    }

    @Test
    void aChoiceChangesThePreviewAndOnlyAcceptingOpensThePlan() {
        begin("house.geojson");
        awaitSummary("9 × 8 m: 1 level, 3 rooms, 2 doors");
        interact(() -> lookup("#import-units").<String>queryComboBox().setValue("feet"));
        awaitSummary("2.7 × 2.4 m");
        interact(() -> lookup("#import-units").<String>queryComboBox().setValue("cubits"));
        await(() -> lookup("#import-error").queryLabeled().getText().endsWith("not cubits."));
        interact(() -> lookup("#import-units").<String>queryComboBox().setValue("2"));
        awaitSummary("18 × 16 m");
        assertThat(plan().all(Room.class)).isEmpty();

        interact(lookup("#import-accept").queryButton()::fire);

        await(() -> plan().all(Room.class).count() == 3);
        assertThat(plan().all(Room.class).map(room -> room.box().maxX())).contains(18.0);
    }

    @Test
    void enterImportsOnceThePreviewIsReady() {
        begin("house.geojson");
        awaitSummary("3 rooms");

        interact(() -> {
            Node focused = lookup("#import-accept").query().getScene().getFocusOwner();
            assertThat(focused.getId()).isEqualTo("import-accept");
            Stream.of(KeyEvent.KEY_PRESSED, KeyEvent.KEY_RELEASED)
                    .forEach(type -> Event.fireEvent(
                            focused, new KeyEvent(type, "", "", KeyCode.ENTER, false, false, false, false)));
        });

        await(() -> plan().all(Room.class).count() == 3);
    }

    @Test
    void aFileThatCannotBeReadSaysWhyAndCannotBeAccepted() {
        begin("imdf/manifest.json");
        await(() -> lookup("#import-failure").queryLabeled().getText().contains("manifest.json"));

        assertThat(lookup("#import-accept").queryButton().isDisabled()).isTrue();
        interact(() -> lookup("#import-accept").query().getScene().getWindow().hide());
    }
}
