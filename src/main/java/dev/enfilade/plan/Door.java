package dev.enfilade.plan;

import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.text.RefusalException;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A way through a wall. Which rooms it joins follows from where it lies. Without a swing, it opens into the smaller. */
public record Door(
        String id,
        int level,
        String name,
        Point at,
        double width,
        State state,
        @Nullable DoorSwing swing,
        DoorAccess access,
        DoorText doorText)
        implements PointElement {
    public static final double USUAL_WIDTH = 0.9;

    /** A wider door has two leaves, unless its swing says otherwise. */
    public static final double WIDEST_LEAF = 1.3;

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
            throw new RefusalException("a door's width must be more than 0");
        }
    }

    public Door(String id, int level, String name, Point at, double width, State state) {
        this(id, level, name, at, width, state, null);
    }

    public Door(String id, int level, String name, Point at, double width, State state, @Nullable DoorSwing swing) {
        this(id, level, name, at, width, state, swing, DoorAccess.ANY, DoorText.NONE);
    }

    /** The point of a wall nearest to another that leaves a door of some width clear of the wall's ends. */
    public static Point seat(Segment wall, Point wanted, double width) {
        double margin = wall.length() > width ? width / 2 / wall.length() : 0;
        return wall.at(Math.max(margin, Math.min(1 - margin, wall.fraction(wanted))))
                .rounded();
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
        return new Door(id, level, name, move.apply(at), width, state, swing, access, doorText);
    }

    @Override
    public Door placed(String id, int level) {
        return new Door(id, level, name, at, width, state, swing, access, doorText);
    }

    @Override
    public Door withName(String name) {
        return new Door(id, level, name, at, width, state, swing, access, doorText);
    }

    public Door withWidth(double width) {
        return new Door(id, level, name, at, width, state, swing, access, doorText);
    }

    public Door withState(State state) {
        return new Door(id, level, name, at, width, state, swing, access, doorText);
    }

    public Door withSwing(DoorSwing swing) {
        return new Door(id, level, name, at, width, state, swing, access, doorText);
    }

    public Door withAccess(DoorAccess access) {
        return new Door(id, level, name, at, width, state, swing, access, doorText);
    }

    public Door withDoorText(DoorText doorText) {
        return new Door(id, level, name, at, width, state, swing, access, doorText);
    }

    @Override
    public List<String> references() {
        return List.of(access.key());
    }

    /** This door with its bearings mapped. In a mirror, its hinge changes hands too. */
    public Door turned(DoubleUnaryOperator bearing, boolean mirrored) {
        Double only = access.onlyTowards();
        return new Door(
                id,
                level,
                name,
                at,
                width,
                state,
                swing == null
                        ? null
                        : new DoorSwing(
                                bearing.applyAsDouble(swing.towards()), (mirrored ? swing.rehung() : swing).hinge()),
                access.withOnlyTowards(only == null ? null : bearing.applyAsDouble(only)),
                doorText);
    }
}
