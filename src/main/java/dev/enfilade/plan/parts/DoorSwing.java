package dev.enfilade.plan.parts;

import dev.enfilade.geometry.Point;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.stream.Stream;

/**
 * How a door's leaf is hung.
 *
 * @param towards a bearing, counterclockwise from the y axis, that points to the side of the wall that it opens into
 */
@RecordBuilder
public record DoorSwing(double towards, Hinge hinge) implements DoorSwingBuilder.With {
    /** Left and right are as seen by someone whom the door opens towards. */
    public enum Hinge {
        LEFT,
        RIGHT,
        DOUBLE,
        SLIDING,
        /** It lifts, and lies under the ceiling on the side that it opens into. */
        GARAGE
    }

    public DoorSwing {
        towards = Math.rint(1000 * Math.IEEEremainder(towards, 360)) / 1000 + 0.0;
    }

    /** Whether it opens to the side that a vector points to. */
    public boolean opensTo(Point side) {
        return Point.towards(towards).dot(side) > 0;
    }

    /** This, and then the other ways to hang the same door, the least different first. */
    public Stream<DoorSwing> andOthers() {
        return Stream.of(this, rehung(), reversed(), reversed().rehung());
    }

    /** Opening to the other side, from the same jamb. */
    public DoorSwing reversed() {
        return new DoorSwing(towards + 180, rehung().hinge);
    }

    /** Opening to the same side, from the other jamb. */
    public DoorSwing rehung() {
        return new DoorSwing(towards, hinge == Hinge.LEFT ? Hinge.RIGHT : hinge == Hinge.RIGHT ? Hinge.LEFT : hinge);
    }
}
