package dev.enfilade.plan;

import dev.enfilade.geometry.Point;
import java.util.function.UnaryOperator;

/** A way through a wall. Which rooms it joins follows from where it lies. */
public record Door(String id, int level, String name, Point at, double width, State state) implements Marker {
    public static final double USUAL_WIDTH = 0.9;

    /** How the door stands when the game begins. */
    public enum State {
        /** It has no leaf: it can be seen through, and never shut. */
        OPENING,
        OPEN,
        CLOSED,
        LOCKED
    }

    public Door {
        if (!(width > 0)) {
            throw new IllegalArgumentException("a door's width must be more than 0");
        }
    }

    public boolean hasLeaf() {
        return state != State.OPENING;
    }

    @Override
    public ElementKind kind() {
        return ElementKind.DOOR;
    }

    @Override
    public Door moved(UnaryOperator<Point> move) {
        return new Door(id, level, name, move.apply(at), width, state);
    }

    public Door withName(String name) {
        return new Door(id, level, name, at, width, state);
    }

    public Door withWidth(double width) {
        return new Door(id, level, name, at, width, state);
    }

    public Door withState(State state) {
        return new Door(id, level, name, at, width, state);
    }
}
