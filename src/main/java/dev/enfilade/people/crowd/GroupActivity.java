package dev.enfilade.people.crowd;

import dev.enfilade.geometry.Point;
import org.jspecify.annotations.Nullable;

/** One activity that people do together in one room. It begins when all have come, or when they have waited long enough. */
final class GroupActivity {
    /** Nobody joins a group that has less than this to run. */
    private static final int WORTH_JOINING = 15 * Ticks.MINUTE;

    final int end;
    final boolean booked;
    int beginsBy;
    int expected;
    int arrived;

    /** Where the first of a standing group stands. */
    @Nullable
    Point centre;

    GroupActivity(int end, boolean booked) {
        this.end = end;
        this.booked = booked;
    }

    boolean hasBegun(int tick) {
        return arrived >= expected || tick >= beginsBy;
    }

    boolean canBeJoined(int tick) {
        return !booked && end - tick > WORTH_JOINING;
    }
}
