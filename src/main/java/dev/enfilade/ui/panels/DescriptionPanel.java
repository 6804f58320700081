package dev.enfilade.ui.panels;

import atlantafx.base.theme.Styles;
import dev.enfilade.editor.writing.Draft;
import dev.enfilade.editor.writing.Passage;
import dev.enfilade.editor.writing.Preview;
import dev.enfilade.editor.writing.SceneryEdits;
import dev.enfilade.editor.writing.Subject;
import dev.enfilade.plan.Plan;
import dev.enfilade.ui.common.Widgets;
import dev.enfilade.ui.common.WindowContext;
import java.util.List;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.geometry.Insets;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** A large editor for the texts of the selected element, beside what the player will read, and over what has no description yet. */
public final class DescriptionPanel extends Panel {
    /** Typing that stops for this long is one undo step. */
    private static final Duration PAUSE = Duration.seconds(3);

    /** More would crowd out the text. The rest are offered as these are used. */
    private static final int MOST_NOUNS = 12;

    private static final KeyCombination PREVIOUS = KeyCombination.keyCombination("Alt+Up");
    private static final KeyCombination NEXT = KeyCombination.keyCombination("Alt+Down");
    private static final KeyCombination NEXT_UNDESCRIBED = KeyCombination.keyCombination("Shortcut+Enter");
    private static final KeyCombination UNDO = KeyCombination.keyCombination("Shortcut+Z");
    private static final List<KeyCombination> REDO =
            List.of(KeyCombination.keyCombination("Shortcut+Shift+Z"), KeyCombination.keyCombination("Shortcut+Y"));

    private final WindowContext context;
    private final Draft draft;
    private final UndescribedList undescribed;
    private final Label name = new Label();
    private final Label where = Widgets.muted("");
    private final FlowPane passages = new FlowPane(2, 0);
    private final TextArea editor = new TextArea();
    private final FlowPane nouns = new FlowPane(2, 0);
    private final PreviewText preview = new PreviewText();
    private final PauseTransition pause = new PauseTransition(PAUSE);

    /** What the plan had when the editor last agreed with it. */
    private Optional<Draft.Page> shown = Optional.empty();

    /** Whether the editor and the plan are being made to agree, in either direction. */
    private boolean copying;

    public DescriptionPanel(WindowContext context) {
        super("Descriptions");
        this.context = context;
        this.draft = new Draft(context.document());
        this.undescribed = new UndescribedList(context, id -> go(() -> draft.describe(id)), this::nextUndescribed);
        name.setId("description-subject");
        name.getStyleClass().add("pane-heading");
        name.setMnemonicParsing(false);
        where.setMinWidth(0);
        where.setPrefWidth(0);
        where.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(where, Priority.ALWAYS);
        passages.setId("passages");
        setUpEditor();

        nouns.setId("nouns");
        nouns.managedProperty().bind(nouns.visibleProperty());
        VBox writing = new VBox(passages, editor, nouns, undescribed);
        VBox.setVgrow(editor, Priority.ALWAYS);
        VBox.setMargin(editor, new Insets(0, 8, 8, 8));
        HBox columns = new HBox(writing, preview);
        for (Region column : List.of(writing, preview)) {
            column.setMinSize(0, 0);
            column.setPrefSize(0, 0);
            HBox.setHgrow(column, Priority.ALWAYS);
        }
        VBox.setVgrow(columns, Priority.ALWAYS);
        VBox all = new VBox(
                Widgets.header(
                        name,
                        where,
                        step("previous-room", "Previous room", MaterialDesignC.CHEVRON_UP, PREVIOUS, false),
                        step("next-room", "Next room", MaterialDesignC.CHEVRON_DOWN, NEXT, true)),
                columns);
        all.setId("descriptions");
        all.addEventFilter(KeyEvent.KEY_PRESSED, this::key);
        setContent(all);

        context.document().onChange(this::show);
        context.live().onChange(this::show);
        onShowingChange(this::show);
        whileShowing(undescribed.subjects());
    }

    private void setUpEditor() {
        editor.setId("description-text");
        editor.setAccessibleText("Description");
        editor.setWrapText(true);
        editor.setMinHeight(60);
        editor.textProperty().addListener((property, old, typed) -> write(typed));
        editor.focusedProperty().addListener((property, was, focused) -> draft.endBurst());
        pause.setOnFinished(event -> {
            if (editor.isFocused()) {
                draft.endBurst();
            }
        });
    }

    private Button step(String id, String text, Ikon icon, KeyCombination keys, boolean forward) {
        Button button = Widgets.smallButton(text, () -> stepRoom(forward));
        button.setId(id);
        button.setGraphic(new FontIcon(icon));
        button.getStyleClass().add(Styles.FLAT);
        button.setFocusTraversable(false);
        button.setTooltip(Widgets.tooltip(keys.getDisplayText()));
        return button;
    }

    /** The plan's history stands in for the editor's own, so that there is only one. */
    private void key(KeyEvent event) {
        if (PREVIOUS.match(event) || NEXT.match(event)) {
            stepRoom(NEXT.match(event));
        } else if (NEXT_UNDESCRIBED.match(event)) {
            nextUndescribed();
        } else if (UNDO.match(event)) {
            travel(context.actions()::undo);
        } else if (REDO.stream().anyMatch(keys -> keys.match(event))) {
            travel(context.document()::redo);
        } else if (event.getCode() == KeyCode.ESCAPE && editor.isFocused()) {
            context.actions().focusCanvas();
        } else if (event.getCode() == KeyCode.TAB && editor.isFocused() && !event.isShiftDown()) {
            undescribed.focus();
        } else {
            return;
        }
        event.consume();
    }

    private void travel(Runnable throughHistory) {
        Plan before = context.document().plan();
        go(() -> {
            throughHistory.run();
            draft.turnToChangeSince(before);
        });
    }

    private void stepRoom(boolean forward) {
        go(() -> draft.stepRoom(forward, context.live().analysis()));
    }

    private void nextUndescribed() {
        go(() -> draft.stepUndescribed(undescribed.ofChosenSort()));
    }

    /** Turns to another page, shows its subject on the plan, and leaves the keyboard ready to write. */
    private void go(Runnable turn) {
        context.actions().perform(turn);
        show();
        draft.subject().ifPresent(element -> {
            context.state().reveal(element.box().centre());
            editor.requestFocus();
        });
    }

    private void write(String typed) {
        if (!copying) {
            copying = true;
            try {
                context.actions().perform(() -> draft.write(typed));
                shown = draft.page();
            } finally {
                copying = false;
            }
            pause.playFromStart();
        }
    }

    private void show() {
        if (copying || !isShowing()) {
            return;
        }
        Optional<Draft.Page> page = draft.page();
        if (!page.equals(shown)) {
            shown = page;
            copying = true;
            editor.setText(page.map(Draft.Page::text).orElse(""));
            editor.end();
            copying = false;
        }
        editor.setDisable(page.isEmpty());
        editor.setPromptText(page.map(found -> found.passage().purpose()).orElse(""));
        Optional<Subject> subject = draft.subject()
                .map(element -> Subject.of(element, context.live().analysis()));
        name.setText(subject.map(Subject::name).orElse("Nothing to describe is selected"));
        where.setText(subject.map(Subject::where).orElse(""));
        showPassages(draft.subject().map(Passage::of).orElse(List.of()));
        showNouns(page.map(found -> SceneryEdits.nouns(found, context.live().narration()))
                .orElse(List.of()));
        undescribed.mark(page.map(Draft.Page::id).orElse(""));
        preview.show(
                page.map(found -> Preview.of(context.live().narration(), found.id(), found.passage()))
                        .orElse(
                                List.of(
                                        new Preview.Line(
                                                Preview.Voice.REMARK,
                                                "Click a room, an anchor, a thing, a door, a window or stairs on the plan, or pick one from the list."))));
    }

    private void showNouns(List<String> offered) {
        nouns.setVisible(!offered.isEmpty());
        if (!offered.equals(nouns.getUserData())) {
            nouns.setUserData(offered);
            nouns.getChildren().setAll(Widgets.muted("Describe:"));
            offered.stream().limit(MOST_NOUNS).map(this::nounLink).forEach(nouns.getChildren()::add);
        }
    }

    private Hyperlink nounLink(String noun) {
        Hyperlink link = new Hyperlink(noun);
        link.setFocusTraversable(false);
        link.setAccessibleHelp("Makes it scenery, with a description of its own");
        link.setOnAction(event -> draft.page()
                .ifPresent(page -> go(() -> draft.describe(
                        SceneryEdits.add(context.document(), context.live().analysis(), page.id(), noun)))));
        return link;
    }

    private void showPassages(List<Passage> offered) {
        if (!offered.equals(passages.getUserData())) {
            passages.setUserData(offered);
            passages.getChildren().setAll(offered.stream().map(this::tab).toList());
        }
        for (int i = 0; i < offered.size(); i++) {
            ((ToggleButton) passages.getChildren().get(i))
                    .setSelected(offered.get(i) == shown.orElseThrow().passage());
        }
    }

    private ToggleButton tab(Passage passage) {
        ToggleButton tab = new ToggleButton(passage.title());
        tab.getStyleClass().addAll("overlay-toggle", Styles.SMALL);
        tab.setTooltip(Widgets.tooltip(passage.purpose()));
        tab.setOnAction(event -> go(() -> draft.turnTo(passage)));
        return tab;
    }
}
