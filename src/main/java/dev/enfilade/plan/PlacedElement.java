package dev.enfilade.plan;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.CornerChain;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;

/** An element that lies somewhere on a level. */
public sealed interface PlacedElement extends Element permits Room, LineElement, PointElement, Dimension {
    int level();

    /** Whether it shows on a level. */
    default boolean isOn(int number) {
        return level() == number;
    }

    /** The points that define it. */
    List<Point> points();

    /** A room's rings or a line element's line; none for any other. */
    default List<CornerChain> chains() {
        return List.of();
    }

    /** The edges of its chains. */
    default List<Segment> edges() {
        return chains().stream().flatMap(chain -> chain.edges().stream()).toList();
    }

    /** This element with each of its points mapped. */
    PlacedElement moved(UnaryOperator<Point> move);

    /**
     * This element with its bearings mapped, once its points have been turned or mirrored by {@link #moved}.
     *
     * @param mirrored whether left and right have changed places
     */
    PlacedElement turned(DoubleUnaryOperator bearing, boolean mirrored);

    /** This element with each of its {@link #references} mapped, so that a pasted copy names the other copies. */
    PlacedElement withReferences(UnaryOperator<String> map);

    /** This element under an id on a level, which for stairs is the bottom one. */
    PlacedElement placed(String id, int level);

    default Box box() {
        return Box.of(points());
    }
}
