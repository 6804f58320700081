package dev.enfilade.plan;

import dev.enfilade.geometry.Point;
import java.util.List;
import java.util.function.UnaryOperator;

/** A drawn line that bounds space, such as a fence. An opaque one blocks sight. */
public record Delimiter(String id, int level, String name, List<Point> points, boolean traversable, boolean opaque)
        implements Placed {
    public Delimiter {
        points = List.copyOf(points);
        if (points.size() < 2) {
            throw new IllegalArgumentException("a delimiter needs two points or more");
        }
    }

    @Override
    public ElementKind kind() {
        return ElementKind.DELIMITER;
    }

    @Override
    public Delimiter moved(UnaryOperator<Point> move) {
        return withPoints(points.stream().map(move).toList());
    }

    public Delimiter withName(String name) {
        return new Delimiter(id, level, name, points, traversable, opaque);
    }

    public Delimiter withPoints(List<Point> points) {
        return new Delimiter(id, level, name, points, traversable, opaque);
    }

    public Delimiter withTraversable(boolean traversable) {
        return new Delimiter(id, level, name, points, traversable, opaque);
    }

    public Delimiter withOpaque(boolean opaque) {
        return new Delimiter(id, level, name, points, traversable, opaque);
    }
}
