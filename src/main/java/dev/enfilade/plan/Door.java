package dev.enfilade.plan;

import dev.enfilade.geometry.Point;
import dev.enfilade.plan.parts.DoorAccess;
import dev.enfilade.plan.parts.DoorSwing;
import dev.enfilade.plan.parts.DoorText;
import dev.enfilade.text.RefusalException;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A way through a wall. Which rooms it joins follows from where it lies. Without a swing, it opens into the smaller
 * room.
 */
@RecordBuilder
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
        implements WallOpening, DoorBuilder.With {
    public static final double USUAL_WIDTH = 0.9;

    /** In metres. A plan does not say how high each door is. */
    public static final double USUAL_HEIGHT = 2;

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
        // One that stood open could be seen through, and so would be no secret.
        state = access.secret() && state != State.LOCKED ? State.CLOSED : state;
    }

    public Door(String id, int level, String name, Point at, double width, State state) {
        this(id, level, name, at, width, state, null);
    }

    public Door(String id, int level, String name, Point at, double width, State state, @Nullable DoorSwing swing) {
        this(id, level, name, at, width, state, swing, DoorAccess.ANY, DoorText.NONE);
    }

    public boolean hasLeaf() {
        return state != State.OPENING;
    }

    @Override
    public ElementKind kind() {
        return ElementKind.DOOR;
    }

    @Override
    public Door renamed(String name) {
        return withName(name);
    }

    @Override
    public Door moved(UnaryOperator<Point> move) {
        return withAt(move.apply(at));
    }

    @Override
    public Door placed(String id, int level) {
        return withId(id).withLevel(level);
    }

    @Override
    public List<String> references() {
        return Stream.ofNullable(access.key()).toList();
    }

    /** This door with its bearings mapped. In a mirror, its hinge changes hands too. */
    @Override
    public Door turned(DoubleUnaryOperator bearing, boolean mirrored) {
        Double only = access.onlyTowards();
        DoorSwing hung = swing == null
                ? null
                : (mirrored ? swing.rehung() : swing).withTowards(bearing.applyAsDouble(swing.towards()));
        return withSwing(hung).withAccess(access.withOnlyTowards(only == null ? null : bearing.applyAsDouble(only)));
    }

    @Override
    public Door resized(double width) {
        return withWidth(width);
    }

    @Override
    public boolean opensTo(Point side) {
        return swing != null && swing.opensTo(side);
    }

    @Override
    public Door withReferences(UnaryOperator<String> map) {
        String key = access.key();
        return key == null ? this : withAccess(access.withKey(map.apply(key)));
    }
}
