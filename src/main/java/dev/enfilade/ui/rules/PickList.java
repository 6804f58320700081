package dev.enfilade.ui.rules;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.enfilade.ui.common.Widgets;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;
import org.jspecify.annotations.Nullable;

/** A list that drops down from a control, and is searched by typing. */
final class PickList {
    /**
     * Something to choose.
     *
     * @param note told after it in a quieter colour, and searched too
     * @param dimmed whether it is a less likely choice
     */
    record Item(String title, String note, boolean dimmed, Runnable choose) {}

    private static final double ROW = 22;
    private static final int MOST_ROWS = 9;

    private final Popup popup = new Popup();
    private final TextField search = new TextField();
    private final ListView<Item> list = new ListView<>();

    private PickList() {}

    /**
     * Opens a list under a control.
     *
     * @param extra the items that follow those found, for what has been typed
     */
    static void show(Node owner, List<Item> items, Function<String, List<Item>> extra) {
        new PickList().open(owner, items, extra);
    }

    private void open(Node owner, List<Item> items, Function<String, List<Item>> extra) {
        search.setId("pick-search");
        search.setPromptText("Type to search");
        search.setAccessibleText("Type to search");
        search.textProperty().addListener((property, old, typed) -> find(items, extra));
        list.setId("pick-items");
        list.setAccessibleText("Choices");
        list.setFocusTraversable(false);
        list.getStyleClass().addAll(Styles.DENSE, Tweaks.EDGE_TO_EDGE);
        list.setFixedCellSize(ROW);
        list.setPrefSize(330, ROW * Math.min(MOST_ROWS, items.size() + 1) + 4);
        list.setPlaceholder(new Label("The plan has nothing of the kind."));
        list.setCellFactory(view -> new Cell());
        find(items, extra);
        VBox box = new VBox(6, search, list);
        box.getStyleClass().addAll("card", "pick-list");
        box.addEventFilter(KeyEvent.KEY_PRESSED, this::key);
        popup.getContent().add(box);
        popup.setAutoHide(true);
        popup.setConsumeAutoHidingEvents(false);
        Bounds below = owner.localToScreen(owner.getLayoutBounds());
        popup.show(owner.getScene().getWindow(), below.getMinX(), below.getMaxY() + 2);
        search.requestFocus();
    }

    /** What is called just what was typed comes first, and then what begins so. */
    private void find(List<Item> items, Function<String, List<Item>> extra) {
        String typed = search.getText().strip().toLowerCase(Locale.ROOT);
        Stream<Item> found = items.stream()
                .filter(item -> Widgets.matches(typed, item.title + " " + item.note))
                .sorted(Comparator.comparing((Item item) -> !item.title.equalsIgnoreCase(typed))
                        .thenComparing(
                                item -> !item.title.toLowerCase(Locale.ROOT).startsWith(typed))
                        .thenComparing(item -> !Widgets.matches(typed, item.title)));
        List<Item> more = extra.apply(typed);
        list.getItems()
                .setAll((typed.isEmpty() ? Stream.concat(more.stream(), found) : Stream.concat(found, more.stream()))
                        .toList());
        list.getSelectionModel().selectFirst();
        list.scrollTo(0);
    }

    private void key(KeyEvent event) {
        int index = list.getSelectionModel().getSelectedIndex();
        if (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN) {
            int next = index + (event.getCode() == KeyCode.UP ? -1 : 1);
            list.getSelectionModel().select(Math.max(0, Math.min(list.getItems().size() - 1, next)));
            list.scrollTo(Math.max(0, next - 4));
        } else if (event.getCode() == KeyCode.ENTER) {
            Optional.ofNullable(list.getSelectionModel().getSelectedItem()).ifPresent(this::choose);
        } else if (event.getCode() == KeyCode.ESCAPE) {
            popup.hide();
        } else {
            return;
        }
        event.consume();
    }

    private void choose(Item item) {
        popup.hide();
        item.choose.run();
    }

    private final class Cell extends ListCell<Item> {
        private final Label title = new Label();
        private final Label note = Widgets.muted("");
        private final HBox face = new HBox(8, title, note);

        Cell() {
            setPrefWidth(0);
            title.setMnemonicParsing(false);
            note.setPrefWidth(0);
            note.setMaxWidth(Double.MAX_VALUE);
            HBox.setHgrow(note, Priority.ALWAYS);
            face.setAlignment(Pos.CENTER_LEFT);
            setOnMouseClicked(event -> Optional.ofNullable(getItem()).ifPresent(PickList.this::choose));
        }

        @Override
        protected void updateItem(@Nullable Item item, boolean empty) {
            super.updateItem(item, empty);
            setGraphic(empty || item == null ? null : face);
            if (item != null) {
                title.setText(item.title);
                note.setText(item.note);
                face.setOpacity(item.dimmed ? 0.6 : 1);
                setAccessibleText(item.title + " " + item.note);
            }
        }
    }
}
