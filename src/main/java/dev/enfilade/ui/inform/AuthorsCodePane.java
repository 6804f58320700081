package dev.enfilade.ui.inform;

import atlantafx.base.theme.Styles;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.inform.AuthorsCode;
import dev.enfilade.editor.inform.DifferingLines;
import dev.enfilade.editor.inform.LastExport;
import dev.enfilade.formats.inform.StaleName;
import dev.enfilade.ui.common.Widgets;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.text.TextAlignment;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;

/** The editor of the author's own part. If the export's text conflicts with it, that is shown under it until the author chooses. */
final class AuthorsCodePane extends VBox {
    private final Document document;
    private final LastExport lastExport;
    private final InformEditor editor = new InformEditor();
    private final InformEditor rival = new InformEditor();
    private final Label conflict = new Label();
    private final VBox choice;
    private int generation = -1;
    private boolean loading;

    AuthorsCodePane(Document document, LastExport lastExport) {
        this.document = document;
        this.lastExport = lastExport;
        editor.setId("own-code");
        editor.setAccessibleText("Your part of the Inform 7 source");
        Label invitation = Widgets.muted(
                "Write any Inform 7 here. It is saved with the plan, and exported as Volume 5.\nCtrl+Space completes the name of a place or a thing.");
        invitation.getStyleClass().add("invitation");
        invitation.setMouseTransparent(true);
        invitation.setTextAlignment(TextAlignment.CENTER);
        editor.setPlaceholder(invitation);
        editor.plainTextChanges().subscribe(change -> {
            if (!loading) {
                lastExport.code().type(editor.getText());
            }
        });
        Label where = new Label(
                "This part runs only in Inform. It does nothing in the play pane or on a published web page.",
                new FontIcon(MaterialDesignI.INFORMATION_OUTLINE));
        where.setId("only-in-inform");
        where.setWrapText(true);
        where.setMinHeight(USE_PREF_SIZE);
        where.setMaxWidth(Double.MAX_VALUE);

        rival.setId("rival-code");
        rival.setAccessibleText("Your part as the export has it");
        rival.setEditable(false);
        conflict.setWrapText(true);
        conflict.setMinHeight(USE_PREF_SIZE);
        VBox question = new VBox(
                6,
                conflict,
                new FlowPane(
                        6,
                        6,
                        button("Keep both", AuthorsCode.Choice.KEEP_BOTH),
                        button("Keep the one above", AuthorsCode.Choice.KEEP_PLANS),
                        button("Take the one below", AuthorsCode.Choice.TAKE_EXPORTS)));
        question.getStyleClass().add("notice");
        question.setMinHeight(USE_PREF_SIZE);
        choice = new VBox(question, scrolled(rival));
        choice.setId("code-conflict");
        choice.managedProperty().bind(choice.visibleProperty());
        setVgrow(choice, Priority.ALWAYS);
        getChildren().addAll(where, scrolled(editor), choice);

        Widgets.follow(document, this::load);
        lastExport.onChange(this::show);
        show();
    }

    private static Node scrolled(InformEditor area) {
        VirtualizedScrollPane<InformEditor> pane = new VirtualizedScrollPane<>(area);
        pane.setPrefHeight(0);
        setVgrow(pane, Priority.ALWAYS);
        return pane;
    }

    private Button button(String name, AuthorsCode.Choice chosen) {
        Button button = new Button(name);
        button.getStyleClass().add(Styles.SMALL);
        button.setOnAction(event -> {
            lastExport.code().choose(chosen);
            editor.requestFocus();
        });
        return button;
    }

    InformEditor editor() {
        return editor;
    }

    /** Shows text that has come from elsewhere. That can be undone here, unless it came with another plan. */
    private void load() {
        String text = lastExport.code().text();
        boolean opened = generation != document.generation();
        generation = document.generation();
        if (!text.equals(editor.getText())) {
            int caret = opened ? 0 : editor.getCaretPosition();
            boolean wasEmpty = editor.getLength() == 0;
            loading = true;
            editor.getUndoManager().preventMerge();
            editor.replaceText(text);
            editor.getUndoManager().preventMerge();
            loading = false;
            editor.moveTo(Math.min(caret, editor.getLength()));
            opened |= wasEmpty;
        }
        if (opened) {
            editor.getUndoManager().forgetHistory();
        }
    }

    private void show() {
        lastExport.source().get().ifPresent(source -> {
            editor.setFirstLine(source.firstOwnLine());
            editor.setNames(
                    source.names().all(),
                    source.staleNames().stream().map(StaleName::name).toList());
            rival.setFirstLine(source.firstOwnLine());
            rival.setNames(source.names().all(), List.of());
        });
        Optional<String> other = lastExport.code().rival();
        choice.setVisible(other.isPresent());
        other.filter(text -> !text.equals(rival.getText())).ifPresent(rival::replaceText);
        DifferingLines differing =
                other.map(text -> DifferingLines.of(editor.getText(), text)).orElse(DifferingLines.NONE);
        editor.markDiffering(differing.ours());
        rival.markDiffering(differing.theirs());
        lastExport
                .target()
                .ifPresent(
                        export -> conflict.setText(
                                "Your part has changed both here and in " + export.getFileName()
                                        + ", whose text is below. The lines that differ are shaded. Exporting changes neither until you choose."));
    }
}
