package dev.enfilade.plan;

import dev.enfilade.geometry.Point;
import java.util.function.UnaryOperator;

/** Something that the player can see. Its text is what a sign says, or how anything else is described. */
public record Landmark(String id, int level, String name, Point at, Type type, String text) implements Marker {
    public enum Type {
        SIGN,
        FIXTURE,
        PORTABLE
    }

    @Override
    public ElementKind kind() {
        return ElementKind.LANDMARK;
    }

    @Override
    public Landmark moved(UnaryOperator<Point> move) {
        return new Landmark(id, level, name, move.apply(at), type, text);
    }

    public Landmark withName(String name) {
        return new Landmark(id, level, name, at, type, text);
    }

    public Landmark withType(Type type) {
        return new Landmark(id, level, name, at, type, text);
    }

    public Landmark withText(String text) {
        return new Landmark(id, level, name, at, type, text);
    }
}
