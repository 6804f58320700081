package dev.enfilade.editor;

import dev.enfilade.drawing.Mark;
import dev.enfilade.drawing.Overlay;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Delimiter;
import dev.enfilade.plan.DelimiterType;
import dev.enfilade.plan.ElementKind;
import dev.enfilade.plan.PropertyMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Draws a delimiter: a drag makes one straight line, and a line of clicks any course. */
final class DelimiterTool implements Tool {
    private final Document document;
    private final Sketch sketch = new Sketch();
    private @Nullable Point firstPress;

    DelimiterTool(Document document) {
        this.document = document;
    }

    @Override
    public String name() {
        return "Delimiter";
    }

    @Override
    public char key() {
        return 'W';
    }

    @Override
    public String hint() {
        return sketch.points().isEmpty()
                ? "Drag a line, or click point by point, for a fence, a step or another boundary. The inspector sets its kind."
                : "Click the next point. Enter or a double click ends the line; Backspace goes back.";
    }

    @Override
    public boolean press(Pointer pointer) {
        Point at = sketch.aim(pointer, document);
        boolean closes = sketch.closesAt(at);
        firstPress = sketch.points().isEmpty() ? pointer.at() : null;
        sketch.add(at);
        if (closes) {
            finish();
        }
        return true;
    }

    @Override
    public void move(Pointer pointer) {
        sketch.aim(pointer, document);
    }

    @Override
    public void release(Pointer pointer) {
        if (firstPress != null && !pointer.isOn(firstPress)) {
            sketch.add(sketch.aim(pointer, document));
            finish();
        }
        firstPress = null;
    }

    @Override
    public boolean finish() {
        List<Point> points = sketch.points();
        if (points.size() >= 2) {
            cancel();
            // A boundary is usually drawn in several lines of one kind.
            DelimiterType type =
                    document.selection().orElse(null) instanceof Delimiter last ? last.type() : DelimiterType.FENCE;
            document.add(new Delimiter(
                    document.plan().nextId(ElementKind.DELIMITER),
                    document.level(),
                    "",
                    points,
                    type,
                    PropertyMap.NONE));
        }
        return points.size() >= 2;
    }

    @Override
    public Set<Overlay> overlays() {
        return Set.of(Overlay.LOCATIONS);
    }

    @Override
    public boolean back() {
        return sketch.removeLast();
    }

    @Override
    public boolean cancel() {
        firstPress = null;
        return sketch.clear();
    }

    @Override
    public List<Mark> feedback() {
        return sketch.marks();
    }
}
