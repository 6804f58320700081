package dev.enfilade.ui.dialogs;

import dev.enfilade.editor.document.Notices;
import dev.enfilade.editor.session.AgentBatch;
import dev.enfilade.text.Numbers;
import dev.enfilade.text.RefusalException;
import dev.enfilade.ui.common.FormDialog;
import dev.enfilade.ui.common.Widgets;
import dev.enfilade.ui.common.WindowContext;
import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import javafx.collections.FXCollections;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.stage.FileChooser;

/** Asks how many quests an agent should play and where the results go. */
public final class BatchDialog extends FormDialog {
    private final WindowContext context;
    private final AgentBatch agentBatch;
    private final TextField quests;
    private final ComboBox<AgentBatch.Player> player =
            new ComboBox<>(FXCollections.observableArrayList(AgentBatch.Player.values()));
    private final TextField seed;
    private final TextField file;

    public BatchDialog(WindowContext context, AgentBatch agentBatch) {
        super(
                context.actions().stage(),
                "Run an agent",
                "Makes up quests from one room to another, each with route instructions, and has an agent play them. A seed gives the same quests under every method.",
                "Run");
        this.context = context;
        this.agentBatch = agentBatch;
        quests = line("Quests", "100", "");
        player.setConverter(Widgets.shownAs(
                each -> each == AgentBatch.Player.FOLLOWER ? "Follows the instructions" : "Walks at random"));
        player.setValue(AgentBatch.Player.FOLLOWER);
        row("Agent", player);
        seed = line("Seed", "1", "");
        file = line("Results", agentBatch.suggestedFile().toString(), "A CSV file");
        browse(
                file,
                owner -> Optional.ofNullable(new FileChooser().showSaveDialog(owner))
                        .map(File::toString));
    }

    @Override
    protected void accept() {
        if (file.getText().isBlank()) {
            throw new RefusalException("give the results a file");
        }
        agentBatch.run(
                Numbers.parseWhole(quests.getText().strip()),
                player.getValue(),
                Numbers.parseWhole(seed.getText().strip()),
                Path.of(file.getText().strip()).toAbsolutePath());
        context.actions().reply(new Notices.News("The agent is playing…", false));
    }
}
