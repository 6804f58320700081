package dev.enfilade.ui.panels;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.enfilade.editor.document.Derived;
import dev.enfilade.editor.session.Playtest;
import dev.enfilade.game.engine.TranscriptReplay;
import dev.enfilade.game.hints.Hints;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.game.story.Story;
import dev.enfilade.plan.Quest;
import dev.enfilade.plan.quest.TranscriptEntry;
import dev.enfilade.ui.common.Widgets;
import dev.enfilade.ui.common.WindowContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The accepted transcript of the quest being played, with what the plan's edits have changed in it. */
public final class TranscriptPanel extends Panel {
    private record Line(String text, String style) {}

    private record Input(Narration narration, Optional<Quest> quest) {}

    private final WindowContext context;
    private final Playtest playtest;
    private final Label summary = new Label();
    private final Button accept = new Button("Accept this playthrough");
    private final Button update = new Button("Accept the new text");
    private final ListView<Line> lines = new ListView<>();

    public TranscriptPanel(WindowContext context, Playtest playtest) {
        super("Transcript");
        Widgets.follow(
                context.document(), () -> setIdle(context.document().quests().isEmpty()));
        this.context = context;
        this.playtest = playtest;
        summary.setId("transcript-summary");
        accept.setOnAction(event -> context.notices().attempt(() -> keep(playtest.playthrough())));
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
        Derived<Optional<TranscriptReplay>> replay = context.scheduler()
                .<Optional<TranscriptReplay>>derived(Optional.empty())
                .follow(() -> new Input(context.live().narration(), quest()), (input, work) -> replay(input));
        replay.onChange(() -> show(replay.get()));
        whileShowing(replay);
        playtest.onChange(replay::refresh);
    }

    private Optional<Quest> quest() {
        return context.document().plan().find(Quest.class, playtest.questId().orElse(null));
    }

    private void keep(List<TranscriptEntry> transcript) {
        quest().ifPresent(quest ->
                context.document().edit("Accept transcript", plan -> plan.with(quest.withAccepted(transcript))));
    }

    private static Optional<TranscriptReplay> replay(Input input) {
        Story story = input.narration.story();
        return input.quest
                .filter(quest -> !quest.accepted().isEmpty())
                .flatMap(quest -> story.quest(quest.id())
                        .map(storyQuest -> TranscriptReplay.of(
                                story, storyQuest, quest.accepted(), Hints.onDemand(story, storyQuest))));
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
