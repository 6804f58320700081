package dev.enfilade.plan;

import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.text.RefusalException;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;

/**
 * A dimension line that the designer has placed. It shows the distance between two points or, if it has one, its name.
 *
 * @param offset how many metres to the left of the points, going from the first to the second, the line is drawn
 */
@RecordBuilder
public record Dimension(String id, int level, String name, Point from, Point to, double offset)
        implements PlacedElement, DimensionBuilder.With {

    public Dimension {
        if (from.equals(to)) {
            throw new RefusalException("a dimension needs two different points");
        }
    }

    /** The line that is drawn. */
    public Segment line() {
        Point aside = to.minus(from).unit().left().times(offset);
        return new Segment(from.plus(aside), to.plus(aside));
    }

    @Override
    public List<Point> points() {
        return List.of(from, to);
    }

    @Override
    public ElementKind kind() {
        return ElementKind.DIMENSION;
    }

    @Override
    public Dimension renamed(String name) {
        return withName(name);
    }

    /** This dimension with both points replaced at once, since they must never be the same. */
    public Dimension between(Point one, Point other) {
        return with(dimension -> dimension.from(one).to(other));
    }

    @Override
    public Dimension moved(UnaryOperator<Point> move) {
        return between(move.apply(from), move.apply(to));
    }

    @Override
    public Dimension placed(String id, int level) {
        return withId(id).withLevel(level);
    }

    @Override
    public Dimension turned(DoubleUnaryOperator bearing, boolean mirrored) {
        return mirrored ? withOffset(0 - offset) : this;
    }

    @Override
    public Dimension withReferences(UnaryOperator<String> map) {
        return this;
    }
}
