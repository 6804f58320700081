package dev.enfilade.editor.tools;

import dev.enfilade.drawing.Mark;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.document.Pointer;
import dev.enfilade.editor.edits.WallBend;
import dev.enfilade.editor.edits.WallSpan;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** Bends a wall into an arc, or back, by dragging it. */
final class CurveTool implements Tool {
    private final Document document;
    private Optional<WallSpan> under = Optional.empty();
    private @Nullable DragGesture drag;

    CurveTool(Document document) {
        this.document = document;
    }

    @Override
    public ToolLabel label() {
        return new ToolLabel("Curve", 'C', MaterialDesignV.VECTOR_CURVE);
    }

    @Override
    public String hint() {
        return "Drag a wall or a delimiter sideways to bend it. Drag it back to straighten it.";
    }

    @Override
    public boolean press(Pointer pointer) {
        move(pointer);
        drag = under.map(span -> new DragGesture(document, pointer, () -> WallBend.of(span, pointer.at(), document)))
                .orElse(null);
        under = Optional.empty();
        return drag != null;
    }

    @Override
    public void move(Pointer pointer) {
        under = WallSpan.at(pointer.at(), 1.5 * pointer.reach(), document)
                .map(span -> span.stretchAt(pointer.at(), document));
    }

    @Override
    public void drag(Pointer pointer) {
        if (drag != null) {
            drag.follow(pointer);
        }
    }

    @Override
    public void release(Pointer pointer) {
        if (drag != null) {
            drag.complete();
        }
        drag = null;
    }

    @Override
    public boolean cancel() {
        DragGesture abandoned = drag;
        drag = null;
        under = Optional.empty();
        return abandoned != null && abandoned.cancel();
    }

    @Override
    public List<Mark> feedback() {
        return drag != null
                ? drag.feedback()
                : under.stream().map(WallSpan::highlight).toList();
    }
}
