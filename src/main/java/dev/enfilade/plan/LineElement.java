package dev.enfilade.plan;

import dev.enfilade.geometry.CornerChain;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import java.util.List;

/** An element that is an open line. The editor moves its points with the walls that they lie on. */
public sealed interface LineElement extends PlacedElement permits Delimiter, Wall {
    /** This element along another line. */
    LineElement along(List<Point> line);

    default List<Segment> legs() {
        return Segment.along(points());
    }

    @Override
    default List<CornerChain> chains() {
        return List.of(new CornerChain(points(), false));
    }
}
