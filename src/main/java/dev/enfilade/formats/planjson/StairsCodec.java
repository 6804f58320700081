package dev.enfilade.formats.planjson;

import static dev.enfilade.formats.planjson.JsonType.BOOLEAN;
import static dev.enfilade.formats.planjson.JsonType.INTEGER;
import static dev.enfilade.formats.planjson.JsonType.NUMBER;

import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Stairs;
import java.util.function.BooleanSupplier;
import tools.jackson.databind.JsonNode;

/** Writes and reads stairs and lifts. Without a top level, they go up by one. */
final class StairsCodec extends PlacedCodec<Stairs> {
    private static final String TOP = "top";

    private static final JsonFields<Stairs> FIELDS = JsonFields.withDefaults(
                    new Stairs("", 0, "", Point.ORIGIN, 1, false, Stairs.USUAL_WIDTH))
            .always(TOP, INTEGER, Stairs::top, Stairs::withTop)
            .always("lift", BOOLEAN, Stairs::lift, Stairs::withLift)
            .always("width", NUMBER, Stairs::width, Stairs::withWidth)
            .optional("private", BOOLEAN, Stairs::isPrivate, Stairs::withIsPrivate);

    StairsCodec() {
        super(Stairs.class, "stairs", ElementShape.point(Stairs::at, Stairs::withAt), FIELDS);
    }

    @Override
    public boolean recognises(JsonNode properties, BooleanSupplier looksLikeOurs) {
        return properties.has(TOP);
    }
}
