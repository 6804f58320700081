package dev.enfilade.space.sight;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import java.util.List;

/**
 * The ground that a search for viewers went over. A view out of a window is kept as its cone, since a box round that
 * would take in a whole side of the building.
 *
 * @param whole a box round the floors that were entered, or everywhere
 * @param views the cones from the eye that went outdoors, as far as {@link LineOfSight#APERTURE_RANGE}
 */
record SearchedGround(Point eye, Box whole, List<ViewCone> views) {

    /** The place outside a door is at most this many metres from its room. */
    static final double DOORSTEP = 1.1;

    Box box() {
        return views.stream()
                .map(view -> view.box(eye, LineOfSight.APERTURE_RANGE).grown(DOORSTEP))
                .reduce(whole, Box::union);
    }

    boolean meets(Box other) {
        return whole.meets(other) || views.stream().anyMatch(view -> view.mayMeet(eye, other.grown(DOORSTEP)));
    }
}
