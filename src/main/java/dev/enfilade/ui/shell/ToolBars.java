package dev.enfilade.ui.shell;

import atlantafx.base.theme.Styles;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.edits.LevelEdits;
import dev.enfilade.editor.storage.FileCommands;
import dev.enfilade.editor.tools.Tool;
import dev.enfilade.plan.Level;
import dev.enfilade.ui.common.DeferredPanes;
import dev.enfilade.ui.common.ViewState;
import dev.enfilade.ui.common.Widgets;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.collections.FXCollections;
import javafx.event.ActionEvent;
import javafx.event.EventHandler;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Separator;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToolBar;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;

/** The tool bar and the column of tools. Each begins with enough buttons to give it its size, and is filled with the side panes. */
final class ToolBars {
    private final EditorWindow window;
    private final Document document;
    private final ViewState state;
    private final FileCommands fileCommands;
    private final DeferredPanes staging;

    ToolBars(EditorWindow window, DeferredPanes staging) {
        this.staging = staging;
        this.window = window;
        this.document = window.workspace().document();
        this.state = window.state();
        this.fileCommands = window.fileCommands();
    }

    ToolBar toolBar() {
        ToolBar bar = new ToolBar(
                button("mdi2f-file-outline", "New", fileCommands::startNew),
                button("mdi2f-folder-open-outline", "Open", fileCommands::open),
                button("mdi2c-content-save-outline", "Save", fileCommands::save));
        OverlayControls overlays = new OverlayControls(window.workspace(), state);
        staging.hold(() -> complete(bar, overlays));
        return bar;
    }

    private void complete(ToolBar bar, OverlayControls overlays) {
        Button undo = button("mdi2u-undo", "Undo", document::undo);
        Button redo = button("mdi2r-redo", "Redo", document::redo);
        Widgets.follow(document, () -> {
            undo.setDisable(document.undoName().isEmpty());
            redo.setDisable(document.redoName().isEmpty());
            undo.setAccessibleHelp("Undo " + document.undoName().orElse("").toLowerCase(Locale.ROOT));
            redo.setAccessibleHelp("Redo " + document.redoName().orElse("").toLowerCase(Locale.ROOT));
        });
        bar.getItems()
                .addAll(
                        new Separator(Orientation.VERTICAL),
                        undo,
                        redo,
                        new Separator(Orientation.VERTICAL),
                        Widgets.iconButton("mdi2f-fit-to-screen-outline", "Zoom to fit", window.canvas()::fit),
                        levelSwitcher(),
                        button("mdi2l-layers-plus", "Add a level above", () -> LevelEdits.add(document, 1)),
                        button("mdi2i-image-outline", "Trace a picture", window.tracing()::choose),
                        new Separator(Orientation.VERTICAL));
        bar.getItems().addAll(overlays.controls());
        bar.getItems()
                .addAll(
                        Widgets.spacer(),
                        Widgets.iconButton(
                                "mdi2a-arrow-expand",
                                "Put the panes away, or bring them back",
                                () -> state.roomy.set(!state.roomy.get())),
                        Widgets.iconButton("mdi2m-magnify", "Find a command", window::showPalette),
                        Widgets.iconButton(
                                "mdi2t-theme-light-dark",
                                "Light or dark theme",
                                () -> state.dark.set(!state.dark.get())));
    }

    private Node levelSwitcher() {
        ComboBox<Level> levels = new ComboBox<>();
        levels.setId("levels");
        levels.setConverter(Widgets.shownAs(Level::name));
        levels.setAccessibleText("Level");
        levels.setMaxWidth(170);
        levels.getStyleClass().add(Styles.SMALL);
        EventHandler<ActionEvent> pick =
                event -> Optional.ofNullable(levels.getValue()).ifPresent(level -> document.showLevel(level.number()));
        Widgets.follow(document, () -> {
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
        VBox column = new VBox(4, grid(state.groups.get(0)));
        column.setId("tools");
        staging.hold(() -> state.groups.stream()
                .skip(1)
                .forEach(group -> column.getChildren().addAll(new Separator(), grid(group))));
        return column;
    }

    private Node grid(List<Tool> group) {
        GridPane grid = new GridPane();
        IntStream.range(0, group.size()).forEach(i -> grid.add(button(group.get(i)), i % 2, i / 2));
        return grid;
    }

    private Node button(Tool tool) {
        ToggleButton button =
                Widgets.asIcon(new ToggleButton(), Widgets.icon(tool.name()), tool.name() + " (" + tool.key() + ")");
        button.setId("tool-" + tool.name().toLowerCase(Locale.ROOT).replace(' ', '-'));
        button.setText(tool.name().replaceFirst(" .*", ""));
        button.getStyleClass().remove(Styles.BUTTON_ICON);
        button.setAccessibleHelp(tool.name() + " (" + tool.key() + ")\n"
                + (tool.name().equals(Tool.SCALE)
                        ? "Sets a traced picture's scale, from two points and the length between them."
                        : tool.hint()));
        button.setSelected(tool.equals(state.tool.get()));
        state.tool.addListener((property, old, picked) -> button.setSelected(tool.equals(picked)));
        button.setOnAction(event -> {
            window.pick(tool);
            button.setSelected(true);
        });
        return button;
    }

    private Button button(String icon, String name, Runnable action) {
        return Widgets.iconButton(icon, name, () -> window.perform(action));
    }
}
