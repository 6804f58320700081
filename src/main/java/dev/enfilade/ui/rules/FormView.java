package dev.enfilade.ui.rules;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.enfilade.editor.rules.Adjustment;
import dev.enfilade.editor.rules.Blank;
import dev.enfilade.editor.rules.FormRow;
import dev.enfilade.plan.Problem;
import dev.enfilade.ui.common.Widgets;
import dev.enfilade.ui.common.WindowContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Shows the rows of a form. A row's controls are made anew only when it has other blanks than before. */
final class FormView<T> extends VBox {
    /** A row with its controls. */
    private record Line<T>(List<Object> shape, VBox node, VBox offers, List<BlankControl<T>> controls) {}

    /** A control that needs no class of its own. */
    private record Simple<T>(Node node, Consumer<Blank<T>> update) implements BlankControl<T> {
        @Override
        public void show(Blank<T> blank) {
            update.accept(blank);
        }
    }

    private final WindowContext context;
    private final FormHost<T> host;
    private final boolean guided;
    private final List<Line<T>> lines = new ArrayList<>();
    private List<FormRow<T>> rows = List.of();
    private boolean showing;

    /**
     * An empty form.
     *
     * @param guided whether it is a list of questions with suggested answers, which leads from each to the next
     */
    FormView(WindowContext context, FormHost<T> host, boolean guided) {
        this.context = context;
        this.host = host;
        this.guided = guided;
        getStyleClass().addAll("form", guided ? "questions" : "clauses");
    }

    /** Drops the controls, for another subject. */
    void clear() {
        lines.clear();
        getChildren().clear();
    }

    void show(List<FormRow<T>> now) {
        rows = now;
        showing = true;
        while (lines.size() > rows.size()) {
            getChildren().remove(lines.remove(lines.size() - 1).node);
        }
        for (int i = 0; i < rows.size(); i++) {
            FormRow<T> row = rows.get(i);
            if (i == lines.size()) {
                lines.add(line(row, i));
                getChildren().add(lines.get(i).node);
            } else if (!lines.get(i).shape.equals(shapeOf(row))) {
                lines.set(i, line(row, i));
                getChildren().set(i, lines.get(i).node);
            }
            Line<T> line = lines.get(i);
            for (int j = 0; j < row.blanks().size(); j++) {
                line.controls.get(j).show(row.blanks().get(j));
            }
            if (!row.offers().equals(line.offers.getUserData())) {
                line.offers.setUserData(row.offers());
                line.offers
                        .getChildren()
                        .setAll(row.offers().stream().map(this::offer).toList());
            }
        }
        showing = false;
    }

    private static List<Object> shapeOf(FormRow<?> row) {
        List<Object> shape = new ArrayList<>(List.of(row.lead()));
        row.blanks().forEach(blank -> shape.addAll(List.of(blank.getClass(), blank.name())));
        return shape;
    }

    /** Asks for the first thing that is missing in some rows. Whether anything was. */
    boolean askForAGap(int from, int to) {
        return askFor(Blank::isGap, from, to);
    }

    private boolean askFor(Predicate<Blank<T>> test, int from, int to) {
        for (int i = from; i < Math.min(to, rows.size()); i++) {
            List<Blank<T>> blanks = rows.get(i).blanks();
            for (int j = 0; j < blanks.size(); j++) {
                if (test.test(blanks.get(j))) {
                    // A control that has just been made has no place on the screen yet.
                    Parent window = context.actions().stage().getScene().getRoot();
                    window.applyCss();
                    window.layout();
                    lines.get(i).controls.get(j).ask();
                    return true;
                }
            }
        }
        return false;
    }

    /** Asks for the next thing to pick, else goes to the next text. Whether there was either. */
    boolean goOnFrom(int row) {
        return askFor(blank -> blank instanceof Blank.Pick<T> pick && pick.value() == null, row, rows.size())
                || askFor(Blank.Text.class::isInstance, row, rows.size());
    }

    private void afterPicking(int row) {
        if (!guided) {
            askForAGap(row, row + 1);
        } else if (!goOnFrom(row + 1)) {
            askForAGap(0, rows.size());
        }
    }

    private void afterEnter(int row) {
        if (!guided || !askFor(Blank.Text.class::isInstance, row + 1, rows.size())) {
            host.finish();
        }
    }

    private Line<T> line(FormRow<T> row, int index) {
        Label lead = new Label(row.lead());
        lead.getStyleClass().add("lead");
        lead.setWrapText(true);
        HBox box = new HBox(lead);
        box.getStyleClass().add("form-row");
        List<BlankControl<T>> controls = new ArrayList<>();
        for (Blank<T> blank : row.blanks()) {
            BlankControl<T> control = control(blank, index);
            control.node()
                    .setId("blank-" + index + "-"
                            + blank.name().toLowerCase(Locale.ROOT).replace(' ', '-'));
            boolean stretches = box.getChildren().stream().anyMatch(child -> HBox.getHgrow(child) != null);
            if (blank instanceof Blank.Command && !stretches) {
                box.getChildren().add(Widgets.spacer());
            }
            controls.add(control);
            box.getChildren().add(control.node());
        }
        VBox offers = new VBox();
        return new Line<>(shapeOf(row), new VBox(box, offers), offers, controls);
    }

    private Node offer(FormRow.Help help) {
        Adjustment adjustment = help.adjustment();
        Label remark = new Label(help.remark(), Widgets.icon(Problem.Severity.WARNING));
        remark.setMnemonicParsing(false);
        HBox box = new HBox(
                remark,
                Widgets.smallButton(
                        adjustment.offer(),
                        () -> context.actions()
                                .perform(() -> context.document()
                                        .edit(adjustment.offer(), plan -> plan.with(adjustment.changed())))));
        box.getStyleClass().add("offer");
        return box;
    }

    private BlankControl<T> control(Blank<T> blank, int row) {
        if (blank instanceof Blank.Pick<T> pick) {
            return new PickControl<>(context, host, pick, () -> afterPicking(row));
        } else if (blank instanceof Blank.Text<T> text) {
            return new TextControl<>(context, host, text, guided, () -> afterEnter(row));
        } else if (blank instanceof Blank.Verbs<T> verbs) {
            return new VerbsControl<>(context, host, verbs);
        } else if (blank instanceof Blank.Choice) {
            return choice(blank.name());
        } else if (blank instanceof Blank.Adder) {
            return adder(blank.name(), row);
        } else if (blank instanceof Blank.Tick<T> tick) {
            CheckBox box = new CheckBox(tick.name());
            box.setOnAction(event -> change(before -> tick.set().apply(before, box.isSelected())));
            return new Simple<>(box, now -> box.setSelected(((Blank.Tick<T>) now).value()));
        } else if (blank instanceof Blank.Command<T> command) {
            Button button = Widgets.iconButton(command.icon(), command.name(), () -> change(command.change()));
            button.setFocusTraversable(true);
            return new Simple<>(button, now -> button.setDisable(!((Blank.Command<T>) now).enabled()));
        }
        Label words = Widgets.muted(blank.name());
        words.setMinWidth(USE_PREF_SIZE);
        return new Simple<>(words, now -> {});
    }

    private BlankControl<T> choice(String name) {
        MenuButton menu = menu(name);
        return new Simple<>(menu, now -> {
            Blank.Choice<T> choice = (Blank.Choice<T>) now;
            menu.setText(choice.value());
            fill(menu, choice.options(), option -> change(before -> choice.set().apply(before, option)));
        });
    }

    private BlankControl<T> adder(String name, int row) {
        MenuButton menu = menu(name);
        menu.setGraphic(new FontIcon(MaterialDesignP.PLUS));
        menu.getStyleClass().addAll(Styles.FLAT, Styles.ACCENT, Tweaks.NO_ARROW);
        return new Simple<>(menu, now -> {
            Blank.Adder<T> adder = (Blank.Adder<T>) now;
            fill(menu, adder.options(), option -> {
                change(before -> adder.add().apply(before, option));
                askForAGap(row, row + 1);
            });
        });
    }

    private static MenuButton menu(String name) {
        MenuButton menu = new MenuButton(name);
        menu.setAccessibleText(name);
        menu.setMinWidth(USE_PREF_SIZE);
        return menu;
    }

    private static void fill(MenuButton menu, List<String> options, Consumer<String> choose) {
        if (!options.equals(menu.getUserData())) {
            menu.setUserData(options);
            // Later, since the change may take away the menu that is still closing.
            menu.getItems()
                    .setAll(options.stream()
                            .map(option ->
                                    Widgets.item(option, "", () -> Platform.runLater(() -> choose.accept(option))))
                            .toList());
        }
    }

    private void change(UnaryOperator<T> change) {
        if (!showing) {
            context.actions().perform(() -> host.change(change));
        }
    }
}
