package dev.enfilade.ui;

import atlantafx.base.theme.Styles;
import dev.enfilade.drawing.Overlay;
import dev.enfilade.editor.Document;
import dev.enfilade.editor.Filing;
import dev.enfilade.editor.Tool;
import dev.enfilade.files.ExportFormat;
import dev.enfilade.plan.Keyword;
import dev.enfilade.plan.Level;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.collections.FXCollections;
import javafx.event.ActionEvent;
import javafx.event.EventHandler;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Separator;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToolBar;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Line;
import javafx.scene.shape.StrokeLineCap;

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
        Arrays.stream(ExportFormat.values())
                .filter(format -> format != ExportFormat.ENFILADE)
                .forEach(format -> export.getItems().add(item(format.title() + "…", "", () -> filing.export(format))));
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

    private Menu viewMenu() {
        Menu menu = new Menu(
                "_View",
                null,
                item("Zoom in", "Shortcut+Equals", () -> state.zoom(1.4)),
                item("Zoom out", "Shortcut+Minus", () -> state.zoom(1 / 1.4)),
                item("Zoom to fit", "Shortcut+0", window::fit),
                new SeparatorMenuItem());
        Arrays.stream(Overlay.values())
                .forEach(overlay -> menu.getItems().add(check(overlay.title(), state.shows(overlay))));
        menu.getItems().addAll(new SeparatorMenuItem(), check("Dark theme", state.dark));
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
        Arrays.stream(Overlay.values()).map(this::overlayToggle).forEach(bar.getItems()::add);
        bar.getItems()
                .addAll(
                        Widgets.spacer(),
                        Widgets.iconButton(
                                "mdi2t-theme-light-dark",
                                "Light or dark theme",
                                () -> state.dark.set(!state.dark.get())));
        return bar;
    }

    /** Each toggle wears its overlay's ink, so the row of them is also the legend. */
    private Node overlayToggle(Overlay overlay) {
        Line swatch = new Line(0, 0, 14, 0);
        swatch.setStrokeWidth(Math.max(2, overlay.ink().width()));
        swatch.setStrokeLineCap(StrokeLineCap.BUTT);
        swatch.strokeProperty()
                .bind(state.dark.map(dark -> Painter.colour(overlay.ink(), dark).deriveColor(0, 1, 1, 2)));
        if (overlay.ink().dash() > 0) {
            swatch.getStrokeDashArray().addAll(4.0, 2.0);
        }
        ToggleButton toggle = new ToggleButton(overlay.title(), swatch);
        toggle.setId("overlay-" + Keyword.of(overlay));
        toggle.getStyleClass().addAll("overlay-toggle", Styles.SMALL);
        toggle.setTooltip(Widgets.tooltip(overlay.explanation()));
        toggle.setFocusTraversable(false);
        toggle.selectedProperty().bindBidirectional(state.shows(overlay));
        return toggle;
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

    private static MenuItem check(String text, BooleanProperty property) {
        CheckMenuItem item = new CheckMenuItem(text);
        item.selectedProperty().bindBidirectional(property);
        return item;
    }
}
