package dev.enfilade.ui;

import dev.enfilade.editor.Batching;
import dev.enfilade.editor.Notices;
import dev.enfilade.plan.Numbers;
import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import javafx.collections.FXCollections;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.stage.FileChooser;

/** Asks how many quests an agent should play and where the results go. */
final class BatchDialog extends FormDialog {
    private final EditorWindow window;
    private final Batching batching;
    private final TextField quests;
    private final ComboBox<Batching.Player> player =
            new ComboBox<>(FXCollections.observableArrayList(Batching.Player.values()));
    private final TextField seed;
    private final TextField file;

    BatchDialog(EditorWindow window, Batching batching) {
        super(
                window.stage(),
                "Run an agent",
                "Makes up quests from one room to another, each with route instructions, and has an agent play them. A seed gives the same quests under every method.",
                "Run");
        this.window = window;
        this.batching = batching;
        quests = line("Quests", "100", "");
        player.setConverter(Widgets.shownAs(
                each -> each == Batching.Player.FOLLOWER ? "Follows the instructions" : "Walks at random"));
        player.setValue(Batching.Player.FOLLOWER);
        row("Agent", player);
        seed = line("Seed", "1", "");
        file = line("Results", batching.suggestedFile().toString(), "A CSV file");
        browse(
                file,
                owner -> Optional.ofNullable(new FileChooser().showSaveDialog(owner))
                        .map(File::toString));
    }

    @Override
    void accept() {
        if (file.getText().isBlank()) {
            throw new IllegalArgumentException("give the results a file");
        }
        batching.run(
                Numbers.parseWhole(quests.getText().strip()),
                player.getValue(),
                Numbers.parseWhole(seed.getText().strip()),
                Path.of(file.getText().strip()).toAbsolutePath(),
                window.conversation()::tell);
        window.conversation().tell(new Notices.News("The agent is playing…", false));
    }
}
