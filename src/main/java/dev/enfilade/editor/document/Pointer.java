package dev.enfilade.editor.document;

import dev.enfilade.drawing.Viewport;
import dev.enfilade.geometry.Point;

/**
 * The pointer on the plan.
 *
 * @param free whether the key that suspends snapping is down
 * @param shift whether the key that adds to a selection, or holds a line to the steps of angle, is down
 */
public record Pointer(Point at, Viewport view, boolean free, boolean shift) {
    /** How near, in metres, the pointer must be to something to be on it. */
    public double reach() {
        return 8 / view.scale();
    }

    public boolean isOn(Point point) {
        return at.distance(point) <= reach();
    }

    public Pointer movedTo(Point point) {
        return new Pointer(point, view, free, shift);
    }

    public Pointer freed() {
        return new Pointer(at, view, true, false);
    }
}
