package dev.enfilade.ui.panels;

import atlantafx.base.theme.Styles;
import dev.enfilade.editor.session.Playtest;
import dev.enfilade.editor.session.PromptHistory;
import dev.enfilade.game.engine.Completion;
import dev.enfilade.game.engine.Game;
import dev.enfilade.game.engine.Outcome;
import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.StoryQuest;
import dev.enfilade.plan.Direction;
import dev.enfilade.text.Keyword;
import dev.enfilade.ui.common.Widgets;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** The game beside the plan: its quest, its transcript and the prompt. */
public final class PlayPane extends VBox {
    private static final int MOST_SHOWN = 120;

    private final Playtest playtest;
    private final ComboBox<StoryQuest> quests = new ComboBox<>();
    private final VBox lines = new VBox();
    private final ScrollPane scroll = new ScrollPane(lines);
    private final TextField prompt = new TextField();
    private final FlowPane exits = new FlowPane(4, 4);
    private final PromptHistory history = new PromptHistory();
    private final Label suggestions = new Label();
    private final Button back =
            Widgets.iconButton(MaterialDesignS.STEP_BACKWARD, "Take back a command", () -> step(-1));
    private final Button forward = Widgets.iconButton(MaterialDesignS.STEP_FORWARD, "Play it again", () -> step(1));
    private final Runnable afterCommand;
    private List<Playtest.Entry> shown = List.of();
    private boolean refreshing;
    private boolean completes = true;

    public PlayPane(Playtest playtest, Runnable afterCommand) {
        this.playtest = playtest;
        this.afterCommand = afterCommand;
        setId("play");
        quests.setConverter(Widgets.shownAs(StoryQuest::name));
        quests.setAccessibleText("Quest");
        quests.getStyleClass().add(Styles.SMALL);
        quests.setOnAction(event -> {
            if (!refreshing && quests.getValue() != null) {
                String questId = quests.getValue().questId();
                Platform.runLater(() -> playtest.choose(questId));
            }
        });
        lines.setId("transcript");
        lines.heightProperty().addListener((property, old, height) -> scroll.setVvalue(1));
        scroll.setFitToWidth(true);
        scroll.setFocusTraversable(false);
        scroll.setOnMouseClicked(event -> prompt.requestFocus());
        scroll.setMinHeight(60);
        VBox.setVgrow(scroll, Priority.ALWAYS);
        exits.setId("exits");
        prompt.setId("prompt");
        prompt.setPromptText("go forward, turn left, north, look, help…");
        prompt.setAccessibleText("Command");
        prompt.setOnAction(event -> {
            play(prompt.getText());
            prompt.clear();
        });
        prompt.addEventFilter(KeyEvent.KEY_PRESSED, this::promptKey);
        prompt.textProperty().addListener((property, old, text) -> suggestions.setText(""));
        suggestions.getStyleClass().addAll(Styles.TEXT_MUTED, Styles.TEXT_SMALL);
        Widgets.showWhen(suggestions, suggestions.textProperty().isNotEmpty());
        back.setId("step-back");
        forward.setId("step-forward");
        HBox.setHgrow(prompt, Priority.ALWAYS);
        HBox line = new HBox(2, prompt, back, forward);
        line.setAlignment(Pos.CENTER_LEFT);
        VBox footer = new VBox(6, exits, suggestions, line);
        footer.getStyleClass().add("play-footer");
        getChildren()
                .addAll(
                        Widgets.header(
                                Widgets.heading("Game"),
                                Widgets.spacer(),
                                quests,
                                Widgets.iconButton(MaterialDesignC.CONTENT_COPY, "Copy the transcript", this::copy),
                                Widgets.iconButton(MaterialDesignR.RESTART, "Restart", playtest::restart)),
                        scroll,
                        footer);
        playtest.onChange(this::refresh);
        refresh();
    }

    public void focusPrompt() {
        prompt.requestFocus();
    }

    private void step(int by) {
        playtest.step(by);
        afterCommand.run();
    }

    /** Tab completes what has been begun, and in an empty prompt moves the focus as usual. */
    private void promptKey(KeyEvent event) {
        if (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN) {
            prompt.setText(history.recall(event.getCode() == KeyCode.UP ? -1 : 1));
        } else if (event.getCode() == KeyCode.TAB
                && completes
                && !prompt.getText().isBlank()) {
            List<String> found = playtest.game()
                    .map(game -> Completion.ofAll(game.scene()).of(prompt.getText()))
                    .orElse(List.of());
            if (!found.isEmpty()) {
                prompt.setText(Completion.shared(found));
            }
            suggestions.setText(found.size() > 1 ? found.stream().limit(12).collect(Collectors.joining(" · ")) : "");
        } else {
            return;
        }
        prompt.end();
        event.consume();
    }

    private void play(String command) {
        if (!command.isBlank()) {
            history.remember(command);
            playtest.play(command);
            afterCommand.run();
        }
    }

    private void copy() {
        String text = playtest.transcript().stream()
                .map(entry -> entry.voice() == Playtest.Voice.PLAYER ? "\n> " + entry.text() : entry.text())
                .collect(Collectors.joining("\n"));
        Widgets.copy(text);
    }

    private void refresh() {
        refreshing = true;
        if (!quests.getItems().equals(playtest.quests())) {
            quests.setItems(FXCollections.observableArrayList(playtest.quests()));
        }
        StoryQuest playing = playtest.game().map(Game::quest).orElse(null);
        StoryQuest listed = playtest.quests().stream()
                .filter(quest -> playing != null && Objects.equals(quest.questId(), playing.questId()))
                .findFirst()
                .orElse(null);
        if (!Objects.equals(listed, quests.getValue())) {
            quests.setValue(listed);
        }
        refreshing = false;
        quests.setDisable(playtest.game().isEmpty());
        prompt.setDisable(playtest.game().isEmpty());
        back.setDisable(!playtest.canStep(-1));
        forward.setDisable(!playtest.canStep(1));
        showTranscript();
        showExits();
    }

    private void showTranscript() {
        List<Playtest.Entry> all = playtest.transcript();
        List<Playtest.Entry> now = all.isEmpty()
                ? List.of(new Playtest.Entry(
                        Playtest.Voice.REVISION, "Draw a room or place an anchor, and the game begins here."))
                : List.copyOf(all.subList(Math.max(0, all.size() - MOST_SHOWN), all.size()));
        int same = 0;
        while (same < Math.min(now.size(), shown.size()) && now.get(same).equals(shown.get(same))) {
            same++;
        }
        lines.getChildren().remove(same, shown.size());
        now.stream().skip(same).map(this::paragraph).forEach(lines.getChildren()::add);
        shown = now;
    }

    private Node paragraph(Playtest.Entry entry) {
        TextFlow flow = new TextFlow();
        flow.getStyleClass().add(Keyword.of(entry.voice()));
        List<String> parts = (entry.voice() == Playtest.Voice.PLAYER ? "> " + entry.text() : entry.text())
                .lines()
                .toList();
        Set<String> headings = playtest.game().stream()
                .flatMap(game -> Stream.concat(Stream.of(game.state().place()), game.lastPlaces().stream())
                        .flatMap(id -> Stream.of(
                                game.scene().story().place(id).heading(),
                                game.scene().story().wording().say("dark.heading"))))
                .collect(Collectors.toSet());
        for (int i = 0; i < parts.size(); i++) {
            Text text = new Text(parts.get(i) + (i < parts.size() - 1 ? "\n" : ""));
            text.getStyleClass()
                    .add(headings.contains(parts.get(i)) || parts.get(i).startsWith("***") ? "place" : "prose");
            flow.getChildren().add(text);
        }
        return flow;
    }

    private void showExits() {
        List<Direction> ways = playtest.game().filter(game -> game.state().outcome() == Outcome.PLAYING).stream()
                .flatMap(game -> game.scene().exits().stream())
                .map(Place.Exit::direction)
                .toList();
        if (!ways.equals(exits.getUserData())) {
            exits.setUserData(ways);
            exits.getChildren().setAll(ways.stream().map(this::exitButton).toList());
        }
    }

    private Button exitButton(Direction direction) {
        Button button = new Button(direction.word());
        button.getStyleClass().addAll(Styles.SMALL, Styles.ROUNDED);
        button.setFocusTraversable(false);
        button.setOnAction(event -> play("go " + direction.word()));
        return button;
    }

    /** Only the text and the prompt: nothing that picks a quest, takes back a step or gives an exit away. */
    public static PlayPane forParticipant(Playtest playtest) {
        PlayPane pane = new PlayPane(playtest, () -> {});
        pane.getChildren().remove(0);
        pane.completes = false;
        Stream.of(pane.exits, pane.back, pane.forward).forEach(node -> {
            node.setVisible(false);
            node.setManaged(false);
        });
        return pane;
    }
}
