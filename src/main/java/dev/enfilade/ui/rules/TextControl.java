package dev.enfilade.ui.rules;

import dev.enfilade.editor.rules.Blank;
import dev.enfilade.editor.rules.RuleEdits;
import dev.enfilade.ui.common.Widgets;
import dev.enfilade.ui.common.WindowContext;
import java.util.List;
import javafx.application.Platform;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** A blank that is typed. Words apply as they are typed, and a number on Enter or on leaving it. */
final class TextControl<T> implements BlankControl<T> {
    private final WindowContext context;
    private final FormHost<T> host;
    private final TextInputControl text;
    private final HBox box = new HBox(1);
    private Blank.Text<T> blank;
    /** Whether the control and the form's subject are being made to agree, in either direction. */
    private boolean copying;

    private boolean touched;

    /**
     * A control for a blank.
     *
     * @param onward is run on Enter
     * @param suggested whether its first text is only a suggestion, which typing replaces
     */
    TextControl(WindowContext context, FormHost<T> host, Blank.Text<T> blank, boolean suggested, Runnable onward) {
        this.context = context;
        this.host = host;
        this.blank = blank;
        text = blank.form() == Blank.Form.PARAGRAPH ? paragraph() : line(blank.form());
        text.setText(blank.value());
        text.setPromptText(blank.prompt());
        text.setAccessibleText(blank.name());
        text.textProperty().addListener((property, old, typed) -> write());
        text.getProperties().put(Widgets.COMMIT, (Runnable) this::commitNumber);
        text.focusedProperty().addListener((property, was, focused) -> {
            commitNumber();
            context.document().closeStep();
            if (focused && suggested && !touched) {
                // Later, since the click that gave it the keyboard has yet to place the caret.
                Platform.runLater(this::selectSuggestion);
            }
        });
        text.addEventFilter(KeyEvent.KEY_PRESSED, event -> key(event, onward));
        box.getChildren().add(text);
        box.setAlignment(Pos.CENTER_LEFT);
        if (blank.form() == Blank.Form.FLAG) {
            box.getChildren().add(Widgets.iconButton(MaterialDesignC.CHEVRON_DOWN, "Flags in use", this::offerFlags));
        }
        if (blank.form() != Blank.Form.NUMBER) {
            HBox.setHgrow(text, Priority.ALWAYS);
            HBox.setHgrow(box, Priority.ALWAYS);
        }
    }

    private void selectSuggestion() {
        if (!touched) {
            text.selectAll();
        }
    }

    private static TextArea paragraph() {
        TextArea area = new TextArea();
        area.setWrapText(true);
        area.setPrefRowCount(2);
        area.setPrefColumnCount(10);
        area.getStyleClass().add("told");
        return area;
    }

    private static TextField line(Blank.Form form) {
        TextField field = new TextField();
        field.setPrefColumnCount(form == Blank.Form.NUMBER ? 4 : 8);
        return field;
    }

    private void key(KeyEvent event, Runnable onward) {
        if (event.getCode() == KeyCode.ENTER && event.isShiftDown() && text instanceof TextArea) {
            text.replaceSelection("\n");
        } else if (event.getCode() == KeyCode.ENTER) {
            commitNumber();
            onward.run();
        } else if (event.getCode() == KeyCode.TAB
                && text instanceof TextArea
                && !event.isControlDown()
                && !event.isShiftDown()) {
            // A text area moves the keyboard on for Ctrl+Tab, and would put a plain Tab in its text.
            text.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, false, true, false, false));
        } else {
            return;
        }
        event.consume();
    }

    private void write() {
        if (!copying && blank.form() != Blank.Form.NUMBER) {
            touched = true;
            copying = true;
            try {
                context.notices().attempt(() -> host.type(before -> blank.set().apply(before, text.getText())));
            } finally {
                copying = false;
            }
        }
    }

    private void commitNumber() {
        if (blank.form() == Blank.Form.NUMBER && !text.getText().equals(blank.value())) {
            String typed = text.getText();
            context.notices().attempt(() -> host.change(before -> blank.set().apply(before, typed)));
            text.setText(blank.value());
        }
    }

    private void offerFlags() {
        PickList.show(
                text,
                RuleEdits.flags(context.document().plan()).stream()
                        .map(flag -> new PickList.Item(flag, "", false, () -> text.setText(flag)))
                        .toList(),
                typed -> typed.isEmpty()
                        ? List.of()
                        : List.of(new PickList.Item(typed, "a new flag", false, () -> text.setText(typed))));
    }

    @Override
    public Node node() {
        return box;
    }

    @Override
    public void show(Blank<T> now) {
        String was = blank.value();
        blank = (Blank.Text<T>) now;
        if (!copying && !blank.value().equals(was)) {
            copying = true;
            text.setText(blank.value());
            text.end();
            copying = false;
        }
    }

    @Override
    public void ask() {
        text.requestFocus();
    }
}
