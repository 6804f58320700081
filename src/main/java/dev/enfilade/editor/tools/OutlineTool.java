package dev.enfilade.editor.tools;

import dev.enfilade.drawing.DimensionLines;
import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.Mark;
import dev.enfilade.drawing.Viewport;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.document.Pointer;
import dev.enfilade.editor.edits.Enclosure;
import dev.enfilade.editor.edits.RoomEdits;
import dev.enfilade.editor.snap.OuterWallSnap;
import dev.enfilade.editor.snap.SketchedLine;
import dev.enfilade.editor.snap.TypedInput;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.text.LengthUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** Draws a closed shape: a drag makes a rectangle, and a line of clicks any shape. */
final class OutlineTool implements Tool {
    private static final double LEAST_AREA = 0.01;

    private final Document document;
    private final ToolLabel label;
    private final String hint;
    private final boolean walled;
    private final Consumer<Outline> drawn;
    private final Consumer<Point> doubleClicked;
    private final SketchedLine sketch;
    private @Nullable Point firstPress;
    private @Nullable Outline rectangle;

    private OutlineTool(
            Document document,
            ToolLabel label,
            String hint,
            boolean walled,
            Consumer<Outline> drawn,
            Consumer<Point> doubleClicked) {
        this.walled = walled;
        this.document = document;
        this.label = label;
        this.hint = hint;
        this.drawn = drawn;
        this.doubleClicked = doubleClicked;
        this.sketch = new SketchedLine(document);
    }

    static Tool room(Document document) {
        return new OutlineTool(
                document,
                new ToolLabel("Room", 'R', MaterialDesignV.VECTOR_SQUARE),
                "Drag a rectangle, or click corner by corner. Then type its Name, with a capital, or press Enter. Hold Alt not to snap.",
                true,
                outline -> RoomEdits.add(document, outline),
                at -> Enclosure.at(at, document).ifPresent(face -> Enclosure.fill(document, face)));
    }

    static Tool hole(Document document) {
        return new OutlineTool(
                document,
                new ToolLabel("Hole", 'H', MaterialDesignV.VECTOR_DIFFERENCE_BA),
                "Drag a rectangle, or click corner by corner, to cut it out of the rooms: a shaft, a well or a notch.",
                false,
                outline -> RoomEdits.cut(document, "Cut hole", outline),
                at -> {});
    }

    @Override
    public ToolLabel label() {
        return label;
    }

    @Override
    public String hint() {
        if (rectangle != null) {
            return "Let go at the opposite corner, or type the size, such as 4 x 3.";
        }
        return sketch.points().isEmpty()
                ? hint
                : "Click the next corner, or type its distance. The first corner, Enter or a double click closes the shape; Backspace goes back.";
    }

    @Override
    public boolean press(Pointer pointer) {
        firstPress = sketch.points().isEmpty() ? pointer.at() : null;
        reach(aim(pointer, true));
        return true;
    }

    private Point aim(Pointer pointer, boolean angled) {
        return sketch.aim(walled ? OuterWallSnap.of(pointer, document) : pointer, angled);
    }

    /** A room stands a wall's thickness off those that it is drawn against. */
    private Outline fitted(Outline outline) {
        return walled ? RoomEdits.clearOfRooms(outline, document) : outline.oriented();
    }

    private void reach(Point corner) {
        if (sketch.closesAt(corner)) {
            finish();
        } else {
            sketch.add(corner);
        }
    }

    @Override
    public void move(Pointer pointer) {
        aim(pointer, true);
    }

    @Override
    public void drag(Pointer pointer) {
        Point at = aim(pointer, firstPress == null);
        if (firstPress != null) {
            rectangle = pointer.isOn(firstPress)
                    ? null
                    : Outline.of(Box.of(sketch.points().get(0), at).corners());
        }
    }

    @Override
    public void release(Pointer pointer) {
        drag(pointer);
        firstPress = null;
        if (rectangle != null) {
            complete(rectangle);
        }
    }

    @Override
    public boolean doubleClick(Pointer pointer) {
        if (sketch.points().size() == 1) {
            cancel();
            doubleClicked.accept(pointer.at());
        }
        finish();
        return true;
    }

    @Override
    public boolean finish() {
        if (sketch.points().size() >= 3) {
            complete(Outline.of(sketch.points()));
            return true;
        }
        return !sketch.points().isEmpty();
    }

    private void complete(Outline outline) {
        cancel();
        if (Polygons.valid(outline).stream().mapToDouble(Outline::area).sum() >= LEAST_AREA) {
            drawn.accept(fitted(outline));
        }
    }

    @Override
    public String question() {
        return sketch.points().isEmpty() ? POSITION : sketch.points().size() == 1 ? STEP + ", or 4 x 3" : STEP;
    }

    @Override
    public void answer(String typed, Viewport view, LengthUnit unit) {
        if (sketch.points().size() == 1 && TypedInput.isSize(typed)) {
            Point size = TypedInput.size(typed, unit);
            Point corner = sketch.points().get(0);
            Point diagonal = new Point(
                    Math.copySign(size.x(), sketch.heading().x()),
                    Math.copySign(size.y(), sketch.heading().y()));
            // It is the clear size that was typed, so the corner moves to make room for a wall.
            Point clear = Collections.min(
                    fitted(rectangle(corner, diagonal)).shell(), Comparator.comparingDouble(corner::distance));
            complete(rectangle(clear, diagonal));
        } else {
            Point corner = sketch.typed(typed);
            firstPress = null;
            rectangle = null;
            reach(corner);
        }
    }

    private static Outline rectangle(Point corner, Point diagonal) {
        return Outline.of(Box.of(corner, corner.plus(diagonal).rounded()).corners());
    }

    @Override
    public boolean back() {
        firstPress = null;
        rectangle = null;
        return sketch.removeLast();
    }

    @Override
    public boolean cancel() {
        firstPress = null;
        rectangle = null;
        return sketch.clear();
    }

    @Override
    public List<Mark> feedback() {
        Outline shape = rectangle != null ? fitted(rectangle) : Outline.of(sketch.line());
        List<Mark> marks = new ArrayList<>();
        LengthUnit unit = document.plan().unit();
        if (shape.shell().size() >= 3) {
            marks.add(new Mark.Fill(shape, DrawingStyle.SELECTION_FILL));
        }
        if (rectangle == null) {
            marks.addAll(sketch.marks());
        } else {
            marks.add(new Mark.Line(shape.shell(), true, DrawingStyle.SELECTION, 0));
            shape.edges()
                    .subList(0, 2)
                    .forEach(side -> marks.add(DimensionLines.beside(
                            List.of(side.to(), side.from()),
                            unit.length(side.length()),
                            sketch.scale(),
                            DrawingStyle.SELECTION)));
            marks.addAll(sketch.cue());
        }
        if (shape.shell().size() >= 3) {
            marks.add(new Mark.Text(
                    shape.centroid(),
                    unit.area(shape.area()),
                    Mark.Style.CAPTION,
                    DrawingStyle.SELECTION,
                    shape.box().width()));
        }
        return marks;
    }
}
