package dev.enfilade.ui.panels;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.edits.SelectionEdits;
import dev.enfilade.editor.outline.OutlineRow;
import dev.enfilade.editor.outline.OutlineRow.Fold;
import dev.enfilade.editor.outline.OutlineTree;
import dev.enfilade.ui.common.ViewState;
import dev.enfilade.ui.common.Widgets;
import dev.enfilade.ui.common.WindowContext;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.animation.PauseTransition;
import javafx.collections.ListChangeListener;
import javafx.collections.ObservableList;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.MultipleSelectionModel;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.util.Duration;

/**
 * The plan as a tree that shares the canvas's selection. It is a list of the rows that are unfolded, because a TreeView
 * wants an item for every element and walks them all to find a row.
 */
public final class OutlinePane extends VBox {
    /** A list removes a stretch of rows one by one, so beyond this many it is quicker to replace them all. */
    private static final int MOST_REMOVED = 500;

    private final WindowContext context;
    private final Document document;
    private final OutlineTree tree;
    private final TextField search = new TextField();
    private final ListView<OutlineRow> list = new ListView<>();
    private final MultipleSelectionModel<OutlineRow> selection = list.getSelectionModel();
    private final PauseTransition settle = new PauseTransition(Duration.millis(120));
    private boolean refreshing;
    private int generation = -1;

    /** The document's level and selection, as the outline last knew them. */
    private int level;

    private Set<String> selectedIds = Set.of();

    /** Which rows stand for the selection: the very ones that were picked here, or else all those of its elements. */
    private Predicate<OutlineRow> isPicked = row -> false;

    /** Whether the selection has yet to be brought into view, where the analysis may still move it to another room. */
    private boolean following;

    public OutlinePane(WindowContext context) {
        this.context = context;
        this.document = context.document();
        this.tree = new OutlineTree(document);
        search.setId("search");
        search.setPromptText("Find…");
        search.setAccessibleText("Find in the outline");
        search.textProperty().addListener((property, old, text) -> {
            tree.filter(text);
            following = text.isBlank();
            refresh();
            if (!text.isBlank()) {
                list.scrollTo(0);
                tree.bestMatch(list.getItems())
                        .ifPresent(row -> scrollTo(list.getItems().indexOf(row)));
            }
        });
        search.setOnKeyPressed(this::keyInSearch);
        HBox.setHgrow(search, Priority.ALWAYS);

        list.setId("outline");
        list.setAccessibleText("Outline");
        list.getStyleClass().addAll(Styles.DENSE, Tweaks.EDGE_TO_EDGE);
        list.setFixedCellSize(24);
        list.setPlaceholder(new Label("Nothing has those words."));
        list.setCellFactory(view -> new OutlineCell(document, tree, this::setUnfolded));
        selection.setSelectionMode(SelectionMode.MULTIPLE);
        selection.getSelectedIndices().addListener((ListChangeListener<Integer>) change -> {
            if (!refreshing && !selection.isEmpty()) {
                picked();
            }
        });
        list.addEventFilter(KeyEvent.KEY_PRESSED, this::keyInList);
        list.setOnMouseClicked(event -> {
            OutlineRow row = selection.getSelectedItem();
            if (event.getClickCount() == 2 && !document.selectionBox().isEmpty()) {
                ViewState state = context.state();
                state.viewport.set(
                        state.viewport.get().fitted(document.selectionBox().grown(1)));
            } else if (event.getClickCount() == 2 && row != null) {
                setUnfolded(row, row.fold() == Fold.FOLDED);
            }
        });
        VBox.setVgrow(list, Priority.ALWAYS);
        getChildren().addAll(Widgets.header(search), list);

        settle.setOnFinished(event -> refresh());
        document.onChange(settle::playFromStart);
        context.live().onChange(settle::playFromStart);
        sceneProperty().addListener((property, old, scene) -> settle.playFromStart());
    }

    public void focusSearch() {
        refresh();
        search.requestFocus();
        search.selectAll();
    }

    private void keyInSearch(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE) {
            search.clear();
            context.actions().focusCanvas();
        } else if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.DOWN) {
            tree.bestMatch(list.getItems()).ifPresent(row -> {
                list.requestFocus();
                goTo(list.getItems().indexOf(row));
                event.consume();
            });
        }
    }

    private void keyInList(KeyEvent event) {
        int at = list.getFocusModel().getFocusedIndex();
        if (event.getCode() == KeyCode.DELETE || event.getCode() == KeyCode.BACK_SPACE) {
            context.notices().attempt(() -> SelectionEdits.delete(document));
            event.consume();
        } else if (at >= 0
                && (event.getCode() == KeyCode.LEFT || event.getCode() == KeyCode.RIGHT)
                && !event.isAltDown()) {
            stepSideways(at, event.getCode() == KeyCode.RIGHT);
            event.consume();
        }
    }

    /** Right unfolds a row and then enters it. Left folds it, and then goes to the one that it lies within. */
    private void stepSideways(int at, boolean inwards) {
        List<OutlineRow> rows = list.getItems();
        OutlineRow row = rows.get(at);
        if (row.fold() == (inwards ? Fold.FOLDED : Fold.UNFOLDED)) {
            setUnfolded(row, inwards);
        } else if (inwards && row.fold() == Fold.UNFOLDED) {
            goTo(at + 1);
        } else if (!inwards) {
            IntStream.iterate(at, i -> i >= 0, i -> i - 1)
                    .filter(i -> rows.get(i).depth() < row.depth())
                    .findFirst()
                    .ifPresent(this::goTo);
        }
    }

    private void goTo(int index) {
        selection.clearAndSelect(index);
        scrollTo(index);
    }

    private void setUnfolded(OutlineRow row, boolean open) {
        tree.setUnfolded(row, open);
        following = false;
        showRows();
    }

    /** Hands the rows that the designer has picked to the document. A row that is no element still goes to its level. */
    private void picked() {
        List<OutlineRow> all = list.getItems();
        List<OutlineRow> rows = selection.getSelectedIndices().stream()
                .filter(i -> i >= 0 && i < all.size())
                .map(all::get)
                .toList();
        if (rows.size() == 1) {
            rows.get(0).level().ifPresent(document::showLevel);
        }
        document.select(
                rows.stream().map(OutlineRow::id).filter(id -> !id.isEmpty()).toList());
        Set<OutlineRow.Key> keys = rows.stream().map(OutlineRow::key).collect(Collectors.toSet());
        isPicked = row -> keys.contains(row.key());
        selectedIds = document.selectedIds();
        level = document.level();
        following = false;
        if (!document.selectionBox().isEmpty()) {
            context.state().reveal(document.selectionBox().centre());
        }
    }

    /** Catches up with the document, once a drag has ended and while there is someone to see it. */
    private void refresh() {
        if (document.isPreviewing() || getScene() == null) {
            return;
        }
        tree.update(context.live().analysis());
        boolean opened = generation != document.generation();
        boolean moved = opened || level != document.level();
        generation = document.generation();
        level = document.level();
        if (opened) {
            tree.foldAll();
            search.clear();
        }
        if (moved) {
            tree.visitLevel();
        }
        if (moved || !selectedIds.equals(document.selectedIds())) {
            selectedIds = document.selectedIds();
            isPicked = row -> selectedIds.contains(row.id());
            following = true;
        }
        if (following) {
            selectedIds.stream().findFirst().ifPresent(tree::reveal);
        }
        showRows();
        if (moved && selectedIds.isEmpty()) {
            find(row -> row.level().equals(OptionalInt.of(level))).findFirst().ifPresent(list::scrollTo);
        } else if (following) {
            find(row -> isPicked.test(row) && row.level().orElse(level) == level)
                    .findFirst()
                    .ifPresent(this::scrollTo);
        }
        following &= context.live().isBusy();
    }

    private IntStream find(Predicate<OutlineRow> wanted) {
        List<OutlineRow> rows = list.getItems();
        return IntStream.range(0, rows.size()).filter(i -> wanted.test(rows.get(i)));
    }

    private void showRows() {
        refreshing = true;
        List<OutlineRow> rows = tree.rows();
        OutlineRow focused = list.getFocusModel().getFocusedItem();
        boolean changed = !rows.equals(list.getItems());
        if (changed) {
            selection.clearSelection();
            replaceRows(rows);
        }
        int[] wanted = find(isPicked).toArray();
        if (wanted.length == 0 && !selectedIds.isEmpty()) {
            // An edit has moved the row that was picked to another room.
            wanted = find(row -> selectedIds.contains(row.id())).toArray();
        }
        if (!Arrays.equals(
                wanted,
                selection.getSelectedIndices().stream()
                        .mapToInt(index -> index)
                        .sorted()
                        .toArray())) {
            selection.clearSelection();
            if (wanted.length > 0) {
                selection.selectIndices(wanted[0], Arrays.copyOfRange(wanted, 1, wanted.length));
            }
        }
        if (changed && focused != null && list.isFocused()) {
            find(row -> row.key().equals(focused.key())).findFirst().ifPresent(list.getFocusModel()::focus);
        }
        refreshing = false;
    }

    /** Replaces only the stretch of rows that differs, so that the list stays where it is scrolled to. */
    private void replaceRows(List<OutlineRow> rows) {
        ObservableList<OutlineRow> shown = list.getItems();
        int common = Math.min(rows.size(), shown.size());
        int before = 0;
        while (before < common && rows.get(before).equals(shown.get(before))) {
            before++;
        }
        int after = 0;
        while (before + after < common
                && rows.get(rows.size() - 1 - after).equals(shown.get(shown.size() - 1 - after))) {
            after++;
        }
        if (shown.size() - after - before > MOST_REMOVED) {
            shown.setAll(rows);
            return;
        }
        // Adding comes first, since a list that shrinks for a moment scrolls back.
        int added = rows.size() - after - before;
        shown.addAll(before, rows.subList(before, before + added));
        shown.remove(before + added, shown.size() - after);
    }

    /** Leaves a row where it is if it is in view, and else puts it under a few of those before it. */
    private void scrollTo(int index) {
        list.applyCss();
        list.layout();
        if (list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
            IndexedCell<?> first = flow.getFirstVisibleCell();
            IndexedCell<?> last = flow.getLastVisibleCell();
            if (first == null || last == null || index <= first.getIndex() || index >= last.getIndex()) {
                list.scrollTo(Math.max(0, index - (int) (list.getHeight() / list.getFixedCellSize() / 2)));
            }
        }
    }
}
