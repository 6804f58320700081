package dev.enfilade.ui.shell;

import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.tools.Workspace;
import dev.enfilade.ui.common.ViewState;
import java.util.Optional;

/** Drops what was begun on one level of one plan when another is shown, since it means nothing there. */
final class ToolReset {
    private final Document document;
    private final ViewState state;
    private int generation;
    private int level;

    private ToolReset(Document document, ViewState state) {
        this.document = document;
        this.state = state;
        generation = document.generation();
        level = document.level();
    }

    static void watch(Document document, ViewState state) {
        document.onChange(new ToolReset(document, state)::follow);
    }

    private void follow() {
        boolean samePlan = generation == document.generation();
        if (samePlan && level == document.level()) {
            return;
        }
        generation = document.generation();
        level = document.level();
        state.problemAt.set(Optional.empty());
        if (!samePlan) {
            if (document.plan().isBlank()) {
                state.workspace.set(Workspace.DRAW);
            }
            state.tool.set(state.tools.select);
        }
        if (!state.tool.get().spansLevels() || !samePlan) {
            state.tool.get().cancel();
        }
    }
}
