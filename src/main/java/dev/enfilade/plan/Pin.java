package dev.enfilade.plan;

import dev.enfilade.geometry.Point;
import java.util.function.UnaryOperator;

/**
 * The designer's say over the areas: there is one here, under this name if it has one; or, where it removes, there is
 * none here. A pin is a point and not an area's id, so it outlives edits that divide the room afresh.
 */
public record Pin(String id, int level, String name, Point at, boolean removes) implements Marker {
    @Override
    public ElementKind kind() {
        return ElementKind.PIN;
    }

    @Override
    public Pin moved(UnaryOperator<Point> move) {
        return new Pin(id, level, name, move.apply(at), removes);
    }

    @Override
    public Pin placed(String id, int level) {
        return new Pin(id, level, name, at, removes);
    }

    @Override
    public Pin withName(String name) {
        return new Pin(id, level, name, at, removes);
    }

    public Pin withRemoves(boolean removes) {
        return new Pin(id, level, name, at, removes);
    }
}
