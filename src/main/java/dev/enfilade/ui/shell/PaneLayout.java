package dev.enfilade.ui.shell;

import dev.enfilade.ui.canvas.PlanCanvas;
import dev.enfilade.ui.common.DeferredPanes;
import dev.enfilade.ui.common.ViewState;
import dev.enfilade.ui.panels.ConversationBar;
import dev.enfilade.ui.panels.Inspector;
import dev.enfilade.ui.panels.OutlinePane;
import dev.enfilade.ui.panels.Panel;
import dev.enfilade.ui.panels.PlayPane;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Orientation;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** Arranges the panes round the canvas, and puts them away when the designer asks for the canvas only. */
final class PaneLayout extends BorderPane {
    private final ViewState state;
    private final WindowMemory memory;
    private final PlanCanvas canvas;
    private final PanelTabs tabs;
    private final SplitPane middle;
    private final SplitPane columns;

    /** The panes that are always there. */
    record Panes(
            PlanCanvas canvas, OutlinePane outline, Inspector inspector, PlayPane play, ConversationBar conversation) {}

    PaneLayout(Panes panes, List<Panel> panels, ViewState state, WindowMemory memory, DeferredPanes deferred) {
        this.state = state;
        this.memory = memory;
        this.canvas = panes.canvas;
        tabs = new PanelTabs(panels, state, this::makeRoomBelow);
        VBox.setVgrow(tabs, Priority.ALWAYS);
        Region below = deferred.hold(new VBox(panes.conversation, tabs));
        middle = memory.split("middle", Orientation.VERTICAL, new double[] {0.75}, canvas, below);
        Region left = deferred.hold(panes.outline);
        Region right = deferred.hold(
                memory.split("right", Orientation.VERTICAL, new double[] {0.45}, panes.inspector, panes.play));
        columns = memory.split("columns", Orientation.HORIZONTAL, new double[] {0.125, 0.745}, left, middle, right);
        Stream.of(left, right, below, panes.inspector).forEach(pane -> SplitPane.setResizableWithParent(pane, false));
        below.setMinHeight(70);
        right.setMinWidth(300);
        panes.play.setMinHeight(240);
        panes.outline.setMinWidth(0);
        setCenter(columns);
        state.canvasOnly.addListener((property, was, canvasOnly) -> arrange(canvasOnly));
    }

    PanelTabs tabs() {
        return tabs;
    }

    /** Brings the panes back, at their usual sizes. */
    void reset() {
        state.canvasOnly.set(false);
        memory.resetPanes();
    }

    private void arrange(boolean canvasOnly) {
        if (canvasOnly) {
            memory.notePanes();
            middle.getItems().remove(canvas);
            setCenter(canvas);
        } else {
            setCenter(columns);
            middle.getItems().add(0, canvas);
            memory.arrange();
        }
        canvas.requestFocus();
    }

    private void makeRoomBelow() {
        state.canvasOnly.set(false);
        middle.setDividerPositions(Math.min(middle.getDividerPositions()[0], 0.55));
    }
}
