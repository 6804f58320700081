package dev.enfilade.editor.tools;

import dev.enfilade.drawing.Mark;
import dev.enfilade.drawing.Viewport;
import dev.enfilade.drawing.elements.DimensionPainter;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.document.Pointer;
import dev.enfilade.editor.edits.AnnotationMoves;
import dev.enfilade.editor.session.LiveAnalysis;
import dev.enfilade.editor.snap.DimensionSnap;
import dev.enfilade.editor.snap.Snap;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Dimension;
import dev.enfilade.plan.ElementKind;
import dev.enfilade.text.LengthUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;

/** Places a dimension: two points, by clicks or a drag, and then a click for where its line lies. */
final class DimensionTool implements Tool {
    private sealed interface State {}

    private record Idle() implements State {}

    private record Measuring(Point from, Pointer pressed) implements State {}

    private record Offsetting(Dimension dimension) implements State {}

    private final Document document;
    private final LiveAnalysis live;
    private State state = new Idle();
    private Optional<Snap> snap = Optional.empty();
    private double scale = 1;

    DimensionTool(Document document, LiveAnalysis live) {
        this.document = document;
        this.live = live;
    }

    @Override
    public ToolLabel label() {
        return new ToolLabel("Dimension", 'K', MaterialDesignA.ARROW_EXPAND_HORIZONTAL);
    }

    @Override
    public String hint() {
        return state instanceof Idle
                ? "Click the first point to dimension. It snaps to both faces of walls, and to jambs."
                : state instanceof Measuring
                        ? "Click the second point."
                        : "Click where the line should lie, or type how far off. Enter leaves it where it is.";
    }

    @Override
    public boolean press(Pointer pointer) {
        move(pointer);
        if (state instanceof Offsetting) {
            finish();
        } else if (state instanceof Measuring measuring) {
            measureTo(measuring, snap.orElseThrow().at());
        } else {
            state = new Measuring(snap.orElseThrow().at(), pointer);
        }
        return true;
    }

    @Override
    public void release(Pointer pointer) {
        if (state instanceof Measuring measuring && !measuring.pressed.isOn(pointer.at())) {
            move(pointer);
            measureTo(measuring, snap.orElseThrow().at());
        }
    }

    private void measureTo(Measuring measuring, Point to) {
        if (!to.equals(measuring.from)) {
            state = new Offsetting(between(measuring.from, to));
            snap = Optional.empty();
        }
    }

    private Dimension between(Point from, Point to) {
        return new Dimension(document.plan().nextId(ElementKind.DIMENSION), document.level(), "", from, to, 0);
    }

    @Override
    public void move(Pointer pointer) {
        scale = pointer.view().scale();
        if (state instanceof Offsetting offsetting) {
            state = new Offsetting(AnnotationMoves.drawnTo(offsetting.dimension, pointer, document));
        } else {
            Optional<Point> from =
                    state instanceof Measuring measuring ? Optional.of(measuring.from) : Optional.empty();
            snap = Optional.of(DimensionSnap.of(pointer, from, document, live.analysis()));
        }
    }

    @Override
    public String question() {
        return state instanceof Offsetting ? "Distance from the points to the line" : POSITION;
    }

    @Override
    public void answer(String typed, Viewport view, LengthUnit unit) {
        if (state instanceof Offsetting offsetting) {
            double side = offsetting.dimension.offset() < 0 ? -1 : 1;
            state = new Offsetting(offsetting.dimension.withOffset(side * unit.parse(typed) + 0.0));
            finish();
        } else {
            Tool.super.answer(typed, view, unit);
        }
    }

    @Override
    public boolean finish() {
        if (!(state instanceof Offsetting offsetting)) {
            return false;
        }
        state = new Idle();
        document.add(offsetting.dimension.placed(document.plan().nextId(ElementKind.DIMENSION), document.level()));
        return true;
    }

    @Override
    public boolean cancel() {
        boolean begun = !(state instanceof Idle);
        state = new Idle();
        snap = Optional.empty();
        return begun;
    }

    @Override
    public List<Mark> feedback() {
        Optional<Dimension> shown = state instanceof Offsetting offsetting
                ? Optional.of(offsetting.dimension)
                : state instanceof Measuring measuring
                        ? snap.map(Snap::at)
                                .filter(to -> !to.equals(measuring.from))
                                .map(to -> between(measuring.from, to))
                        : Optional.empty();
        List<Mark> marks = new ArrayList<>();
        shown.ifPresent(dimension -> marks.addAll(
                new DimensionPainter(dimension).marks(document.plan().unit(), scale)));
        snap.ifPresent(found -> marks.addAll(found.cue()));
        return marks;
    }
}
