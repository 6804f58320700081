package dev.enfilade.ui.shell;

import dev.enfilade.editor.tools.Workspace;
import dev.enfilade.ui.common.ViewState;
import dev.enfilade.ui.common.Widgets;
import dev.enfilade.ui.common.WindowContext;
import javafx.scene.Node;
import javafx.scene.layout.FlowPane;

/** The row of switches over the canvas in Inspect. It wraps where it is short of room. */
final class InspectBar extends FlowPane {
    private final WindowContext context;

    InspectBar(WindowContext context) {
        this.context = context;
        setId("inspect-bar");
        ViewState state = context.state();
        Widgets.showWhen(this, state.workspace.isEqualTo(Workspace.INSPECT).and(state.canvasOnly.not()));
    }

    /** Makes the switches, and puts that of the table of methods after them. */
    void fill(Node methods) {
        getChildren().setAll(new OverlayControls(context).controls());
        getChildren().add(methods);
    }
}
