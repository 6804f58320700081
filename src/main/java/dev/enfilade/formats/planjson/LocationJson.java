package dev.enfilade.formats.planjson;

import static dev.enfilade.formats.planjson.JsonType.BOOLEAN;
import static dev.enfilade.formats.planjson.JsonType.INTEGER;
import static dev.enfilade.formats.planjson.JsonType.NUMBER;
import static dev.enfilade.formats.planjson.JsonType.POINT;
import static dev.enfilade.formats.planjson.JsonType.TEXT;

import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.JsonValue;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.LocationData;
import dev.enfilade.plan.PropertyMap;
import dev.enfilade.plan.Spot;
import dev.enfilade.plan.Value;
import dev.enfilade.plan.parts.AnchorClaim;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The fields about locations that several kinds of element share: properties, descriptions, claims and spots. */
public final class LocationJson {
    private static final JsonType<Value> VALUE = new JsonType<>(LocationJson::write, LocationJson::readValue);

    static final JsonFields<PropertyMap> PROPERTIES = JsonFields.withDefaults(PropertyMap.NONE)
            .optional(
                    "properties",
                    new JsonType<>(map -> VALUE.byName().write(map.values()), LocationJson::readProperties),
                    properties -> properties,
                    (none, properties) -> properties);

    static final JsonFields<LocationData> DATA = JsonFields.withDefaults(LocationData.NONE)
            .optional("description", TEXT, LocationData::description, LocationData::withDescription)
            .optional("firstEntry", TEXT, LocationData::firstEntry, LocationData::withFirstEntry)
            .reference("region", LocationData::region, LocationData::withRegion)
            .optional("dark", BOOLEAN, LocationData::dark, LocationData::withDark)
            .optional("onePlace", BOOLEAN, LocationData::onePlace, LocationData::withOnePlace)
            .inline(PROPERTIES, LocationData::properties, LocationData::withProperties);

    static final JsonFields<AnchorClaim> CLAIM = JsonFields.withDefaults(AnchorClaim.USUAL)
            .always("radius", NUMBER, AnchorClaim::radius, AnchorClaim::withRadius)
            .inline(DATA, AnchorClaim::data, AnchorClaim::withData);

    /** Stands for a required spot until it has been read. */
    static final Spot.At ORIGIN = new Spot.At(0, Point.ORIGIN);

    private static final JsonFields<Spot.At> AT = JsonFields.withDefaults(ORIGIN)
            .always("level", INTEGER, Spot.At::level, (spot, level) -> new Spot.At(level, spot.point()))
            .required("at", POINT, Spot.At::point, (spot, point) -> new Spot.At(spot.level(), point));

    private static final JsonFields<Spot.In> IN =
            JsonFields.withDefaults(new Spot.In("")).required("in", TEXT, Spot.In::id, (spot, id) -> new Spot.In(id));

    static final JsonType<Spot> SPOT = new JsonType<>(
            spot -> spot instanceof Spot.At at
                    ? AT.asObject().write(at)
                    : IN.asObject().write((Spot.In) spot),
            json -> IN.isPresentIn(json)
                    ? IN.asObject().read(json)
                    : AT.asObject().read(json));

    private LocationJson() {}

    /** Adds the member {@code properties} to an object, unless there are none. */
    public static ObjectNode write(PropertyMap properties, ObjectNode json) {
        return PROPERTIES.write(properties, json);
    }

    public static void write(LocationData data, ObjectNode json) {
        DATA.write(data, json);
    }

    private static JsonNode write(Value value) {
        if (value instanceof Value.Quantity quantity) {
            return NUMBER.write(quantity.number());
        }
        return value instanceof Value.Flag flag ? BOOLEAN.write(flag.on()) : TEXT.write(((Value.Text) value).text());
    }

    private static Value readValue(JsonValue json) throws FileException {
        if (json.node().isBoolean()) {
            return new Value.Flag(json.truth());
        }
        return json.node().isNumber() ? new Value.Quantity(json.number()) : new Value.Text(json.text());
    }

    private static PropertyMap readProperties(JsonValue properties) throws FileException {
        if (!properties.node().isObject()) {
            throw properties.complaint("should be an object of names and values");
        }
        return properties.checked(json -> new PropertyMap(VALUE.byName().read(json)));
    }
}
