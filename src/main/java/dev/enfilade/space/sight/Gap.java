package dev.enfilade.space.sight;

import dev.enfilade.geometry.IndexedOutline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.space.repair.Aperture;
import dev.enfilade.space.repair.Doorway;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Somewhere that sight passes through a wall: a doorway without a leaf, or an aperture.
 *
 * @param far absent where it looks outside
 * @param aperture absent for a doorway
 */
record Gap(
        Doorway.Side near,
        Doorway.@Nullable Side far,
        double width,
        @Nullable Aperture aperture) {

    static Optional<Gap> of(Doorway doorway) {
        return doorway.door().hasLeaf()
                ? Optional.empty()
                : Optional.of(
                        new Gap(doorway.near(), doorway.far(), doorway.door().width(), null));
    }

    static Optional<Gap> of(Aperture aperture) {
        return LineOfSight.isAboveTheEye(aperture)
                ? Optional.empty()
                : Optional.of(new Gap(aperture.near(), aperture.far(), aperture.width(), aperture));
    }

    List<Doorway.Side> sides() {
        return far == null ? List.of(near) : List.of(near, far);
    }

    /** Whether a line is in this gap where it crosses the wall on one side. */
    boolean holds(Doorway.Side side, Segment line, IndexedOutline.Crossing crossing) {
        return side.foot().distance(line.at(crossing.fraction())) <= width / 2
                && side.outward().dot(crossing.edge().outward()) > 0.7;
    }

    /** The directions in which an eye may see through it, one way; empty if the eye is on the wrong side. */
    Optional<ViewCone> coneFrom(Point eye, boolean outwards) {
        if (aperture == null) {
            return Optional.of(ViewCone.towards(eye, near.foot(), width / 2));
        }
        double ahead = near.foot().minus(eye).dot(near.outward());
        return (outwards ? ahead : -ahead) > 0 ? Optional.of(ViewCone.across(eye, near.span(width))) : Optional.empty();
    }
}
