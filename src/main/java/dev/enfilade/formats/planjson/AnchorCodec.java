package dev.enfilade.formats.planjson;

import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Anchor;
import dev.enfilade.plan.parts.AnchorClaim;
import java.util.function.BooleanSupplier;
import tools.jackson.databind.JsonNode;

/** Writes and reads anchors. */
final class AnchorCodec extends PlacedCodec<Anchor> {
    private static final JsonFields<Anchor> FIELDS = JsonFields.withDefaults(
                    new Anchor("", 0, "", Point.ORIGIN, AnchorClaim.USUAL))
            .inline(LocationJson.CLAIM, Anchor::claim, Anchor::withClaim);

    AnchorCodec() {
        super(Anchor.class, "anchors", ElementShape.point(Anchor::at, Anchor::withAt), FIELDS);
    }

    @Override
    public boolean recognises(JsonNode properties, BooleanSupplier looksLikeOurs) {
        return true;
    }
}
