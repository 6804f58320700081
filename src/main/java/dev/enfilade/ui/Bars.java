package dev.enfilade.ui;

import atlantafx.base.theme.Styles;
import dev.enfilade.analysis.GraphKind;
import dev.enfilade.drawing.Overlay;
import dev.enfilade.editor.AreaEdits;
import dev.enfilade.editor.Document;
import dev.enfilade.editor.Filing;
import dev.enfilade.editor.Tool;
import dev.enfilade.files.ExportFormat;
import dev.enfilade.plan.AreaSettings;
import dev.enfilade.plan.Keyword;
import dev.enfilade.plan.Level;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.event.ActionEvent;
import javafx.event.EventHandler;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.Separator;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.control.ToolBar;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.VBox;

/** The menu bar, the tool bar and the column of tools. */
final class Bars {
    private final EditorWindow window;
    private final Document document;
    private final ViewState state;
    private final Filing filing;

    Bars(EditorWindow window) {
        this.window = window;
        this.document = window.workspace().document();
        this.state = window.state();
        this.filing = window.filing();
    }

    MenuBar menus() {
        MenuBar bar = new MenuBar(
                fileMenu(),
                editMenu(),
                viewMenu(),
                areasMenu(),
                new Menu(
                        "_Play",
                        null,
                        item("Type a command", "Shortcut+L", window::focusPrompt),
                        item("Restart", "Shortcut+R", window.workspace().playtest()::restart)));
        bar.setUseSystemMenuBar(true);
        return bar;
    }

    private Menu fileMenu() {
        Menu export = new Menu("Export");
        Stream.of(ExportFormat.INFORM7, ExportFormat.GEOJSON, ExportFormat.LOCATIONS, ExportFormat.ANALYSIS)
                .forEach(format -> export.getItems()
                        .add(item(format.title() + "…", "", () -> filing.export(format, GraphKind.AREAS))));
        export.getItems().add(new SeparatorMenuItem());
        Arrays.stream(GraphKind.values())
                .forEach(graph -> export.getItems()
                        .add(item(
                                Keyword.title(graph) + " graph (GraphML)…",
                                "",
                                () -> filing.export(ExportFormat.GRAPHML, graph))));
        return new Menu(
                "_File",
                null,
                item("New", "Shortcut+N", filing::startNew),
                item("Open…", "Shortcut+O", filing::open),
                new SeparatorMenuItem(),
                item("Import files…", "Shortcut+I", filing::importFiles),
                item("Import a folder…", "Shortcut+Shift+I", filing::importFolder),
                export,
                new SeparatorMenuItem(),
                item("Save", "Shortcut+S", filing::save),
                item("Save as…", "Shortcut+Shift+S", filing::saveAs),
                new SeparatorMenuItem(),
                item("Quit", "Shortcut+Q", window::close));
    }

    private Menu editMenu() {
        MenuItem undo = item("Undo", "Shortcut+Z", document::undo);
        MenuItem redo = item("Redo", "Shortcut+Shift+Z", document::redo);
        MenuItem rename = item("Rename", "F2", window::focusInspector);
        MenuItem delete = item("Delete", "", document::deleteSelection);
        follow(() -> {
            undo.setText("Undo " + document.undoName().orElse("").toLowerCase(Locale.ROOT));
            redo.setText("Redo " + document.redoName().orElse("").toLowerCase(Locale.ROOT));
            undo.setDisable(document.undoName().isEmpty());
            redo.setDisable(document.redoName().isEmpty());
            delete.setDisable(document.selection().isEmpty());
        });
        return new Menu(
                "_Edit",
                null,
                undo,
                redo,
                new SeparatorMenuItem(),
                rename,
                delete,
                new SeparatorMenuItem(),
                item("Add a level above", "", () -> addLevel(1)),
                item("Add a level below", "", () -> addLevel(-1)),
                item("Plan settings", "Shortcut+Comma", () -> document.select("")));
    }

    private void addLevel(int step) {
        List<Level> levels = document.plan().levels();
        int number = levels.get(step > 0 ? levels.size() - 1 : 0).number() + step;
        document.edit("Add level", plan -> plan.withLevel(Level.numbered(number)));
        document.showLevel(number);
    }

    private Menu areasMenu() {
        Menu menu = new Menu("_Areas");
        ToggleGroup group = new ToggleGroup();
        for (AreaSettings.Method method : AreaSettings.Method.values()) {
            RadioMenuItem item = new RadioMenuItem(method.title());
            item.setToggleGroup(group);
            item.setOnAction(event -> window.perform(() -> AreaEdits.use(document, method)));
            follow(() -> item.setSelected(document.plan().areas().method() == method));
            menu.getItems().add(item);
        }
        menu.getItems()
                .addAll(
                        new SeparatorMenuItem(),
                        item("Finer", "Shortcut+Open Bracket", () -> AreaEdits.coarsen(document, 1 / Math.sqrt(2))),
                        item("Coarser", "Shortcut+Close Bracket", () -> AreaEdits.coarsen(document, Math.sqrt(2))));
        return menu;
    }

    private Menu viewMenu() {
        Menu menu = new Menu(
                "_View",
                null,
                item("Zoom in", "Shortcut+Equals", () -> state.zoom(1.4)),
                item("Zoom out", "Shortcut+Minus", () -> state.zoom(1 / 1.4)),
                item("Zoom to fit", "Shortcut+0", window::fit),
                new SeparatorMenuItem());
        Arrays.stream(Overlay.values())
                .forEach(overlay -> menu.getItems().add(Widgets.checkItem(overlay.title(), state.shows(overlay))));
        menu.getItems().addAll(new SeparatorMenuItem(), Widgets.checkItem("Dark theme", state.dark));
        return menu;
    }

    ToolBar toolBar() {
        Button undo = button("mdi2u-undo", "Undo", document::undo);
        Button redo = button("mdi2r-redo", "Redo", document::redo);
        follow(() -> {
            undo.setDisable(document.undoName().isEmpty());
            redo.setDisable(document.redoName().isEmpty());
        });
        ToolBar bar = new ToolBar(
                button("mdi2f-file-outline", "New", filing::startNew),
                button("mdi2f-folder-open-outline", "Open", filing::open),
                button("mdi2c-content-save-outline", "Save", filing::save),
                new Separator(Orientation.VERTICAL),
                undo,
                redo,
                new Separator(Orientation.VERTICAL),
                button("mdi2f-fit-to-screen-outline", "Zoom to fit", window::fit),
                levelSwitcher(),
                new Separator(Orientation.VERTICAL));
        bar.getItems().addAll(new OverlayControls(window.workspace(), state).controls());
        bar.getItems()
                .addAll(
                        Widgets.spacer(),
                        Widgets.iconButton(
                                "mdi2t-theme-light-dark",
                                "Light or dark theme",
                                () -> state.dark.set(!state.dark.get())));
        return bar;
    }

    private Node levelSwitcher() {
        ComboBox<Level> levels = new ComboBox<>();
        levels.setId("levels");
        levels.setConverter(Widgets.shownAs(Level::name));
        levels.setAccessibleText("Level");
        levels.getStyleClass().add(Styles.SMALL);
        EventHandler<ActionEvent> pick =
                event -> Optional.ofNullable(levels.getValue()).ifPresent(level -> document.showLevel(level.number()));
        follow(() -> {
            levels.setOnAction(null);
            if (!levels.getItems().equals(document.plan().levels())) {
                levels.setItems(
                        FXCollections.observableArrayList(document.plan().levels()));
            }
            levels.setValue(document.plan().level(document.level()).orElse(null));
            levels.setOnAction(pick);
        });
        return levels;
    }

    VBox tools() {
        VBox column = new VBox(4);
        column.setId("tools");
        for (Tool tool : state.tools) {
            ToggleButton button = Widgets.asIcon(
                    new ToggleButton(), Widgets.icon(tool.name()), tool.name() + " (" + tool.key() + ")");
            button.setId("tool-" + tool.name().toLowerCase(Locale.ROOT));
            button.setSelected(tool.equals(state.tool.get()));
            state.tool.addListener((property, old, picked) -> button.setSelected(tool.equals(picked)));
            button.setOnAction(event -> {
                state.tool.set(tool);
                button.setSelected(true);
                window.focusCanvas();
            });
            column.getChildren().add(button);
        }
        return column;
    }

    private void follow(Runnable update) {
        document.onChange(update);
        update.run();
    }

    private Button button(String icon, String name, Runnable action) {
        return Widgets.iconButton(icon, name, () -> window.perform(action));
    }

    private MenuItem item(String text, String keys, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setOnAction(event -> window.perform(action));
        if (!keys.isEmpty()) {
            item.setAccelerator(KeyCombination.keyCombination(keys));
        }
        return item;
    }
}
