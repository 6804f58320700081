package dev.enfilade.plan;

import dev.enfilade.geometry.Point;
import dev.enfilade.plan.parts.DoorText;
import dev.enfilade.text.RefusalException;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;

/**
 * A window in a wall. It can be seen through, and is never a way. Which rooms it lights follows from where it lies.
 *
 * @param sill metres from the floor to its bottom
 * @param height metres from its sill to its top
 */
@RecordBuilder
public record Window(
        String id, int level, String name, Point at, double width, double sill, double height, DoorText text)
        implements WallOpening, WindowBuilder.With {
    public static final double USUAL_WIDTH = 1.2;
    public static final double USUAL_SILL = 0.9;
    public static final double USUAL_HEIGHT = 1.2;

    public Window {
        if (!(width > 0 && height > 0)) {
            throw new RefusalException("a window's width and height must be more than 0");
        }
        if (!(sill >= 0)) {
            throw new RefusalException("a window's sill cannot be below the floor");
        }
    }

    public Window(String id, int level, Point at, double width) {
        this(id, level, "", at, width, USUAL_SILL, USUAL_HEIGHT, DoorText.NONE);
    }

    @Override
    public ElementKind kind() {
        return ElementKind.WINDOW;
    }

    @Override
    public Window renamed(String name) {
        return withName(name);
    }

    @Override
    public Window moved(UnaryOperator<Point> move) {
        return withAt(move.apply(at));
    }

    @Override
    public Window placed(String id, int level) {
        return withId(id).withLevel(level);
    }

    @Override
    public Window turned(DoubleUnaryOperator bearing, boolean mirrored) {
        return this;
    }

    @Override
    public Window resized(double width) {
        return withWidth(width);
    }

    @Override
    public boolean opensTo(Point side) {
        return false;
    }

    @Override
    public Window withReferences(UnaryOperator<String> map) {
        return this;
    }
}
