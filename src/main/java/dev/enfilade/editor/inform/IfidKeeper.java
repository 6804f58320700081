package dev.enfilade.editor.inform;

import dev.enfilade.editor.document.Document;

/** Gives the open plan the IFID that an export or a release was made with, once that work has ended. */
public final class IfidKeeper {
    private final Document document;
    private final int generation;

    /** For work that begins now. */
    public IfidKeeper(Document document) {
        this.document = document;
        this.generation = document.generation();
    }

    /** Does nothing if the plan has an IFID by now, if another plan is open, or in the middle of a gesture. */
    public void keep(String ifid) {
        if (!ifid.isEmpty()
                && generation == document.generation()
                && document.plan().metadata().ifid().isEmpty()
                && !document.isPreviewing()) {
            document.edit(
                    "Keep the story's IFID",
                    plan -> plan.withMetadata(plan.metadata().withIfid(ifid)));
        }
    }
}
