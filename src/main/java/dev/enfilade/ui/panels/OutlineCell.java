package dev.enfilade.ui.panels;

import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.edits.SelectionEdits;
import dev.enfilade.editor.outline.OutlineRow;
import dev.enfilade.editor.outline.OutlineRow.Fold;
import dev.enfilade.editor.outline.OutlineTree;
import dev.enfilade.text.Keyword;
import dev.enfilade.ui.common.Widgets;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;

/** A row of the outline, whose switches show under the pointer and wherever they are on. */
final class OutlineCell extends ListCell<OutlineRow> {
    private static final double INDENT = 11;
    private static final double ARROW = 18;

    /** The room that an icon takes, with its gap. */
    private static final double ICON = 22;

    private final OutlineTree tree;
    private final FontIcon chevron = new FontIcon();
    private final StackPane arrow = new StackPane(chevron);
    private final FontIcon icon = new FontIcon();
    private final Label name = new Label("", icon);
    private final Label count = Widgets.muted("");
    private final Button hide;
    private final Button lock;
    private final HBox face;
    private final Text ruler = new Text();
    private String shortLabel = "";

    OutlineCell(Document document, OutlineTree tree, BiConsumer<OutlineRow, Boolean> setUnfolded) {
        this.tree = tree;
        hide = Widgets.iconButton(
                MaterialDesignE.EYE_OUTLINE,
                "Hide or show",
                () -> SelectionEdits.hide(
                        document, List.of(getItem().id()), !getItem().hidden()));
        lock = Widgets.iconButton(
                MaterialDesignL.LOCK,
                "Lock or unlock",
                () -> SelectionEdits.lock(
                        document, List.of(getItem().id()), !getItem().locked()));
        face = new HBox(arrow, name, Widgets.spacer(), count, hide, lock);
        setPrefWidth(0);
        face.setAlignment(Pos.CENTER_LEFT);
        count.setMinWidth(USE_PREF_SIZE);
        arrow.getStyleClass().add("fold");
        arrow.setMinSize(ARROW, ARROW);
        // Folding is not selecting, so the cell never hears of these clicks.
        arrow.addEventHandler(MouseEvent.ANY, event -> {
            OutlineRow row = getItem();
            if (row != null && row.fold() != Fold.LEAF) {
                event.consume();
                if (event.getEventType().equals(MouseEvent.MOUSE_PRESSED)) {
                    setUnfolded.accept(row, row.fold() == Fold.FOLDED);
                }
            }
        });
        hide.getStyleClass().add("hide");
        lock.getStyleClass().add("lock");
        Stream.of(hide, lock).forEach(button -> button.managedProperty().bind(button.visibleProperty()));
        hoverProperty().addListener((property, was, hover) -> {
            showSwitches();
            OutlineRow row = getItem();
            setTooltip(hover && row != null && !fits(row, 2 * ICON) ? Widgets.tooltip(row.label()) : null);
        });
        widthProperty().addListener((property, old, width) -> showName());
    }

    @Override
    protected void updateItem(@Nullable OutlineRow row, boolean empty) {
        super.updateItem(row, empty);
        setGraphic(empty || row == null ? null : face);
        if (empty || row == null) {
            setAccessibleText(null);
            return;
        }
        setAccessibleText(row.label()
                + (row.fold() == Fold.LEAF ? "" : ", " + Keyword.words(row.fold()))
                + (row.hidden() ? ", hidden" : "")
                + (row.locked() ? ", locked" : ""));
        face.setPadding(new Insets(0, 0, 0, INDENT * row.depth()));
        chevron.setVisible(row.fold() != Fold.LEAF);
        chevron.setIconCode(row.fold() == Fold.UNFOLDED ? MaterialDesignC.CHEVRON_DOWN : MaterialDesignC.CHEVRON_RIGHT);
        shortLabel = tree.shortLabel(row);
        showName();
        name.setOpacity(row.hidden() ? 0.5 : 1);
        icon.setIconCode(row.icon());
        count.setText(row.count() == 0 ? "" : String.valueOf(row.count()));
        ((FontIcon) hide.getGraphic())
                .setIconCode(row.hidden() ? MaterialDesignE.EYE_OFF_OUTLINE : MaterialDesignE.EYE_OUTLINE);
        ((FontIcon) lock.getGraphic())
                .setIconCode(row.locked() ? MaterialDesignL.LOCK : MaterialDesignL.LOCK_OPEN_VARIANT_OUTLINE);
        showSwitches();
    }

    private void showName() {
        OutlineRow row = getItem();
        if (row != null) {
            name.setText(shortLabel.equals(row.label()) || fits(row, 0) ? row.label() : shortLabel);
        }
    }

    private boolean fits(OutlineRow row, double besides) {
        ruler.setFont(name.getFont());
        ruler.setText(row.label());
        double taken = snappedLeftInset() + INDENT * row.depth() + ARROW + ICON + besides + snappedRightInset();
        return ruler.getLayoutBounds().getWidth() <= getWidth() - taken;
    }

    private void showSwitches() {
        OutlineRow row = getItem();
        hide.setVisible(row != null && row.switches() && (isHover() || row.hidden()));
        lock.setVisible(row != null && row.switches() && (isHover() || row.locked()));
    }
}
