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
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;

/** The tool bar and the column of tools. Each begins with enough buttons to give it its size, and is filled with the side panes. */
final class ToolBars {
    private final EditorWindow window;
    private final Document document;
    private final ViewState state;
    private final FileCommands fileCommands;
    private final DeferredPanes deferred;

    ToolBars(EditorWindow window, DeferredPanes deferred) {
        this.deferred = deferred;
        this.window = window;
        this.document = window.session().document();
        this.state = window.state();
        this.fileCommands = window.fileCommands();
    }

    ToolBar toolBar() {
        ToolBar bar = new ToolBar(
                button(MaterialDesignF.FILE_OUTLINE, "New", fileCommands::startNew),
                button(MaterialDesignF.FOLDER_OPEN_OUTLINE, "Open", fileCommands::open),
                button(MaterialDesignC.CONTENT_SAVE_OUTLINE, "Save", fileCommands::save));
        OverlayControls overlays = new OverlayControls(window.context());
        deferred.hold(() -> complete(bar, overlays));
        return bar;
    }

    private void complete(ToolBar bar, OverlayControls overlays) {
        Button undo = button(MaterialDesignU.UNDO, "Undo", document::undo);
        Button redo = button(MaterialDesignR.REDO, "Redo", document::redo);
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
                        Widgets.iconButton(MaterialDesignF.FIT_TO_SCREEN_OUTLINE, "Zoom to fit", window.canvas()::fit),
                        levelSwitcher(),
                        button(MaterialDesignL.LAYERS_PLUS, "Add a level above", () -> LevelEdits.add(document, 1)),
                        button(MaterialDesignI.IMAGE_OUTLINE, "Trace a picture", window.underlayImport()::choose),
                        new Separator(Orientation.VERTICAL));
        bar.getItems().addAll(overlays.controls());
        bar.getItems()
                .addAll(
                        Widgets.spacer(),
                        Widgets.iconButton(
                                MaterialDesignA.ARROW_EXPAND,
                                "Put the panes away, or bring them back",
                                () -> state.canvasOnly.set(!state.canvasOnly.get())),
                        Widgets.iconButton(MaterialDesignM.MAGNIFY, "Find a command", window::showPalette),
                        Widgets.iconButton(
                                MaterialDesignT.THEME_LIGHT_DARK,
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
        VBox column = new VBox(4, grid(state.tools.groups().get(0)));
        column.setId("tools");
        deferred.hold(() -> state.tools.groups().stream()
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
        ToggleButton button = Widgets.asIcon(
                new ToggleButton(), tool.label().icon(), tool.label().nameAndKey());
        button.setId("tool-" + tool.label().name().toLowerCase(Locale.ROOT).replace(' ', '-'));
        button.setText(tool.label().name().replaceFirst(" .*", ""));
        button.getStyleClass().remove(Styles.BUTTON_ICON);
        button.setAccessibleHelp(tool.label().nameAndKey() + "\n" + tool.help());
        button.setSelected(tool.equals(state.tool.get()));
        state.tool.addListener((property, old, picked) -> button.setSelected(tool.equals(picked)));
        button.setOnAction(event -> {
            window.pick(tool);
            button.setSelected(true);
        });
        return button;
    }

    private Button button(Ikon icon, String name, Runnable action) {
        return Widgets.iconButton(icon, name, () -> window.perform(action));
    }
}
