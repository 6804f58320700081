package dev.enfilade.drawing.elements;

import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.Mark;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.PlacedElement;
import java.util.List;
import java.util.Optional;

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

    /** The ground that it is drawn on. It is painted and picked only where that is in view or near the pointer. */
    Box extent();

    /** The ground that dimensions had better not be written on. */
    default Optional<Box> clutter() {
        return Optional.empty();
    }

    /** Whether a point element is drawn even where the view is too far off for doors and furniture. */
    default boolean showsFromAfar() {
        return false;
    }
}
