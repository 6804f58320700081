package dev.enfilade.plan;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import java.util.List;
import java.util.function.UnaryOperator;

/** An element that lies somewhere on a level. */
public sealed interface Placed extends Element permits Room, Delimiter, Marker {
    int level();

    /** Whether it shows on a level. */
    default boolean isOn(int number) {
        return level() == number;
    }

    /** The points that define it. */
    List<Point> points();

    /** This element with each of its points mapped. */
    Placed moved(UnaryOperator<Point> move);

    default Box box() {
        return Box.of(points());
    }
}
