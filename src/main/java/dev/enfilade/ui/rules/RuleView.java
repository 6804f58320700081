package dev.enfilade.ui.rules;

import static java.util.Objects.requireNonNull;

import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.rules.RuleEdits;
import dev.enfilade.editor.rules.RuleForm;
import dev.enfilade.game.narration.RuleSentence;
import dev.enfilade.plan.Rule;
import dev.enfilade.ui.common.Widgets;
import dev.enfilade.ui.common.WindowContext;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;

/** The editor of one rule. */
final class RuleView extends VBox implements FormHost<Rule> {
    private final WindowContext context;
    private final Label title = new Label();
    private final FormView<Rule> form;
    private @Nullable Rule rule;

    RuleView(WindowContext context, Runnable close) {
        this.context = context;
        this.form = new FormView<>(context, this, false);
        setId("rule");
        title.getStyleClass().add("pane-heading");
        title.setMnemonicParsing(false);
        ScrollPane scroll = new ScrollPane(form);
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        setVgrow(scroll, Priority.ALWAYS);
        getChildren()
                .addAll(
                        Widgets.header(
                                title,
                                Widgets.spacer(),
                                command(
                                        MaterialDesignA.ARROW_UP,
                                        "Move the rule up",
                                        (document, moved) -> RuleEdits.move(document, moved, true)),
                                command(
                                        MaterialDesignA.ARROW_DOWN,
                                        "Move the rule down",
                                        (document, moved) -> RuleEdits.move(document, moved, false)),
                                command(MaterialDesignC.CONTENT_DUPLICATE, "Duplicate the rule", RuleEdits::duplicate),
                                command(MaterialDesignD.DELETE_OUTLINE, "Delete the rule", RuleEdits::delete),
                                Widgets.iconButton(MaterialDesignC.CLOSE, "Close the rule", close)),
                        scroll);
    }

    private Button command(Ikon icon, String name, BiConsumer<Document, Rule> edit) {
        return Widgets.iconButton(
                icon,
                name,
                () -> context.actions()
                        .perform(() -> context.document()
                                .plan()
                                .find(Rule.class, requireNonNull(rule).id())
                                .ifPresent(found -> edit.accept(context.document(), found))));
    }

    void show(Rule now, RuleSentence sentence) {
        if (rule == null || !rule.id().equals(now.id())) {
            form.clear();
        }
        rule = now;
        title.setText(sentence.title(now));
        form.show(RuleForm.of(now, sentence));
    }

    /** Asks for the first thing that a new rule lacks. */
    void begin() {
        form.askForAGap(0, Integer.MAX_VALUE);
    }

    @Override
    public void change(UnaryOperator<Rule> change) {
        String id = requireNonNull(rule).id();
        RuleEdits.change(context.document(), id, change);
        // Going to another level to pick something has let go of it.
        context.document().select(id);
    }

    @Override
    public void type(UnaryOperator<Rule> change) {
        RuleEdits.type(context.document(), requireNonNull(rule).id(), change);
    }

    @Override
    public void finish() {
        context.actions().focusCanvas();
    }
}
