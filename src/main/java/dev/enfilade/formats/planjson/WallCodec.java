package dev.enfilade.formats.planjson;

import static dev.enfilade.formats.planjson.JsonType.NUMBER;
import static dev.enfilade.formats.planjson.JsonType.keyword;

import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Wall;
import java.util.List;
import java.util.function.BooleanSupplier;
import tools.jackson.databind.JsonNode;

/** Writes and reads the stretches of wall that differ from the usual. */
final class WallCodec extends PlacedCodec<Wall> {
    private static final String FORM = "form";

    private static final JsonFields<Wall> FIELDS = JsonFields.withDefaults(
                    new Wall("", 0, List.of(Point.ORIGIN, Point.ORIGIN), Wall.Form.SOLID))
            .always(FORM, keyword(Wall.Form.class), Wall::form, Wall::withForm)
            .optional("thickness", NUMBER, Wall::thickness, Wall::withThickness);

    WallCodec() {
        super(Wall.class, "walls", ElementShape.line(Wall::points, Wall::withPoints), FIELDS);
    }

    @Override
    public boolean recognises(JsonNode properties, BooleanSupplier looksLikeOurs) {
        return properties.has(FORM) && looksLikeOurs.getAsBoolean();
    }
}
