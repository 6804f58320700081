package dev.enfilade.space.areas;

import dev.enfilade.geometry.Point;
import dev.enfilade.plan.AreaPin;
import org.jspecify.annotations.Nullable;

/** Where an area's node is to be, and why. */
record AreaSite(Point at, Area.Reason reason, @Nullable AreaPin pin) {
    AreaSite(Point at, Area.Reason reason) {
        this(at, reason, null);
    }
}
