package dev.enfilade.drawing.elements;

import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.Mark;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.PlacedElement;
import java.util.List;

/** The painter of an element that lies on a level, and so has an extent and can be shown as selected. */
public interface PlacedPainter extends ElementPainter {

    static PlacedPainter of(PlacedElement element) {
        return (PlacedPainter) ElementPainter.of(element);
    }

    /** The usual highlight of an element that is drawn at a point. */
    static Mark halo(Point at) {
        return new Mark.Symbol(at, Mark.Glyph.HALO, 11, DrawingStyle.SELECTION);
    }

    /** Adds the marks that show the element as selected. */
    void highlight(List<Mark> marks);

    /** The same where the scale is known, for an element whose size on the ground depends on it. */
    default void highlight(double scale, List<Mark> marks) {
        highlight(marks);
    }

    /** The ground that it is drawn on. It is painted and picked only where that is in view or near the pointer. */
    Box extent();

    /** Whether a point element is drawn even where the view is too far off for doors and furniture. */
    default boolean showsFromAfar() {
        return false;
    }
}
