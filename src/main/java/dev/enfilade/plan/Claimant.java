package dev.enfilade.plan;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A marker that is an anchor, or can be made one. */
public sealed interface Claimant extends Marker permits Anchor, Landmark {
    /** This as an anchor, under the same id; empty for a landmark that is none. */
    Optional<Anchor> anchor();

    Claimant withClaim(Claim claim);

    /** The anchor that an element is, if it is one. */
    static Optional<Anchor> anchorOf(@Nullable Element element) {
        return element instanceof Claimant claimant ? claimant.anchor() : Optional.empty();
    }
}
