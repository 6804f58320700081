package dev.enfilade.formats.planjson;

import static dev.enfilade.formats.planjson.JsonType.BOOLEAN;
import static dev.enfilade.formats.planjson.JsonType.INTEGER;
import static dev.enfilade.formats.planjson.JsonType.NUMBER;
import static dev.enfilade.formats.planjson.JsonType.POINT;
import static dev.enfilade.formats.planjson.JsonType.keyword;

import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.parts.Flight;
import dev.enfilade.plan.parts.StairAccess;
import java.util.List;
import java.util.function.BooleanSupplier;
import tools.jackson.databind.JsonNode;

/** Writes and reads stairs and lifts. Without a top level, they go up by one. */
final class StairsCodec extends PlacedCodec<Stairs> {
    private static final String TOP = "top";

    private static final JsonFields<Flight> FLIGHT = JsonFields.withDefaults(
                    new Flight(List.of(new Point(0, 1)), false))
            .required("flight", POINT.list(), Flight::path, Flight::withPath)
            .optional("spiral", BOOLEAN, Flight::spiral, Flight::withSpiral);

    private static final JsonFields<StairAccess> ACCESS = JsonFields.withDefaults(StairAccess.ANY)
            .optional("locked", BOOLEAN, StairAccess::locked, StairAccess::withLocked)
            .reference("key", StairAccess::key, StairAccess::withKey)
            .optional("travel", keyword(StairAccess.Travel.class), StairAccess::travel, StairAccess::withTravel)
            .optional("private", BOOLEAN, StairAccess::isPrivate, StairAccess::withIsPrivate)
            .optional("secret", BOOLEAN, StairAccess::secret, StairAccess::withSecret);

    // The flight is read before the top, since only stairs that have one may stay on their level.
    private static final JsonFields<Stairs> FIELDS = JsonFields.withDefaults(
                    new Stairs("", 0, "", Point.ORIGIN, 1, false, Stairs.USUAL_WIDTH))
            .readOnly("lift", BOOLEAN, (stairs, lift) -> stairs.withType(lift ? Stairs.Type.LIFT : Stairs.Type.STAIRS))
            .always("type", keyword(Stairs.Type.class), Stairs::type, Stairs::withType)
            .inlineOptional(FLIGHT, Stairs::flight, Stairs::withFlight)
            .always(TOP, INTEGER, Stairs::top, Stairs::withTop)
            .always("width", NUMBER, Stairs::width, Stairs::withWidth)
            .inline(DoorCodec.DOOR_TEXT, Stairs::text, Stairs::withText)
            .inline(ACCESS, Stairs::access, Stairs::withAccess);

    StairsCodec() {
        super(Stairs.class, "stairs", ElementShape.point(Stairs::at, Stairs::withAt), FIELDS);
    }

    @Override
    public boolean recognises(JsonNode properties, BooleanSupplier looksLikeOurs) {
        return properties.has(TOP);
    }
}
