package dev.enfilade.editor;

import dev.enfilade.drawing.Ink;
import dev.enfilade.drawing.Mark;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.ElementKind;
import dev.enfilade.plan.Room;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws a room: a drag makes a rectangle, and a line of clicks any shape. */
final class RoomTool implements Tool {
    private static final double LEAST_AREA = 0.01;

    private final Document document;
    private final Sketch sketch = new Sketch();
    private @Nullable Point firstPress;
    private @Nullable Outline rectangle;

    RoomTool(Document document) {
        this.document = document;
    }

    @Override
    public String name() {
        return "Room";
    }

    @Override
    public char key() {
        return 'R';
    }

    @Override
    public String hint() {
        return sketch.points().isEmpty()
                ? "Drag a rectangle, or click corner by corner. Hold Alt not to snap."
                : "Click the next corner. The first corner, Enter or a double click closes the room; Backspace goes back.";
    }

    @Override
    public boolean press(Pointer pointer) {
        Point at = sketch.aim(pointer, document);
        if (sketch.closesAt(at)) {
            finish();
        } else {
            firstPress = sketch.points().isEmpty() ? pointer.at() : null;
            sketch.add(at);
        }
        return true;
    }

    @Override
    public void move(Pointer pointer) {
        sketch.aim(pointer, document);
    }

    @Override
    public void drag(Pointer pointer) {
        Point at = sketch.aim(pointer, document);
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
            add(rectangle);
        }
    }

    @Override
    public boolean finish() {
        boolean enough = sketch.points().size() >= 3;
        if (enough) {
            add(Outline.of(sketch.points()));
        }
        return enough;
    }

    private void add(Outline outline) {
        cancel();
        if (Polygons.valid(outline).stream().mapToDouble(Outline::area).sum() >= LEAST_AREA) {
            int serial = document.plan().nextSerial(ElementKind.ROOM);
            document.add(
                    new Room(ElementKind.ROOM.id(serial), document.level(), "Room " + serial, "", outline.oriented()));
        }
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
        if (rectangle == null) {
            return sketch.marks();
        }
        List<Segment> sides = rectangle.edges();
        return List.of(
                new Mark.Fill(rectangle, Ink.SELECTION_FILL),
                new Mark.Line(rectangle.shell(), true, Ink.SELECTION, 0),
                Sketch.length(sides.get(0)),
                Sketch.length(sides.get(1)));
    }
}
