package dev.enfilade.ui.panels;

import atlantafx.base.theme.Styles;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.inform.SourceNameLookup;
import dev.enfilade.editor.inspector.Field;
import dev.enfilade.editor.inspector.InspectorFields;
import dev.enfilade.editor.session.Workspace;
import dev.enfilade.game.language.Wording;
import dev.enfilade.plan.Delimiter;
import dev.enfilade.plan.DelimiterType;
import dev.enfilade.text.RefusalException;
import dev.enfilade.ui.common.Widgets;
import java.util.List;
import java.util.Locale;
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
    private final Workspace workspace;
    private final SourceNameLookup sourceNames;
    private final Runnable leave;
    private final Label heading = Widgets.heading("");
    private final Label error = new Label();
    private final PropertySheet sheet = new PropertySheet();
    private List<FieldEditor> editors = List.of();
    private String subject = "";

    /**
     * An inspector that follows a workspace.
     *
     * @param leave gives the focus back when a text has been entered or abandoned
     */
    public Inspector(Workspace workspace, SourceNameLookup sourceNames, Runnable leave) {
        this.sourceNames = sourceNames;
        this.leave = leave;
        this.workspace = workspace;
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
            if (workspace.document().isPreviewing()) {
                soon.play();
            } else {
                refresh(false);
            }
        };
        workspace.document().onChange(follow);
        workspace.onAnalysis(follow);
        sourceNames.onChange(follow);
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
        Document document = workspace.document();
        List<Field> fields = InspectorFields.of(document, workspace.analysis(), sourceNames.found());
        String now = document.selectedIds().hashCode() + " " + document.level()
                + fields.stream().map(Field::name).toList();
        heading.setText(document.selection()
                .map(element -> element instanceof Delimiter line && line.type().equals(DelimiterType.WALL)
                        ? "Wall"
                        : element.kind().title())
                .orElse(
                        document.selected().isEmpty()
                                ? "Plan"
                                : document.selected().size() + " selected"));
        if (now.equals(subject)) {
            for (int i = 0; i < fields.size(); i++) {
                editors.get(i).show(fields.get(i), evenIfTyping);
            }
        } else {
            subject = now;
            error.setText("");
            editors = fields.stream()
                    .map(field -> new FieldEditor(field, (edited, value) -> apply(now, edited, value), leave))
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
            workspace
                    .document()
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
