package dev.enfilade.ui.rules;

import dev.enfilade.editor.rules.Blank;
import dev.enfilade.editor.tools.RulePicking;
import dev.enfilade.editor.tools.Tool;
import dev.enfilade.plan.Spot;
import dev.enfilade.ui.common.Widgets;
import dev.enfilade.ui.common.WindowContext;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.WeakChangeListener;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** A blank for something on the plan: a list to search, and a button that takes the next click on the canvas. */
final class PickControl<T> implements BlankControl<T> {
    private static final PseudoClass GAP = PseudoClass.getPseudoClass("gap");

    private final WindowContext context;
    private final FormHost<T> host;
    private final Runnable onward;
    private final Button list = new Button("", new FontIcon(MaterialDesignC.CHEVRON_DOWN));
    private final ToggleButton aim =
            Widgets.asIcon(new ToggleButton(), MaterialDesignC.CROSSHAIRS_GPS, "Pick it on the plan");
    private final HBox box = new HBox(1, list, aim);
    private final ChangeListener<Tool> toolWatcher = (property, old, tool) -> showAim();
    private Blank.Pick<T> blank;
    private @Nullable Tool tool;

    /**
     * A control for a blank.
     *
     * @param onward is run once something has been chosen
     */
    PickControl(WindowContext context, FormHost<T> host, Blank.Pick<T> blank, Runnable onward) {
        this.context = context;
        this.host = host;
        this.blank = blank;
        this.onward = onward;
        list.setContentDisplay(ContentDisplay.RIGHT);
        list.setMnemonicParsing(false);
        list.setMaxWidth(230);
        list.setAccessibleText(blank.name());
        list.getStyleClass().add("pick");
        list.setOnAction(event -> openList());
        aim.getStyleClass().add("aim");
        aim.setOnAction(event -> {
            if (aim.isSelected()) {
                ask();
            } else {
                putDown();
            }
        });
        box.setAlignment(Pos.CENTER_LEFT);
        context.state().tool.addListener(new WeakChangeListener<>(toolWatcher));
        box.sceneProperty().addListener((property, old, scene) -> {
            if (scene == null) {
                // Later, since the panel that is being put away may be in the middle of a layout.
                Platform.runLater(this::putDown);
            }
        });
    }

    @Override
    public Node node() {
        return box;
    }

    @Override
    public void show(Blank<T> now) {
        blank = (Blank.Pick<T>) now;
        list.pseudoClassStateChanged(GAP, blank.value() == null);
        showAim();
    }

    private boolean isAiming() {
        return context.state().tool.get().equals(tool);
    }

    private void showAim() {
        aim.setSelected(isAiming());
        list.setText(blank.value() != null ? blank.shown() : unchosen());
    }

    private String unchosen() {
        if (blank.none().isEmpty()) {
            return isAiming() ? "click it on the plan" : "choose…";
        }
        return isAiming() ? blank.none() + ", or click one" : blank.none();
    }

    @Override
    public void ask() {
        tool = RulePicking.tool(
                context.document(), context.live(), blank.wanted(), spot -> set(Optional.of(spot)), () -> {
                    putDown();
                    onward.run();
                });
        context.actions().pick(tool);
    }

    private void putDown() {
        if (isAiming()) {
            context.state().tool.set(context.state().tools.select);
        }
    }

    private void set(Optional<Spot> spot) {
        host.change(before -> blank.set().apply(before, spot));
    }

    private void openList() {
        List<PickList.Item> items = blank.wanted().candidates(context.live().narration()).stream()
                .map(candidate -> new PickList.Item(
                        candidate.title(),
                        candidate.where(),
                        !candidate.ready(),
                        () -> choose(Optional.of(new Spot.In(candidate.id())))))
                .toList();
        PickList.show(
                list,
                items,
                typed -> typed.isEmpty() && !blank.none().isEmpty()
                        ? List.of(new PickList.Item(blank.none(), "", false, () -> choose(Optional.empty())))
                        : List.of());
    }

    private void choose(Optional<Spot> spot) {
        putDown();
        context.actions().perform(() -> set(spot));
        onward.run();
    }
}
