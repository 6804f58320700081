package dev.enfilade.ui;

import atlantafx.base.theme.Styles;
import dev.enfilade.editor.Playtest;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Keyword;
import dev.enfilade.play.Game;
import dev.enfilade.play.Outcome;
import dev.enfilade.story.Mission;
import dev.enfilade.story.Place;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;

/** The game beside the plan: its quest, its transcript and the prompt. */
final class PlayPane extends VBox {
    private static final int MOST_SHOWN = 120;

    private final Playtest playtest;
    private final ComboBox<Mission> missions = new ComboBox<>();
    private final VBox lines = new VBox();
    private final ScrollPane scroll = new ScrollPane(lines);
    private final TextField prompt = new TextField();
    private final FlowPane exits = new FlowPane(4, 4);
    private final Runnable afterCommand;
    private List<Playtest.Entry> shown = List.of();
    private boolean refreshing;

    PlayPane(Playtest playtest, Runnable afterCommand) {
        this.playtest = playtest;
        this.afterCommand = afterCommand;
        setId("play");
        missions.setConverter(Widgets.shownAs(Mission::name));
        missions.setAccessibleText("Quest");
        missions.getStyleClass().add(Styles.SMALL);
        missions.setOnAction(event -> {
            if (!refreshing && missions.getValue() != null) {
                String questId = missions.getValue().questId();
                Platform.runLater(() -> playtest.choose(questId));
            }
        });
        lines.setId("transcript");
        lines.heightProperty().addListener((property, old, height) -> scroll.setVvalue(1));
        scroll.setFitToWidth(true);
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
        VBox footer = new VBox(6, exits, prompt);
        footer.getStyleClass().add("play-footer");
        getChildren()
                .addAll(
                        Widgets.header(
                                Widgets.heading("Play"),
                                Widgets.spacer(),
                                missions,
                                Widgets.iconButton("mdi2c-content-copy", "Copy the transcript", this::copy),
                                Widgets.iconButton("mdi2r-restart", "Restart", playtest::restart)),
                        scroll,
                        footer);
        playtest.onChange(this::refresh);
        refresh();
    }

    void focusPrompt() {
        prompt.requestFocus();
    }

    private void play(String command) {
        if (!command.isBlank()) {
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
        if (!missions.getItems().equals(playtest.missions())) {
            missions.setItems(FXCollections.observableArrayList(playtest.missions()));
        }
        Mission playing = playtest.game().map(Game::mission).orElse(null);
        if (!Objects.equals(playing, missions.getValue())) {
            missions.setValue(playing);
        }
        refreshing = false;
        missions.setDisable(playtest.game().isEmpty());
        prompt.setDisable(playtest.game().isEmpty());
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
        String heading =
                playtest.game().map(game -> game.scene().place().heading()).orElse("");
        for (int i = 0; i < parts.size(); i++) {
            Text text = new Text(parts.get(i) + (i < parts.size() - 1 ? "\n" : ""));
            text.getStyleClass()
                    .add(parts.get(i).equals(heading) || parts.get(i).startsWith("***") ? "place" : "prose");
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
}
