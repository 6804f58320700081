package dev.enfilade.areas;

import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Pin;
import org.jspecify.annotations.Nullable;

/** Where an area's node is to be, and why. */
record Site(Point at, Area.Reason reason, @Nullable Pin pin) {
    Site(Point at, Area.Reason reason) {
        this(at, reason, null);
    }
}
