package dev.enfilade.plan;

import dev.enfilade.geometry.Point;
import java.util.List;

/** An element that lies at one point, such as a door or a landmark. */
public sealed interface PointElement extends PlacedElement permits WallOpening, Anchorable, AreaPin, Stairs, Note {
    Point at();

    @Override
    default List<Point> points() {
        return List.of(at());
    }
}
