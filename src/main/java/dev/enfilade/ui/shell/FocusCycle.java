package dev.enfilade.ui.shell;

import dev.enfilade.editor.session.Playtest;
import dev.enfilade.ui.canvas.PlanCanvas;
import dev.enfilade.ui.common.ViewState;
import dev.enfilade.ui.panels.Inspector;
import dev.enfilade.ui.panels.OutlinePane;
import dev.enfilade.ui.panels.PlayPane;
import javafx.scene.control.TabPane;

/** Moves the keyboard from pane to pane, and brings the panes back if they were put away. */
record FocusCycle(
        Playtest playtest,
        ViewState state,
        PlanCanvas canvas,
        Inspector inspector,
        PlayPane play,
        TabPane tabs,
        OutlinePane outline) {
    void toInspector() {
        state.canvasOnly.set(false);
        inspector.focusFirstField();
    }

    void toPrompt() {
        state.canvasOnly.set(false);
        play.focusPrompt();
    }

    void toSearch() {
        state.canvasOnly.set(false);
        outline.focusSearch();
    }

    void toNextPane() {
        if (canvas.isFocusWithin()) {
            toInspector();
        } else if (inspector.isFocusWithin() && playtest.game().isPresent()) {
            toPrompt();
        } else if (inspector.isFocusWithin() || play.isFocusWithin()) {
            tabs.requestFocus();
        } else if (tabs.isFocusWithin()) {
            toSearch();
        } else {
            canvas.requestFocus();
        }
    }
}
