package dev.enfilade.ui.shell;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.enfilade.ui.common.Widgets;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** Finds any command in the menus by a few letters of its name, and shows its keys. */
final class CommandPalette extends VBox {
    private record Entry(String path, MenuItem item) {}

    private final MenuBar menus;
    private final Runnable leave;
    private final TextField query = new TextField();
    private final ListView<Entry> list = new ListView<>();

    CommandPalette(MenuBar menus, Runnable leave) {
        super(6);
        this.menus = menus;
        this.leave = leave;
        setId("palette");
        getStyleClass().addAll("card", Styles.ELEVATED_3);
        setMaxSize(520, 360);
        setVisible(false);
        StackPane.setAlignment(this, Pos.TOP_CENTER);
        StackPane.setMargin(this, new Insets(60));
        query.setId("palette-query");
        query.setPromptText("Type a command");
        query.setAccessibleText("Find a command");
        query.textProperty().addListener((property, old, text) -> search());
        query.addEventFilter(KeyEvent.KEY_PRESSED, this::key);
        focusWithinProperty().addListener((property, was, within) -> {
            if (!within) {
                setVisible(false);
            }
        });
        list.setAccessibleText("Commands");
        list.setFocusTraversable(false);
        list.getStyleClass().addAll(Styles.DENSE, Tweaks.EDGE_TO_EDGE);
        list.setPlaceholder(new Label("No command has those words."));
        list.setCellFactory(Widgets.cells(entry -> "", CommandPalette::row));
        list.setOnMouseClicked(event -> run());
        list.addEventFilter(KeyEvent.KEY_PRESSED, this::key);
        getChildren().addAll(query, list);
    }

    private static Node row(Entry entry) {
        Label name = new Label(entry.path);
        Label keys = new Label(Optional.ofNullable(entry.item.getAccelerator())
                .map(KeyCombination::getDisplayText)
                .orElse(""));
        keys.getStyleClass().add(Styles.TEXT_MUTED);
        keys.setMinWidth(USE_PREF_SIZE);
        HBox row = new HBox(8, name, Widgets.spacer(), keys);
        row.setPrefWidth(470);
        row.setDisable(entry.item.isDisable());
        return row;
    }

    void open() {
        query.clear();
        search();
        setVisible(true);
        query.requestFocus();
    }

    private static Stream<Entry> entries(String above, MenuItem item) {
        if (item instanceof Menu menu) {
            return menu.getItems().stream()
                    .flatMap(child -> entries(above + menu.getText().replace("_", "") + " ▸ ", child));
        }
        return item instanceof SeparatorMenuItem ? Stream.empty() : Stream.of(new Entry(above + item.getText(), item));
    }

    /** Those that can be done come first, and of those the ones whose own name starts with what was typed. */
    private void search() {
        String typed = query.getText().strip().toLowerCase(Locale.ROOT);
        list.getItems()
                .setAll(menus.getMenus().stream()
                        .flatMap(menu -> entries("", menu))
                        .filter(entry -> Widgets.matches(typed, entry.path))
                        .sorted(Comparator.<Entry, Boolean>comparing(entry -> entry.item.isDisable())
                                .thenComparing(entry -> !entry.item
                                        .getText()
                                        .toLowerCase(Locale.ROOT)
                                        .startsWith(typed)))
                        .toList());
        list.getSelectionModel().selectFirst();
        list.scrollTo(0);
    }

    private void key(KeyEvent event) {
        switch (event.getCode()) {
            case ENTER -> run();
            case ESCAPE -> close();
            case UP, DOWN -> {
                list.getSelectionModel()
                        .select(Math.floorMod(
                                list.getSelectionModel().getSelectedIndex() + (event.getCode() == KeyCode.UP ? -1 : 1),
                                Math.max(1, list.getItems().size())));
                list.scrollTo(Math.max(0, list.getSelectionModel().getSelectedIndex() - 5));
            }
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void close() {
        leave.run();
        setVisible(false);
    }

    private void run() {
        Entry entry = list.getSelectionModel().getSelectedItem();
        if (entry != null && !entry.item.isDisable()) {
            close();
            if (entry.item instanceof CheckMenuItem check) {
                check.setSelected(!check.isSelected());
            }
            entry.item.fire();
        }
    }
}
