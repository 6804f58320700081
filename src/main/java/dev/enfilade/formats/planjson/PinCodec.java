package dev.enfilade.formats.planjson;

import static dev.enfilade.formats.planjson.JsonType.BOOLEAN;

import dev.enfilade.geometry.Point;
import dev.enfilade.plan.AreaPin;
import java.util.function.BooleanSupplier;
import tools.jackson.databind.JsonNode;

/** Writes and reads area pins. */
final class PinCodec extends PlacedCodec<AreaPin> {
    private static final JsonFields<AreaPin> FIELDS = JsonFields.withDefaults(
                    new AreaPin("", 0, "", Point.ORIGIN, false))
            .always("removes", BOOLEAN, AreaPin::removes, AreaPin::withRemoves);

    PinCodec() {
        super(AreaPin.class, "pins", ElementShape.point(AreaPin::at, AreaPin::withAt), FIELDS);
    }

    @Override
    public boolean recognises(JsonNode properties, BooleanSupplier looksLikeOurs) {
        return true;
    }
}
