package dev.enfilade.plan;

import dev.enfilade.geometry.Point;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;

/**
 * A point at which the designer overrides how a room is divided into areas. It asks for an area there, with a name if
 * it has one, or it removes the area that is there. It is a point and not an area's id, so that it outlives edits that
 * divide the room afresh.
 */
@RecordBuilder
public record AreaPin(String id, int level, String name, Point at, boolean removes)
        implements PointElement, AreaPinBuilder.With {
    @Override
    public ElementKind kind() {
        return ElementKind.PIN;
    }

    @Override
    public AreaPin renamed(String name) {
        return withName(name);
    }

    @Override
    public AreaPin moved(UnaryOperator<Point> move) {
        return withAt(move.apply(at));
    }

    @Override
    public AreaPin placed(String id, int level) {
        return withId(id).withLevel(level);
    }

    @Override
    public AreaPin turned(DoubleUnaryOperator bearing, boolean mirrored) {
        return this;
    }

    @Override
    public AreaPin withReferences(UnaryOperator<String> map) {
        return this;
    }
}
