package dev.enfilade.ui.panels;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.enfilade.editor.document.BackgroundLane;
import dev.enfilade.editor.session.Workspace;
import dev.enfilade.game.engine.TranscriptReplay;
import dev.enfilade.game.story.Story;
import dev.enfilade.plan.Quest;
import dev.enfilade.plan.quest.TranscriptEntry;
import dev.enfilade.ui.common.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.Tab;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The accepted transcript of the quest being played, with what the plan's edits have changed in it. */
public final class TranscriptTab extends Tab {
    private record Line(String text, String style) {}

    private final Workspace workspace;
    private final BackgroundLane background;
    private final Label summary = new Label();
    private final Button accept = new Button("Accept this playthrough");
    private final Button update = new Button("Accept the new text");
    private final ListView<Line> lines = new ListView<>();

    public TranscriptTab(Workspace workspace) {
        super("Transcript");
        this.workspace = workspace;
        this.background = workspace.background();
        summary.setId("transcript-summary");
        accept.setOnAction(event ->
                workspace.notices().attempt(() -> keep(workspace.playtest().playthrough())));
        Stream.of(accept, update).forEach(button -> {
            button.getStyleClass().add(Styles.SMALL);
            button.setMinWidth(Button.USE_PREF_SIZE);
        });
        update.managedProperty().bind(update.visibleProperty());
        lines.setId("replay");
        lines.setAccessibleText("Accepted transcript");
        lines.getStyleClass().add(Tweaks.EDGE_TO_EDGE);
        lines.setCellFactory(Widgets.cells(line -> "", line -> {
            Label label = new Label(line.text);
            label.getStyleClass().add(line.style);
            return label;
        }));
        VBox.setVgrow(lines, Priority.ALWAYS);
        setContent(new VBox(Widgets.header(summary, Widgets.spacer(), update, accept), lines));
        workspace.playtest().onChange(this::refresh);
        setOnSelectionChanged(event -> refresh());
    }

    private Optional<Quest> quest() {
        return workspace
                .document()
                .plan()
                .find(Quest.class, workspace.playtest().questId());
    }

    private void keep(List<TranscriptEntry> transcript) {
        quest().ifPresent(quest ->
                workspace.document().edit("Accept transcript", plan -> plan.with(quest.withAccepted(transcript))));
    }

    private void refresh() {
        if (isSelected()) {
            Story story = workspace.narration().story();
            Optional<Quest> quest = quest().filter(found -> !found.accepted().isEmpty());
            background.submit(
                    work -> quest.flatMap(found -> story.quest(found.id())
                            .map(storyQuest -> TranscriptReplay.of(story, storyQuest, found.accepted()))),
                    this::show);
        }
    }

    private void show(Optional<TranscriptReplay> replay) {
        int changes = replay.map(found -> found.changes().size()).orElse(0);
        summary.setText(
                replay.isEmpty()
                        ? "Play a quest and accept the playthrough, to be shown what later edits change in it."
                        : changes == 0
                                ? "It reads as it was accepted."
                                : changes + (changes == 1 ? " reply has" : " replies have") + " changed.");
        update.setVisible(changes > 0);
        update.setOnAction(event -> replay.map(TranscriptReplay::now).ifPresent(this::keep));
        List<Line> all = new ArrayList<>();
        replay.ifPresent(found -> IntStream.range(0, found.now().size()).forEach(i -> {
            all.add(new Line(
                    i == 0 ? "(the opening)" : "> " + found.now().get(i).command(), Styles.TEXT_MUTED));
            found.lost(i).forEach(line -> all.add(new Line("− " + line, Styles.DANGER)));
            found.gained(i).forEach(line -> all.add(new Line("+ " + line, Styles.SUCCESS)));
        }));
        if (!all.equals(lines.getItems())) {
            lines.getItems().setAll(all);
        }
    }
}
