package dev.enfilade.plan.parts;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/**
 * Who can take some stairs.
 *
 * @param locked whether they are barred when the game begins
 * @param key the id of the landmark that locks and unlocks them; absent if none does
 * @param isPrivate whether a route takes them only when there is no other way
 * @param secret whether the player knows nothing of them until a rule reveals or opens them
 */
@RecordBuilder
public record StairAccess(boolean locked, @Nullable String key, Travel travel, boolean isPrivate, boolean secret)
        implements StairAccessBuilder.With {
    public static final StairAccess ANY = new StairAccess(false, null, Travel.BOTH, false, false);

    /** The ways that they can be taken. */
    public enum Travel {
        BOTH,
        UP,
        DOWN
    }

    public boolean allows(boolean upwards) {
        return travel != (upwards ? Travel.DOWN : Travel.UP);
    }
}
