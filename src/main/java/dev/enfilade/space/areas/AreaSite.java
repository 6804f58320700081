package dev.enfilade.space.areas;

import dev.enfilade.geometry.Point;
import dev.enfilade.plan.AreaPin;
import org.jspecify.annotations.Nullable;

/** A point that is to become an area's node, with the reason for it. */
record AreaSite(Point at, Area.Reason reason, @Nullable AreaPin pin) {
    AreaSite(Point at, Area.Reason reason) {
        this(at, reason, null);
    }
}
