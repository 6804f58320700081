package dev.enfilade.plan.parts;

import dev.enfilade.geometry.Point;
import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/**
 * Who can pass a door.
 *
 * @param key the id of the landmark that locks and unlocks it; absent if none does
 * @param onlyTowards a bearing, counterclockwise from the y axis, in which alone it can be passed; absent for both ways
 * @param isPrivate whether a route takes it only when there is no other way
 * @param secret whether the player knows nothing of it until a rule reveals or opens it
 */
@RecordBuilder
public record DoorAccess(@Nullable String key, @Nullable Double onlyTowards, boolean isPrivate, boolean secret)
        implements DoorAccessBuilder.With {
    public static final DoorAccess ANY = new DoorAccess(null, null);

    public DoorAccess {
        onlyTowards = onlyTowards == null ? null : Math.rint(1000 * Math.IEEEremainder(onlyTowards, 360)) / 1000 + 0.0;
    }

    public DoorAccess(@Nullable String key, @Nullable Double onlyTowards) {
        this(key, onlyTowards, false, false);
    }

    /** Whether it can be passed along a vector. */
    public boolean allows(Point way) {
        return onlyTowards == null || Point.towards(onlyTowards).dot(way) > 0;
    }
}
