package dev.enfilade.formats.planjson;

import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.Json;
import dev.enfilade.formats.io.JsonValue;
import dev.enfilade.geometry.Point;
import dev.enfilade.text.Keyword;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** How values of one type are written to JSON and read back. */
record JsonType<V>(Function<V, JsonNode> writer, JsonValue.Reader<V> reader) {
    static final JsonType<String> TEXT = new JsonType<>(JsonNodeFactory.instance::stringNode, JsonValue::text);
    static final JsonType<Double> NUMBER = new JsonType<>(Json::number, JsonValue::number);
    static final JsonType<Integer> INTEGER = new JsonType<>(JsonNodeFactory.instance::numberNode, JsonValue::integer);
    static final JsonType<Boolean> BOOLEAN = new JsonType<>(JsonNodeFactory.instance::booleanNode, JsonValue::truth);
    static final JsonType<Point> POINT = new JsonType<>(Json::point, JsonValue::point);

    /** An enum's constants, spelled as {@link Keyword} spells them. */
    static <E extends Enum<E>> JsonType<E> keyword(Class<E> type) {
        return new JsonType<>(constant -> TEXT.write(Keyword.of(constant)), json -> json.keyword(type));
    }

    JsonNode write(V value) {
        return writer.apply(value);
    }

    V read(JsonValue json) throws FileException {
        return reader.read(json);
    }

    /** An array of values of this type. */
    JsonType<List<V>> list() {
        return new JsonType<>(values -> Json.array(values, writer), json -> json.list(reader));
    }

    /** An object whose members have any names and values of this type. They are written in the order of their names. */
    JsonType<Map<String, V>> byName() {
        return new JsonType<>(
                values -> {
                    ObjectNode json = Json.object();
                    new TreeMap<>(values).forEach((name, value) -> json.set(name, write(value)));
                    return json;
                },
                json -> json.members(reader));
    }

    /** Another type, which is stored as this one. */
    <W> JsonType<W> converted(Function<V, W> fromStored, Function<W, V> toStored) {
        return new JsonType<>(toStored.andThen(writer), json -> fromStored.apply(read(json)));
    }
}
