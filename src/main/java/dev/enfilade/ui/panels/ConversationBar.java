package dev.enfilade.ui.panels;

import atlantafx.base.theme.Styles;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.document.Notices;
import dev.enfilade.editor.session.SuggestionModel;
import dev.enfilade.editor.tools.Workspace;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import dev.enfilade.ui.common.Widgets;
import dev.enfilade.ui.common.WindowContext;
import java.util.Locale;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;

/** The text field under the canvas where the designer says, in a sentence, what a room is and what should be in it. */
public final class ConversationBar extends VBox {
    private final TextField sentence = new TextField();
    private final Label reply = new Label();
    private final Document document;
    /** The plan that the reply is true of. */
    private Plan subject = Plan.EMPTY;

    public ConversationBar(WindowContext context, SuggestionModel suggestions) {
        setId("conversation");
        document = context.document();
        sentence.setId("conversation-line");
        sentence.getStyleClass().add(Styles.SMALL);
        sentence.setAccessibleText("Say something about the selected room");
        Widgets.follow(
                document,
                () -> sentence.setPromptText((document.selection().orElse(null) instanceof Room room
                                ? "Say something about " + room.label()
                                : "Select a room, and say")
                        + ": “this is an office”, “add three desks”…"));
        sentence.setOnAction(event -> {
            String said = sentence.getText();
            if (said.strip().equalsIgnoreCase("undo")) {
                sentence.clear();
                String step = document.undoName()
                        .map(name -> "Undone: " + name.toLowerCase(Locale.ROOT) + ".")
                        .orElse("There is nothing to undo.");
                context.actions().undo();
                tell(new Notices.News(step, false));
            } else if (!said.isBlank()) {
                context.actions()
                        .perform(() -> suggestions.say(said, news -> {
                            tell(news);
                            if (!news.refusal() && sentence.getText().equals(said)) {
                                sentence.clear();
                            }
                        }));
            }
        });
        sentence.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                reply.setText("");
                context.actions().focusCanvas();
            }
        });
        sentence.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.Z
                    && event.isShortcutDown()
                    && sentence.getText().isEmpty()) {
                context.actions().perform(event.isShiftDown() ? document::redo : context.actions()::undo);
                event.consume();
            }
        });
        document.onChange(() -> {
            if (!document.isPreviewing() && !document.plan().equals(subject)) {
                reply.setText("");
            }
        });
        reply.setId("conversation-reply");
        reply.setWrapText(true);
        reply.setMnemonicParsing(false);
        reply.setMinHeight(USE_PREF_SIZE);
        reply.setOnMouseClicked(event -> reply.setText(""));
        Widgets.showWhen(reply, reply.textProperty().isNotEmpty());
        Widgets.showWhen(
                sentence,
                context.state()
                        .workspace
                        .isEqualTo(Workspace.SIMULATE)
                        .and(context.state().canvasOnly.not()));
        Widgets.showWhen(this, sentence.visibleProperty().or(reply.visibleProperty()));
        setMinHeight(USE_PREF_SIZE);
        getChildren().addAll(sentence, reply);
    }

    public void tell(Notices.News news) {
        subject = document.plan();
        reply.setText(news.text());
        reply.pseudoClassStateChanged(Styles.STATE_DANGER, news.refusal());
    }

    public void focus() {
        sentence.requestFocus();
    }
}
