package dev.enfilade.ui.shell;

import atlantafx.base.theme.Styles;
import dev.enfilade.editor.tools.Tool;
import dev.enfilade.editor.tools.ToolLabel;
import dev.enfilade.editor.tools.Workspace;
import dev.enfilade.ui.common.DeferredPanes;
import dev.enfilade.ui.common.ViewState;
import dev.enfilade.ui.common.Widgets;
import dev.enfilade.ui.common.WindowActions;
import dev.enfilade.ui.common.WindowContext;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** The workspace's tools, down the left of the window. Related tools share a button, which shows the one that was last used. */
final class ToolColumn extends VBox {
    private final WindowContext context;
    private final ViewState state;
    private final Map<Workspace, List<Node>> buttons = new EnumMap<>(Workspace.class);

    ToolColumn(WindowContext context, DeferredPanes deferred) {
        this.context = context;
        this.state = context.state();
        setId("tools");
        deferred.hold(() -> {
            state.workspace.addListener((property, old, workspace) -> fill());
            fill();
        });
    }

    private void fill() {
        getChildren()
                .setAll(buttons.computeIfAbsent(
                        state.workspace.get(),
                        workspace -> state.tools.groups(workspace).stream()
                                .map(this::button)
                                .toList()));
    }

    private Node button(List<Tool> group) {
        ToggleButton button =
                Widgets.asIcon(new ToggleButton(), group.get(0).label().icon(), "");
        button.getStyleClass().remove(Styles.BUTTON_ICON);
        Consumer<Tool> wear = tool -> {
            ToolLabel label = tool.label();
            button.setId("tool-" + label.name().toLowerCase(Locale.ROOT).replace(' ', '-'));
            button.setText(label.name());
            ((FontIcon) button.getGraphic()).setIconCode(label.icon());
            button.setAccessibleText(label.nameAndKey());
            button.setAccessibleHelp(label.nameAndKey() + "\n" + tool.help());
            button.setOnAction(event -> {
                context.actions().pick(tool);
                button.setSelected(true);
            });
        };
        Runnable follow = () -> {
            button.setSelected(group.contains(state.tool.get()));
            if (button.isSelected()) {
                wear.accept(state.tool.get());
            }
        };
        wear.accept(group.get(0));
        follow.run();
        state.tool.addListener((property, old, tool) -> follow.run());
        HBox row = new HBox(button);
        if (group.size() > 1) {
            Runnable offer = () -> new ContextMenu(group.stream()
                            .map(tool -> item(tool, context.actions()))
                            .toArray(MenuItem[]::new))
                    .show(row, Side.RIGHT, 0, 0);
            Button more = Widgets.iconButton(
                    MaterialDesignM.MENU_RIGHT,
                    group.stream().map(tool -> tool.label().nameAndKey()).collect(Collectors.joining(", ")),
                    offer);
            more.getStyleClass().setAll("button", "more-tools");
            more.setMaxHeight(Double.MAX_VALUE);
            button.setOnContextMenuRequested(event -> offer.run());
            row.getChildren().add(more);
        }
        return row;
    }

    /** The menu item that picks a tool. */
    static MenuItem item(Tool tool, WindowActions actions) {
        MenuItem item = Widgets.item(tool.label().nameAndKey(), "", () -> actions.pick(tool));
        item.setGraphic(new FontIcon(tool.label().icon()));
        return item;
    }
}
