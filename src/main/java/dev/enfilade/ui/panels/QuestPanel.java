package dev.enfilade.ui.panels;

import atlantafx.base.theme.Styles;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.session.Playtest;
import dev.enfilade.editor.tools.QuestEdits;
import dev.enfilade.game.narration.QuestResolver;
import dev.enfilade.plan.Quest;
import dev.enfilade.plan.quest.Fire;
import dev.enfilade.plan.quest.Goal;
import dev.enfilade.plan.quest.QuestConditions;
import dev.enfilade.text.Keyword;
import dev.enfilade.ui.common.Widgets;
import dev.enfilade.ui.common.WindowContext;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** A quest's goals, ways to fail and fire, which are picked on the canvas. */
public final class QuestPanel extends Panel {
    private final WindowContext context;
    private final Playtest playtest;
    private final ComboBox<Quest> quests = new ComboBox<>();
    private final HBox buttons = new HBox(6);
    private final VBox rows = new VBox(4);
    private @Nullable String questId;
    private @Nullable String played;
    private List<Object> shown = List.of();
    private boolean refreshing;

    public QuestPanel(WindowContext context, Playtest playtest) {
        super("Quest");
        this.context = context;
        this.playtest = playtest;
        comeForwardWith(context.state().tools.quest);
        quests.setConverter(Widgets.shownAs(Quest::label));
        quests.setAccessibleText("Quest to edit");
        quests.getStyleClass().add(Styles.SMALL);
        quests.setMinWidth(60);
        quests.setOnAction(event -> {
            if (!refreshing && quests.getValue() != null) {
                String id = quests.getValue().id();
                Platform.runLater(() -> {
                    playtest.choose(id);
                    context.document().select(id);
                });
            }
        });
        buttons.getChildren()
                .addAll(
                        adding("Add a goal", QuestEdits.Column.GOALS),
                        adding("Add a way to fail", QuestEdits.Column.FAILURES),
                        Widgets.smallButton("Fire…", () -> context.actions().pick(edits().pickingFire())),
                        Widgets.smallButton("Start…", () -> context.actions().pick(edits().pickingStart())),
                        Widgets.smallButton("Settings", this::showSettings));
        buttons.setAlignment(Pos.CENTER_LEFT);
        rows.setId("quest-rows");
        ScrollPane scroll = new ScrollPane(rows);
        scroll.setFitToWidth(true);
        VBox.setVgrow(scroll, Priority.ALWAYS);
        setContent(new VBox(
                Widgets.header(
                        quests,
                        buttons,
                        Widgets.spacer(),
                        Widgets.iconButton(
                                MaterialDesignP.PLUS,
                                "New quest",
                                () -> context.actions().pick(context.state().tools.quest))),
                scroll));
        context.document().onChange(this::refresh);
        playtest.onChange(this::refresh);
        onShowingChange(this::refresh);
    }

    private QuestEdits edits() {
        return new QuestEdits(
                context.document(),
                context.live(),
                questId,
                () -> context.state().tool.set(context.state().tools.select));
    }

    private void showSettings() {
        Optional.ofNullable(questId).ifPresentOrElse(context.document()::select, context.document()::clearSelection);
        context.actions().focusInspector();
    }

    private MenuButton adding(String title, QuestEdits.Column column) {
        MenuButton menu = new MenuButton(title);
        menu.setId("add-" + Keyword.of(column));
        menu.getStyleClass().add(Styles.SMALL);
        menu.setMinWidth(Region.USE_PREF_SIZE);
        for (Goal.Verb verb : Goal.Verb.values()) {
            String text = switch (verb) {
                case REACH -> "Reach a place…";
                case TAKE -> "Take a thing…";
                case PUT -> "Put a thing somewhere…";
                case OPEN -> "Open a door, a container or locked stairs…";
                case READ -> "Read something…";
            };
            menu.getItems().add(Widgets.item(text, "", () -> context.actions().pick(edits().picking(column, verb))));
        }
        menu.getItems()
                .add(
                        1,
                        Widgets.item(
                                "Get out of doors",
                                "",
                                () -> context.actions().perform(() -> edits().add(column, Goal.reach(null)))));
        return menu;
    }

    /** It shows the quest that was last selected or chosen for play. */
    private void refresh() {
        Document document = context.document();
        String playing = playtest.questId().orElse(null);
        if (!Objects.equals(played, playing)) {
            played = playing;
            questId = played == null
                            || context.live()
                                    .narration()
                                    .story()
                                    .flawOf(questId)
                                    .isPresent()
                    ? questId
                    : played;
        }
        document.selection().filter(Quest.class::isInstance).ifPresent(quest -> questId = quest.id());
        if (!isShowing() || document.isPreviewing()) {
            return;
        }
        Optional<Quest> quest = document.plan()
                .find(Quest.class, questId)
                .or(() -> document.quests().stream().findFirst());
        questId = quest.map(Quest::id).orElse(null);
        refreshing = true;
        if (!quests.getItems().equals(document.quests())) {
            quests.setItems(FXCollections.observableArrayList(document.quests()));
        }
        quests.setValue(quest.orElse(null));
        refreshing = false;
        quests.setDisable(quest.isEmpty());
        buttons.setDisable(quest.isEmpty());
        showRows(quest.map(Quest::conditions));
    }

    /** Rows are made anew only when they come, go or say something else, so that typing in one keeps its focus. */
    private void showRows(Optional<QuestConditions> found) {
        QuestConditions conditions = found.orElse(QuestConditions.NONE);
        QuestResolver quests = new QuestResolver(
                context.live().analysis(), context.live().narration().story());
        List<String> tasks = Stream.concat(conditions.goals().stream(), conditions.failures().stream())
                .map(quests::describe)
                .toList();
        List<Object> now = List.of(
                Optional.ofNullable(questId),
                tasks,
                conditions.goals().size(),
                conditions.inOrder(),
                Optional.ofNullable(conditions.fire()));
        if (!now.equals(shown)) {
            shown = now;
            rows.getChildren().clear();
            if (conditions.goals().isEmpty()) {
                rows.getChildren()
                        .add(Widgets.muted(
                                found.isEmpty()
                                        ? "There is no quest yet. With the Quest tool (Q), press where the player starts."
                                        : "It has no goal, so it cannot be won. Add one, and pick it on the plan."));
            }
            for (int i = 0; i < tasks.size(); i++) {
                boolean goal = i < conditions.goals().size();
                rows.getChildren()
                        .add(new GoalRow(
                                context,
                                edits(),
                                goal ? QuestEdits.Column.GOALS : QuestEdits.Column.FAILURES,
                                goal ? i : i - conditions.goals().size(),
                                tasks.get(i),
                                conditions));
            }
            Optional.ofNullable(conditions.fire()).map(this::fireRow).ifPresent(rows.getChildren()::add);
        }
        rows.getChildren().stream().filter(GoalRow.class::isInstance).forEach(row -> ((GoalRow) row).show(conditions));
    }

    private Node fireRow(Fire fire) {
        Hyperlink text = new Hyperlink(
                "A fire breaks out " + (fire.begins() == 0 ? "at the start" : "after turn " + fire.begins())
                        + ", and spreads " + (fire.pace() == 1 ? "every turn" : "every " + fire.pace() + " turns")
                        + "; a closed door holds it for " + fire.doorPace() + ".",
                new FontIcon(MaterialDesignF.FIRE));
        text.setOnAction(event -> showSettings());
        HBox row = new HBox(
                6,
                text,
                Widgets.spacer(),
                Widgets.iconButton(
                        MaterialDesignC.CLOSE,
                        "Remove the fire",
                        () -> context.actions().perform(edits()::removeFire)));
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }
}
