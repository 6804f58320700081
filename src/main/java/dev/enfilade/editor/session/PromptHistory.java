package dev.enfilade.editor.session;

import java.util.ArrayList;
import java.util.List;

/** The commands that have been typed at the play pane's prompt. */
public final class PromptHistory {
    private final List<String> history = new ArrayList<>();
    private int position;

    public void remember(String line) {
        history.remove(line);
        history.add(line);
        position = history.size();
    }

    /** An earlier line for a step of -1, or a later one for 1; past the last, an empty one. */
    public String recall(int step) {
        position = Math.max(0, Math.min(history.size(), position + step));
        return position == history.size() ? "" : history.get(position);
    }
}
