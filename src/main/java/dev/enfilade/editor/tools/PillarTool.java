package dev.enfilade.editor.tools;

import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.Mark;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.document.Pointer;
import dev.enfilade.editor.edits.RoomEdits;
import dev.enfilade.editor.snap.Snap;
import dev.enfilade.geometry.Arcs;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Stands a pillar in a room: a click for a square one, and a drag from its middle for a round one. */
final class PillarTool implements Tool {
    private static final double SIDE = 0.4;

    private final Document document;
    private @Nullable Point pressed;
    private @Nullable Snap middle;
    private double radius;

    PillarTool(Document document) {
        this.document = document;
    }

    @Override
    public ToolLabel label() {
        return new ToolLabel("Pillar", 'O', MaterialDesignP.PILLAR);
    }

    @Override
    public String hint() {
        return "Click in a room for a square pillar, or drag from its middle for a round one.";
    }

    @Override
    public boolean press(Pointer pointer) {
        move(pointer);
        pressed = pointer.at();
        return true;
    }

    @Override
    public void move(Pointer pointer) {
        middle = Snap.of(pointer, document);
    }

    @Override
    public void drag(Pointer pointer) {
        if (pressed != null) {
            radius = pointer.isOn(pressed)
                    ? 0
                    : Math.max(2, Math.rint(20 * pointer.at().distance(pressed))) / 20;
        }
    }

    @Override
    public void release(Pointer pointer) {
        drag(pointer);
        Optional<Outline> pillar = shape().filter(shape -> pressed != null);
        cancel();
        pillar.ifPresent(shape -> RoomEdits.cut(document, "Add pillar", shape));
    }

    private Optional<Outline> shape() {
        return Optional.ofNullable(middle)
                .map(snap -> radius > 0
                        ? Arcs.circle(snap.at(), radius)
                        : Outline.of(Box.around(snap.at(), SIDE / 2).corners()).map(Point::rounded));
    }

    @Override
    public boolean cancel() {
        boolean begun = pressed != null;
        pressed = null;
        middle = null;
        radius = 0;
        return begun;
    }

    @Override
    public List<Mark> feedback() {
        List<Mark> marks = new ArrayList<>();
        shape().ifPresent(shape -> marks.addAll(Mark.Line.round(shape, DrawingStyle.SELECTION, 0)));
        if (middle != null) {
            marks.addAll(middle.cue());
            marks.add(new Mark.Text(
                    middle.at(),
                    radius > 0 ? "Ø " + document.plan().unit().length(2 * radius) : "",
                    Mark.Style.CAPTION,
                    DrawingStyle.SELECTION));
        }
        return marks;
    }
}
