package dev.enfilade.plan;

import dev.enfilade.geometry.Point;
import java.util.function.UnaryOperator;

/**
 * The designer's say over the areas: there is one here, under this name if it has one; or, where it removes, there is
 * none here. A pin is a point and not an area's id, so it outlives edits that divide the room afresh.
 */
public record AreaPin(String id, int level, String name, Point at, boolean removes) implements PointElement {
    @Override
    public ElementKind kind() {
        return ElementKind.PIN;
    }

    @Override
    public AreaPin moved(UnaryOperator<Point> move) {
        return new AreaPin(id, level, name, move.apply(at), removes);
    }

    @Override
    public AreaPin placed(String id, int level) {
        return new AreaPin(id, level, name, at, removes);
    }

    @Override
    public AreaPin withName(String name) {
        return new AreaPin(id, level, name, at, removes);
    }

    public AreaPin withRemoves(boolean removes) {
        return new AreaPin(id, level, name, at, removes);
    }
}
