package dev.enfilade.editor.storage;

import dev.enfilade.editor.document.Dialogs;
import dev.enfilade.formats.PlanReader;
import java.nio.file.Path;
import java.util.function.Consumer;

/** The editor's questions, with the one that opening a file needs besides: the review of an import. */
public interface FileDialogs extends Dialogs {
    /** Has the next chooser begin in the folder of a plan that has just been opened. */
    void startIn(Path plansFolder);

    /** Shows an import as it goes on, and hands over its plan if that is accepted. It returns at once. */
    void review(PendingImport pendingImport, Consumer<PlanReader.Opened> accepted);
}
