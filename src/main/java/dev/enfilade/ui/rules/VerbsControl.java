package dev.enfilade.ui.rules;

import atlantafx.base.theme.Styles;
import dev.enfilade.editor.rules.Blank;
import dev.enfilade.editor.rules.VerbEdits;
import dev.enfilade.game.language.Grammar;
import dev.enfilade.ui.common.Widgets;
import dev.enfilade.ui.common.WindowContext;
import dev.enfilade.ui.dialogs.VerbDialog;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** A blank for verbs. Each is a chip that a click removes, and a list adds more. */
final class VerbsControl<T> implements BlankControl<T> {
    private final WindowContext context;
    private final FormHost<T> host;
    private final FlowPane chips = new FlowPane(4, 4);
    private final Button add = Widgets.smallButton("Add a verb", this::ask);
    private Blank.Verbs<T> blank;
    private List<String> titles = List.of();

    VerbsControl(WindowContext context, FormHost<T> host, Blank.Verbs<T> blank) {
        this.context = context;
        this.host = host;
        this.blank = blank;
        add.setId("add-verb");
        add.setGraphic(new FontIcon(MaterialDesignP.PLUS));
        add.getStyleClass().addAll(Styles.FLAT, Styles.ACCENT);
        chips.getChildren().add(add);
        chips.setAlignment(Pos.CENTER_LEFT);
        HBox.setHgrow(chips, Priority.ALWAYS);
    }

    @Override
    public Node node() {
        return chips;
    }

    @Override
    public void show(Blank<T> now) {
        List<String> was = blank.value();
        blank = (Blank.Verbs<T>) now;
        Grammar grammar = context.live().narration().story().grammar();
        List<String> wanted = blank.value().stream()
                .map(keyword -> VerbEdits.title(keyword, grammar))
                .toList();
        if (!wanted.equals(titles) || !was.equals(blank.value())) {
            titles = wanted;
            chips.getChildren().retainAll(add);
            for (int i = 0; i < titles.size(); i++) {
                chips.getChildren().add(i, chip(blank.value().get(i), titles.get(i)));
            }
        }
    }

    private Node chip(String keyword, String title) {
        Button chip = Widgets.smallButton(
                title,
                () -> set(blank.value().stream()
                        .filter(other -> !other.equals(keyword))
                        .toList()));
        chip.setGraphic(new FontIcon(MaterialDesignC.CLOSE));
        chip.setContentDisplay(ContentDisplay.RIGHT);
        chip.setAccessibleText("Remove " + title);
        chip.getStyleClass().add("chip");
        return chip;
    }

    @Override
    public void ask() {
        add.requestFocus();
        PickList.show(
                add,
                VerbEdits.choices(context.document().plan()).stream()
                        .filter(verb -> !blank.value().contains(verb.keyword()))
                        .map(verb -> new PickList.Item(verb.title(), verb.others(), false, () -> add(verb.keyword())))
                        .toList(),
                typed -> List.of(new PickList.Item(
                        "New verb…",
                        typed,
                        false,
                        () -> VerbDialog.adding(context.actions().stage(), context.document(), typed, this::add)
                                .show())));
    }

    private void add(String keyword) {
        set(Stream.concat(blank.value().stream(), Stream.of(keyword)).toList());
    }

    private void set(List<String> verbs) {
        context.actions().perform(() -> host.change(before -> blank.set().apply(before, verbs)));
    }
}
