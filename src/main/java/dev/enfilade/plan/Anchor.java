package dev.enfilade.plan;

import dev.enfilade.geometry.Point;
import java.util.function.UnaryOperator;

/** A named point that claims the space round it, as far as its radius. */
public record Anchor(String id, int level, String name, Point at, double radius) implements Marker {
    public static final double USUAL_RADIUS = 5;

    public Anchor {
        if (!(radius > 0)) {
            throw new IllegalArgumentException("an anchor's radius must be more than 0");
        }
    }

    @Override
    public ElementKind kind() {
        return ElementKind.ANCHOR;
    }

    @Override
    public Anchor moved(UnaryOperator<Point> move) {
        return new Anchor(id, level, name, move.apply(at), radius);
    }

    public Anchor withName(String name) {
        return new Anchor(id, level, name, at, radius);
    }

    public Anchor withRadius(double radius) {
        return new Anchor(id, level, name, at, radius);
    }
}
