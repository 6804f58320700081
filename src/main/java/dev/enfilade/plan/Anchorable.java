package dev.enfilade.plan;

import dev.enfilade.plan.parts.AnchorClaim;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A point element that is an anchor, or that can be made one, as a landmark can. */
public sealed interface Anchorable extends PointElement permits Anchor, Landmark {
    /** This as an anchor, under the same id; empty for a landmark that is none. */
    Optional<Anchor> anchor();

    /** This as an anchor with a claim, in place of any that it had. */
    Anchorable claiming(AnchorClaim claim);

    /** The anchor that an element is, if it is one. */
    static Optional<Anchor> anchorOf(@Nullable Element element) {
        return element instanceof Anchorable anchorable ? anchorable.anchor() : Optional.empty();
    }
}
