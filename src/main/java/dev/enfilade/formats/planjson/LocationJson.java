package dev.enfilade.formats.planjson;

import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.Json;
import dev.enfilade.formats.io.JsonValue;
import dev.enfilade.plan.AnchorClaim;
import dev.enfilade.plan.CrossingCondition;
import dev.enfilade.plan.DelimiterType;
import dev.enfilade.plan.LocationData;
import dev.enfilade.plan.PropertyMap;
import dev.enfilade.plan.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** The fields that speak of locations: their data, the designer's properties, anchors' claims and delimiters' kinds. */
public final class LocationJson {
    static final List<String> DATA = List.of("description", "firstEntry", "region", "properties");
    static final List<String> CLAIM =
            Stream.concat(Stream.of("radius"), DATA.stream()).toList();

    private LocationJson() {}

    /** Adds the member {@code properties} to an object, unless there are none. */
    public static ObjectNode write(PropertyMap properties, ObjectNode json) {
        if (!properties.values().isEmpty()) {
            ObjectNode members = json.putObject("properties");
            properties.values().forEach((name, value) -> members.set(name, write(value)));
        }
        return json;
    }

    public static JsonNode write(Value value) {
        if (value instanceof Value.Quantity quantity) {
            return Json.number(quantity.number());
        }
        return value instanceof Value.Flag flag
                ? JsonNodeFactory.instance.booleanNode(flag.on())
                : JsonNodeFactory.instance.stringNode(((Value.Text) value).text());
    }

    public static void write(LocationData data, ObjectNode json) {
        ElementJson.putText(json, "description", data.description());
        ElementJson.putText(json, "firstEntry", data.firstEntry());
        ElementJson.putText(json, "region", data.region());
        write(data.properties(), json);
    }

    static void write(AnchorClaim claim, ObjectNode json) {
        write(claim.data(), json.set("radius", Json.number(claim.radius())));
    }

    static void write(DelimiterType type, ObjectNode json) {
        json.put("type", type.name()).put("traversable", type.traversable());
        Optional.ofNullable(type.condition())
                .ifPresent(needed -> json.put(needed.worn() ? "wearing" : "carrying", needed.thing()));
        json.put("opaque", type.opaque());
    }

    /** The member {@code properties} of an object. */
    static PropertyMap readProperties(JsonValue owner) throws FileException {
        JsonValue json = owner.get("properties");
        if (json.isAbsent()) {
            return PropertyMap.NONE;
        }
        if (!json.node().isObject()) {
            throw json.complaint("should be an object of names and values");
        }
        Map<String, Value> values = new HashMap<>();
        for (String name : json.node().propertyNames()) {
            JsonValue value = json.get(name);
            values.put(
                    name,
                    value.node().isBoolean()
                            ? new Value.Flag(value.truth())
                            : value.node().isNumber()
                                    ? new Value.Quantity(value.number())
                                    : new Value.Text(value.text()));
        }
        return json.checked(same -> new PropertyMap(values));
    }

    public static LocationData readData(JsonValue json) throws FileException {
        return new LocationData(
                json.get("description").textOrEmpty(),
                json.get("firstEntry").textOrEmpty(),
                json.get("region").textOrEmpty(),
                readProperties(json));
    }

    static AnchorClaim readClaim(JsonValue json) throws FileException {
        return new AnchorClaim(json.get("radius").or(AnchorClaim.USUAL.radius(), JsonValue::number), readData(json));
    }

    /** What a delimiter does not say of itself is as its kind has it. */
    static DelimiterType readType(JsonValue json) throws FileException {
        String name = json.get("type").textOrEmpty();
        String carrying = json.get("carrying").textOrEmpty();
        String wearing = json.get("wearing").textOrEmpty();
        if (!carrying.isEmpty() && !wearing.isEmpty()) {
            throw json.complaint("has both carrying and wearing, and can have only one");
        }
        CrossingCondition condition = carrying.isEmpty() && wearing.isEmpty()
                ? null
                : new CrossingCondition(carrying + wearing, carrying.isEmpty());
        DelimiterType usual = DelimiterType.standard(name).orElse(DelimiterType.FENCE);
        boolean traversable = json.get("traversable").or(usual.traversable() || condition != null, JsonValue::truth);
        boolean opaque = json.get("opaque").or(usual.opaque(), JsonValue::truth);
        return new DelimiterType(
                name.isBlank() ? DelimiterType.of(traversable, opaque).name() : name, traversable, condition, opaque);
    }
}
