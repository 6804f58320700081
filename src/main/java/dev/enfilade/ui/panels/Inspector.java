package dev.enfilade.ui.panels;

import atlantafx.base.theme.Styles;
import dev.enfilade.editor.document.Derived;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.inspector.Field;
import dev.enfilade.editor.inspector.InspectorFields;
import dev.enfilade.game.language.Wording;
import dev.enfilade.text.RefusalException;
import dev.enfilade.ui.common.Widgets;
import dev.enfilade.ui.common.WindowContext;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javafx.animation.PauseTransition;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextInputControl;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.controlsfx.control.PropertySheet;

/** Edits the selection, or the plan's own settings, in a property sheet. */
public final class Inspector extends VBox {
    private final WindowContext context;
    private final Label heading = Widgets.heading("");
    private final Label error = new Label();
    private final PropertySheet sheet = new PropertySheet();
    private List<FieldEditor> editors = List.of();
    private String subject = "";
    private Map<String, String> sourceNames = Map.of();

    /**
     * An inspector that follows the selection.
     *
     * @param lookedUp what the Inform 7 source calls the selected element, by its id
     */
    public Inspector(WindowContext context, Derived<Map<String, String>> lookedUp) {
        this.context = context;
        setId("inspector");
        sheet.setModeSwitcherVisible(false);
        sheet.setSearchBoxVisible(false);
        sheet.setPropertyEditorFactory(item -> (FieldEditor) item);
        sheet.setMinHeight(60);
        error.setId("inspector-error");
        error.getStyleClass().add(Styles.DANGER);
        error.setWrapText(true);
        error.setMinHeight(USE_PREF_SIZE);
        Widgets.showWhen(error, error.textProperty().isNotEmpty());
        VBox.setVgrow(sheet, Priority.ALWAYS);
        getChildren().addAll(Widgets.header(heading), sheet, error);
        // During a drag, a few times a second is as much as anyone can read.
        PauseTransition soon = new PauseTransition(Duration.millis(200));
        soon.setOnFinished(event -> refresh(false));
        Runnable follow = () -> {
            if (context.document().isPreviewing()) {
                soon.play();
            } else {
                refresh(false);
            }
        };
        context.document().onChange(follow);
        context.live().onChange(follow);
        lookedUp.onChange(() -> {
            if (!sourceNames.equals(lookedUp.get())) {
                sourceNames = lookedUp.get();
                follow.run();
            }
        });
        refresh(true);
    }

    /** Applies text that has been typed and not yet entered. */
    public void flush() {
        editors.forEach(FieldEditor::flush);
    }

    public void focusFirstField() {
        Node first = editors.get(0).getEditor();
        first.requestFocus();
        if (first instanceof TextInputControl text) {
            text.selectAll();
        }
    }

    private void refresh(boolean evenIfTyping) {
        Document document = context.document();
        List<Field> fields = InspectorFields.of(document, context.live().analysis(), sourceNames);
        String now = document.selectedIds().hashCode() + " " + document.level() + document.pickedWall()
                + fields.stream().map(Field::name).toList();
        heading.setText(InspectorFields.heading(document, context.live().analysis()));
        if (now.equals(subject)) {
            for (int i = 0; i < fields.size(); i++) {
                editors.get(i).show(fields.get(i), evenIfTyping);
            }
        } else {
            subject = now;
            error.setText("");
            editors = fields.stream()
                    .map(field -> new FieldEditor(
                            field, (edited, value) -> apply(now, edited, value), context.actions()::focusCanvas))
                    .toList();
            sheet.getItems().setAll(editors);
        }
    }

    private void apply(String of, Field field, String value) {
        if (!of.equals(subject)) {
            return;
        }
        boolean choosing =
                editors.stream().anyMatch(editor -> editor.getEditor() instanceof ComboBox<?> box && box.isFocused());
        try {
            context.document()
                    .edit(
                            "Change " + field.name().toLowerCase(Locale.ROOT).replaceAll(" \\(.*", ""),
                            plan -> field.set().apply(plan, value));
            error.setText("");
        } catch (RefusalException e) {
            error.setText(Wording.capitalised(String.valueOf(e.getMessage())) + ".");
        }
        refresh(true);
        if (choosing && !of.equals(subject)) {
            sheet.applyCss();
            editors.stream()
                    .filter(editor -> editor.getName().equals(field.name()))
                    .forEach(editor -> editor.getEditor().requestFocus());
        }
    }
}
