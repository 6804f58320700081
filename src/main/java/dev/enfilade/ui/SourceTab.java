package dev.enfilade.ui;

import atlantafx.base.theme.Tweaks;
import dev.enfilade.editor.Background;
import dev.enfilade.editor.Workspace;
import dev.enfilade.formats.inform.InformWriter;
import dev.enfilade.story.Story;
import javafx.animation.PauseTransition;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.Tab;
import javafx.scene.input.KeyCode;
import javafx.util.Duration;

/** The Inform 7 source of the game being played, kept up to date while it is in view. */
final class SourceTab extends Tab {
    private final Workspace workspace;
    private final Background background;
    private final ListView<String> lines = new ListView<>();
    private final PauseTransition settle = new PauseTransition(Duration.millis(150));

    SourceTab(Workspace workspace) {
        super("Inform 7 source");
        this.workspace = workspace;
        this.background = workspace.background();
        lines.setId("source");
        lines.setAccessibleText("Inform 7 source");
        lines.getStyleClass().add(Tweaks.EDGE_TO_EDGE);
        lines.setPlaceholder(new Label("The source appears once the plan has a room."));
        lines.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        lines.setOnKeyPressed(event -> {
            if (event.isShortcutDown() && event.getCode() == KeyCode.C) {
                Widgets.copy(String.join("\n", lines.getSelectionModel().getSelectedItems()));
                event.consume();
            }
        });
        setContent(lines);
        settle.setOnFinished(event -> refresh());
        workspace.playtest().onChange(settle::playFromStart);
        setOnSelectionChanged(event -> refresh());
    }

    private void refresh() {
        if (isSelected()) {
            Story story = workspace.narration().story();
            String questId = workspace.playtest().questId();
            background.submit(
                    work -> story.mission(questId)
                            .map(mission -> InformWriter.write(story, mission))
                            .orElse("")
                            .lines()
                            .toList(),
                    source -> {
                        if (!source.equals(lines.getItems())) {
                            lines.getItems().setAll(source);
                        }
                    });
        }
    }
}
