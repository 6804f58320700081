package dev.enfilade.formats.io;

import dev.enfilade.geometry.Point;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.core.util.JsonParserDelegate;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.DoubleNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.LongNode;
import tools.jackson.databind.node.ObjectNode;

/** Reads JSON files, and writes JSON that is the same on every run and has one record to a line. */
public final class Json {

    private static final JsonMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxStringLength(Integer.MAX_VALUE)
                            .maxNestingDepth(Limits.NESTING.most())
                            .build())
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    // People leave a comma after the last item, and Python writes NaN for a missing value.
                    .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
                    .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
                    .build())
            .build();

    /** Reads NaN as null, which is what it stands for. */
    private static final class NanAsNull extends JsonParserDelegate {
        NanAsNull(JsonParser parser) {
            super(parser);
        }

        @Override
        public @Nullable JsonToken nextToken() {
            JsonToken token = super.nextToken();
            return token == JsonToken.VALUE_NUMBER_FLOAT && isNaN() && Double.isNaN(getDoubleValue())
                    ? JsonToken.VALUE_NULL
                    : token;
        }
    }

    private Json() {}

    /** Reads UTF-8, UTF-16 or UTF-32, with or without a byte-order mark. */
    public static JsonValue read(Path file) throws FileException {
        return parse(InputFile.read(file).bytes(), file);
    }

    /** A value that stands for part of a file in another format. */
    public static JsonValue at(Path file, JsonNode node) {
        return new JsonValue(file, node);
    }

    /** Reads bytes, and blames a file for what is wrong with them. */
    public static JsonValue parse(byte[] bytes, Path file) throws FileException {
        try (JsonParser parser = new NanAsNull(MAPPER.createParser(bytes))) {
            checkCountOfRecords(bytes, file);
            JsonNode root = MAPPER.readTree(parser);
            if (root == null || root.isMissingNode()) {
                throw new FileException(file, "is empty");
            }
            return new JsonValue(file, root);
        } catch (StreamConstraintsException e) {
            throw String.valueOf(e.getMessage()).contains("nesting")
                    ? Limits.NESTING.exceeded(file)
                    : new FileException(file, "has a number or a name of absurd length", e);
        } catch (JacksonException e) {
            throw new FileException(file, explain(e), e);
        }
    }

    /** Reads text that {@link #line} wrote. */
    public static JsonNode tree(String line) {
        return MAPPER.readTree(line);
    }

    /**
     * Refuses a document with too many objects in its outermost lists, which is where plans and GeoJSON have their elements. It keeps
     * nothing, so it is done before a tree is built.
     */
    private static void checkCountOfRecords(byte[] bytes, Path file) throws FileException {
        if (bytes.length < "{}".length() * Limits.FEATURES.most()) {
            return;
        }
        int count = 0;
        try (JsonParser parser = MAPPER.createParser(bytes)) {
            while (parser.nextToken() != null) {
                if (parser.currentToken() == JsonToken.START_OBJECT
                        && parser.streamReadContext().getParent().inArray()) {
                    Limits.FEATURES.check(++count, file);
                    parser.skipChildren();
                }
            }
        }
    }

    private static String explain(JacksonException failure) {
        TokenStreamLocation location = failure.getLocation();
        String where = location == null || location.getLineNr() < 1
                ? ""
                : " at line " + location.getLineNr() + ", column " + location.getColumnNr();
        String detail = String.valueOf(failure.getOriginalMessage());
        if (detail.contains("UTF-8")) {
            return "is not UTF-8 text" + where
                    + ". Enfilade opens its own plans and GeoJSON; if this is one, save it again as UTF-8";
        }
        if (detail.startsWith("Trailing token")) {
            return "is not valid JSON" + where + ": More follows the end of the document";
        }
        if (detail.contains("end-of-input")) {
            return "is cut short" + where;
        }
        return "is not valid JSON" + where + ": "
                + detail.replaceFirst("(?s)(:| \\(for|, from| \\(`| found after).*", "");
    }

    public static ObjectNode object() {
        return JsonNodeFactory.instance.objectNode();
    }

    public static <T> ArrayNode array(Collection<T> items, Function<T, JsonNode> toJson) {
        ArrayNode array = JsonNodeFactory.instance.arrayNode(items.size());
        items.forEach(item -> array.add(toJson.apply(item)));
        return array;
    }

    public static ArrayNode strings(Collection<String> items) {
        return array(items, JsonNodeFactory.instance::stringNode);
    }

    /** A whole number is written without a fraction. */
    public static JsonNode number(double value) {
        return value == Math.rint(value) && Math.abs(value) < 1e15
                ? LongNode.valueOf((long) value)
                : DoubleNode.valueOf(value);
    }

    public static ArrayNode point(Point point) {
        return array(List.of(point.x(), point.y()), Json::number);
    }

    public static ArrayNode points(List<Point> points) {
        return array(points, Json::point);
    }

    public static String line(JsonNode node) {
        return MAPPER.writeValueAsString(node);
    }

    /** An object with each member on a line, and each item of a list of objects on a line. */
    public static String document(ObjectNode root) {
        StringJoiner members = new StringJoiner(",\n", "{\n", "\n}\n");
        for (Map.Entry<String, JsonNode> member : root.properties()) {
            JsonNode value = member.getValue();
            String text = value.isArray() && value.path(0).isObject()
                    ? value.valueStream().map(Json::line).collect(Collectors.joining(",\n    ", "[\n    ", "\n  ]"))
                    : line(value);
            members.add("  " + line(JsonNodeFactory.instance.stringNode(member.getKey())) + ": " + text);
        }
        return members.toString();
    }
}
