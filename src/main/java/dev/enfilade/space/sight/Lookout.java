package dev.enfilade.space.sight;

import dev.enfilade.geometry.Point;
import dev.enfilade.space.repair.Aperture;
import dev.enfilade.space.repair.Doorway;

/**
 * One side of an aperture, where someone can stand and look through it.
 *
 * @param near whether it is the aperture's near side
 */
public record Lookout(Aperture aperture, boolean near) {

    /** How many metres from the wall's face the eye is. */
    private static final double CLEARANCE = 0.01;

    /** Just off the middle of the aperture. */
    Point eye() {
        Doorway.Side far = aperture.far();
        Doorway.Side side = near || far == null ? aperture.near() : far;
        return side.foot().plus(side.outward().times(near || far != null ? -CLEARANCE : CLEARANCE));
    }
}
