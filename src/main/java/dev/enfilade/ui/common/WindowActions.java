package dev.enfilade.ui.common;

import dev.enfilade.editor.document.Notices;
import dev.enfilade.editor.rules.Mechanic;
import dev.enfilade.editor.tools.Tool;
import javafx.stage.Stage;

/** What a panel, a dialog or the canvas may ask of the window that it is in. */
public interface WindowActions {
    /** The window itself, to own a dialog. */
    Stage stage();

    /** Runs a command on a plan that is whole, with no gesture half done, and says why if it refuses. */
    void perform(Runnable command);

    /** Applies text that has been typed and not yet entered. */
    void flush();

    /** Takes back the last click of a line of them, or else the last step. */
    void undo();

    /** Picks a tool, and gives the keyboard to the canvas. */
    void pick(Tool tool);

    /** Asks for the selected element's name, where the element is. */
    void rename();

    /** Previews the furnishing of the selected rooms, or of the level. */
    void furnish(boolean wholeLevel);

    /** Shows news under the canvas, where it stays until the plan changes. */
    void reply(Notices.News news);

    /** Opens the Rules panel, which follows the selection. */
    void showRules();

    /** Opens the Rules panel on a new rule about the selected element. */
    void addRule();

    /** Opens the Rules panel on a mechanic's questions, with the selected element among the answers. */
    void addMechanic(Mechanic mechanic);

    void focusCanvas();

    void focusInspector();
}
