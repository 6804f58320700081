package dev.enfilade.ui.panels;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.enfilade.drawing.Typeface;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.edits.SelectionEdits;
import dev.enfilade.editor.inspector.ElementEditor;
import dev.enfilade.game.language.Wording;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.ElementKind;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.Plan;
import dev.enfilade.ui.common.ViewState;
import dev.enfilade.ui.common.Widgets;
import dev.enfilade.ui.common.WindowContext;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.collections.ListChangeListener;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;

/** The elements of the level in view, or of every level that match a search, as a list that shares the canvas's selection. */
public final class OutlinePane extends VBox {
    private record Row(
            String id,
            ElementKind kind,
            ElementEditor.Section section,
            Ikon icon,
            String label,
            boolean hidden,
            boolean locked) {}

    private final Document document;
    private final TextField search = new TextField();
    private final ListView<Row> list = new ListView<>();
    private final PauseTransition settle = new PauseTransition(Duration.millis(120));
    private boolean refreshing;
    private int generation;

    public OutlinePane(WindowContext context) {
        ViewState state = context.state();
        this.document = context.document();
        search.setId("search");
        search.setPromptText("Find…");
        search.setAccessibleText("Find in the outline");
        search.textProperty().addListener((property, old, text) -> refresh());
        search.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                search.clear();
                context.actions().focusCanvas();
            } else if ((event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.DOWN)
                    && !list.getItems().isEmpty()) {
                list.requestFocus();
                list.getSelectionModel().clearAndSelect(0);
                event.consume();
            }
        });
        HBox.setHgrow(search, Priority.ALWAYS);
        list.setId("outline");
        list.setAccessibleText("Outline");
        list.getStyleClass().addAll(Styles.DENSE, Tweaks.EDGE_TO_EDGE);
        list.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        list.setCellFactory(view -> new Cell());
        list.getSelectionModel().getSelectedItems().addListener((ListChangeListener<Row>) change -> {
            if (!refreshing && !list.getSelectionModel().isEmpty()) {
                document.select(list.getSelectionModel().getSelectedItems().stream()
                        .map(Row::id)
                        .toList());
                if (!document.selectionBox().isEmpty()) {
                    state.reveal(document.selectionBox().centre());
                }
            }
        });
        list.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.DELETE || event.getCode() == KeyCode.BACK_SPACE) {
                context.notices().attempt(() -> SelectionEdits.delete(document));
            }
        });
        list.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2 && !document.selectionBox().isEmpty()) {
                state.viewport.set(
                        state.viewport.get().fitted(document.selectionBox().grown(1)));
            }
        });
        VBox.setVgrow(list, Priority.ALWAYS);
        getChildren().addAll(Widgets.header(search), list);
        settle.setOnFinished(event -> refresh());
        document.onChange(() -> {
            if (generation != document.generation()) {
                generation = document.generation();
                search.clear();
            }
            settle.playFromStart();
        });
    }

    public void focusSearch() {
        search.requestFocus();
        search.selectAll();
    }

    private void refresh() {
        Plan plan = document.plan();
        String wanted = search.getText().strip();
        List<Row> rows = plan.all(Element.class)
                .filter(element -> !wanted.isEmpty() || !isOnAnotherLevel(element))
                .map(this::row)
                .sorted(Comparator.comparing(Row::section))
                .filter(row -> wanted.isEmpty() || Widgets.matches(wanted, row.label + " " + row.kind.title()))
                .toList();
        refreshing = true;
        if (!rows.equals(list.getItems())) {
            list.getSelectionModel().clearSelection();
            list.getItems().setAll(rows);
        }
        int[] selected = IntStream.range(0, rows.size())
                .filter(i -> document.selectedIds().contains(rows.get(i).id))
                .toArray();
        if (!Arrays.equals(
                selected,
                list.getSelectionModel().getSelectedIndices().stream()
                        .mapToInt(index -> index)
                        .toArray())) {
            list.getSelectionModel().clearSelection();
            if (selected.length == rows.size()) {
                list.getSelectionModel().selectAll();
            } else if (selected.length > 0) {
                list.getSelectionModel().selectIndices(selected[0], Arrays.copyOfRange(selected, 1, selected.length));
                if (list.getScene() != null && list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
                    list.layout();
                    flow.scrollTo(selected[0]);
                }
            }
        }
        refreshing = false;
    }

    private boolean isOnAnotherLevel(Element element) {
        return element instanceof PlacedElement placed && !placed.isOn(document.level());
    }

    private Row row(Element element) {
        ElementEditor editor = ElementEditor.of(element);
        String name = element.name().isBlank()
                ? editor.labelIfUnnamed().orElseGet(() -> Wording.capitalised(element.label()) + " " + element.id())
                : Typeface.oneLine(element.name());
        String where = element instanceof PlacedElement placed && isOnAnotherLevel(placed)
                ? " (" + document.plan().level(placed.level()).orElseThrow().name() + ")"
                : "";
        return new Row(
                element.id(),
                element.kind(),
                editor.section(),
                editor.icon(),
                name + where,
                document.isHidden(element),
                document.isLocked(element));
    }

    /** A row, whose switches show under the pointer and wherever they are on. */
    private final class Cell extends ListCell<Row> {
        private final FontIcon icon = new FontIcon();
        private final Label name = new Label("", icon);
        private final Button hide = Widgets.iconButton(
                MaterialDesignE.EYE_OUTLINE,
                "Hide or show",
                () -> SelectionEdits.hide(document, List.of(getItem().id), !getItem().hidden));
        private final Button lock = Widgets.iconButton(
                MaterialDesignL.LOCK,
                "Lock or unlock",
                () -> SelectionEdits.lock(document, List.of(getItem().id), !getItem().locked));
        private final HBox face = new HBox(name, Widgets.spacer(), hide, lock);

        Cell() {
            setPrefWidth(0);
            face.setAlignment(Pos.CENTER_LEFT);
            hide.getStyleClass().add("hide");
            lock.getStyleClass().add("lock");
            Stream.of(hide, lock).forEach(button -> button.managedProperty().bind(button.visibleProperty()));
            hoverProperty().addListener((property, was, hover) -> showSwitches());
        }

        @Override
        protected void updateItem(@Nullable Row row, boolean empty) {
            super.updateItem(row, empty);
            setGraphic(empty || row == null ? null : face);
            if (!empty && row != null) {
                setAccessibleText(row.label + (row.hidden ? ", hidden" : "") + (row.locked ? ", locked" : ""));
                name.setText(row.label);
                name.setOpacity(row.hidden ? 0.5 : 1);
                icon.setIconCode(row.icon);
                ((FontIcon) hide.getGraphic())
                        .setIconCode(row.hidden ? MaterialDesignE.EYE_OFF_OUTLINE : MaterialDesignE.EYE_OUTLINE);
                ((FontIcon) lock.getGraphic())
                        .setIconCode(row.locked ? MaterialDesignL.LOCK : MaterialDesignL.LOCK_OPEN_VARIANT_OUTLINE);
                showSwitches();
            }
        }

        private void showSwitches() {
            Row row = getItem();
            hide.setVisible(row != null && row.kind.isPlaced() && (isHover() || row.hidden));
            lock.setVisible(row != null && row.kind.isPlaced() && (isHover() || row.locked));
        }
    }
}
