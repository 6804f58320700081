package dev.enfilade.ui.dialogs;

import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.rules.VerbEdits;
import dev.enfilade.plan.settings.CustomVerb;
import dev.enfilade.ui.common.FormDialog;
import dev.enfilade.ui.common.Widgets;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.collections.FXCollections;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.stage.Window;

/** Adds a verb of the designer's own, or changes one. */
public final class VerbDialog extends FormDialog {
    private final Document document;
    private final Optional<CustomVerb> old;
    private final Consumer<String> saved;
    private final TextField words;
    private final ComboBox<VerbEdits.Shape> shape =
            new ComboBox<>(FXCollections.observableArrayList(VerbEdits.Shape.values()));
    private final TextField reply;

    private VerbDialog(
            Window owner, Document document, Optional<CustomVerb> old, String typed, Consumer<String> saved) {
        super(
                owner,
                old.isPresent() ? "Change a verb" : "New verb",
                "Type the verb as a player would, with commas between its synonyms. It gives the usual reply wherever no rule says otherwise.",
                old.isPresent() ? "Change" : "Add");
        this.document = document;
        this.old = old;
        this.saved = saved;
        words = line("Verb", typed, "polish, shine, buff up");
        shape.setId("dialog-done-to");
        shape.setConverter(Widgets.shownAs(VerbEdits.Shape::title));
        shape.setValue(old.map(VerbEdits.Shape::of).orElse(VerbEdits.Shape.THING));
        row("Done to", shape);
        reply = line(
                "Usual reply",
                old.filter(verb -> !verb.reply().equals(VerbEdits.usualReply(verb.phrases())))
                        .map(CustomVerb::reply)
                        .orElse(""),
                "");
        reply.promptTextProperty()
                .bind(Bindings.createStringBinding(
                        () -> VerbEdits.usualReply(phrases()), words.textProperty(), shape.valueProperty()));
        Label understood = row("The player types", Widgets.muted(""));
        understood.setPrefWidth(380);
        understood
                .textProperty()
                .bind(Bindings.createStringBinding(this::phrases, words.textProperty(), shape.valueProperty()));
    }

    /**
     * A dialog for a new verb.
     *
     * @param added is given its keyword
     */
    public static VerbDialog adding(Window owner, Document document, String typed, Consumer<String> added) {
        return new VerbDialog(owner, document, Optional.empty(), typed, added);
    }

    public static VerbDialog changing(Window owner, Document document, CustomVerb verb) {
        return new VerbDialog(owner, document, Optional.of(verb), VerbEdits.typed(verb), keyword -> {});
    }

    private String phrases() {
        return VerbEdits.phrases(words.getText(), shape.getValue());
    }

    @Override
    protected void accept() {
        saved.accept(VerbEdits.save(document, old, phrases(), reply.getText()));
    }
}
