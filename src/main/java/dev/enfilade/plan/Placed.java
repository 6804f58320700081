package dev.enfilade.plan;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Chain;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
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

    /** A room's rings or a delimiter's line; none for a marker. */
    default List<Chain> chains() {
        return List.of();
    }

    /** The edges of its chains. */
    default List<Segment> edges() {
        return chains().stream().flatMap(chain -> chain.edges().stream()).toList();
    }

    /** This element with each of its points mapped. */
    Placed moved(UnaryOperator<Point> move);

    /** This element under an id on a level, which for stairs is the bottom one. */
    Placed placed(String id, int level);

    default Box box() {
        return Box.of(points());
    }
}
