package dev.enfilade.ui.shell;

import atlantafx.base.theme.Styles;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.edits.LevelEdits;
import dev.enfilade.editor.tools.Workspace;
import dev.enfilade.plan.Level;
import dev.enfilade.text.Keyword;
import dev.enfilade.ui.common.DeferredPanes;
import dev.enfilade.ui.common.ViewState;
import dev.enfilade.ui.common.Widgets;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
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
import javafx.scene.input.KeyCombination;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;

/** The bar under the menus: undo, the level, the five workspaces, and the switches that every workspace has. */
final class TopBar extends ToolBar {
    private final EditorWindow window;
    private final Document document;
    private final ViewState state;

    /** It begins with enough buttons to give it its size, and is filled with the side panes. */
    TopBar(EditorWindow window, DeferredPanes deferred) {
        this.window = window;
        this.document = window.session().document();
        this.state = window.state();
        setId("top-bar");
        getItems().add(button(MaterialDesignC.CONTENT_SAVE_OUTLINE, "Save", window.fileCommands()::save));
        deferred.hold(this::complete);
    }

    private void complete() {
        Button undo = button(MaterialDesignU.UNDO, "Undo", document::undo);
        Button redo = button(MaterialDesignR.REDO, "Redo", document::redo);
        Widgets.follow(document, () -> {
            undo.setDisable(document.undoName().isEmpty());
            redo.setDisable(document.redoName().isEmpty());
            undo.setAccessibleHelp("Undo " + document.undoName().orElse("").toLowerCase(Locale.ROOT));
            redo.setAccessibleHelp("Redo " + document.redoName().orElse("").toLowerCase(Locale.ROOT));
        });
        getItems()
                .addAll(
                        undo,
                        redo,
                        new Separator(Orientation.VERTICAL),
                        levelSwitcher(),
                        button(MaterialDesignL.LAYERS_PLUS, "Add a level above", () -> LevelEdits.add(document, 1)),
                        Widgets.spacer());
        Arrays.stream(Workspace.values()).map(this::tab).forEach(getItems()::add);
        getItems()
                .addAll(
                        Widgets.spacer(),
                        OverlayControls.menu(state),
                        Widgets.iconButton(MaterialDesignF.FIT_TO_SCREEN_OUTLINE, "Zoom to fit", window.canvas()::fit),
                        gameSwitch(),
                        Widgets.iconButton(MaterialDesignM.MAGNIFY, "Find a command", window::showPalette));
    }

    private Node tab(Workspace workspace) {
        ToggleButton tab = new ToggleButton(workspace.title(), new FontIcon(workspace.icon()));
        tab.setId("workspace-" + Keyword.of(workspace));
        tab.getStyleClass().add("workspace");
        tab.setFocusTraversable(false);
        tab.setTooltip(Widgets.tooltip(workspace.purpose() + " ("
                + KeyCombination.keyCombination(workspace.keys()).getDisplayText() + ")"));
        tab.setSelected(state.workspace.get() == workspace);
        state.workspace.addListener((property, old, now) -> tab.setSelected(now == workspace));
        tab.setOnAction(event -> {
            window.goTo(workspace);
            tab.setSelected(true);
        });
        return tab;
    }

    private Node gameSwitch() {
        ToggleButton game = window.layout().switchFor(window.panels().game);
        game.setId("game-switch");
        game.setGraphic(new FontIcon(MaterialDesignD.DOCK_RIGHT));
        game.setTooltip(Widgets.tooltip("Play beside the plan while you work"));
        game.disableProperty().bind(state.workspace.isEqualTo(Workspace.PLAY));
        return game;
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

    private Button button(Ikon icon, String name, Runnable action) {
        return Widgets.iconButton(icon, name, () -> window.perform(action));
    }
}
