package dev.enfilade.editor.tools;

import dev.enfilade.editor.document.Document;

/** The tool that places stairs. */
final class StairsTool {
    private StairsTool() {}

    static Tool of(Document document) {
        return PointElementTool.stairs(document);
    }
}
