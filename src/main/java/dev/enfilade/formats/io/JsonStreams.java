package dev.enfilade.formats.io;

import java.io.StringWriter;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * Moves JSON trees to and from Jackson's token streams. Jackson's mapper would do the same, but takes a third of a
 * second to start, which every command would pay.
 */
public final class JsonStreams {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .maxNestingDepth(Limits.NESTING.most())
                    .build())
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            // People leave a comma after the last item, and Python writes NaN for a missing value.
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .build();
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

    private JsonStreams() {}

    /** The one value that some bytes hold; the missing node if they hold none. */
    public static JsonNode read(byte[] bytes) {
        try (JsonParser parser = FACTORY.createParser(ObjectReadContext.empty(), bytes)) {
            JsonNode root = parser.nextToken() == null ? NODES.missingNode() : read(parser);
            if (parser.nextToken() != null) {
                throw new StreamReadException(parser, "More follows the end of the document");
            }
            return root;
        }
    }

    /**
     * How many objects are in a document's outermost lists, which is where plans and GeoJSON have their elements. Nothing is kept,
     * and counting stops once it is past a number.
     */
    static int countRecords(byte[] bytes, int enough) {
        int count = 0;
        try (JsonParser parser = FACTORY.createParser(ObjectReadContext.empty(), bytes)) {
            while (count <= enough && parser.nextToken() != null) {
                if (parser.currentToken() == JsonToken.START_OBJECT
                        && parser.streamReadContext().getParent().inArray()) {
                    count++;
                    parser.skipChildren();
                }
            }
        }
        return count;
    }

    private static JsonNode read(JsonParser parser) {
        return switch (parser.currentToken()) {
            case START_OBJECT -> {
                ObjectNode object = NODES.objectNode();
                for (String name = parser.nextName(); name != null; name = parser.nextName()) {
                    parser.nextToken();
                    object.set(name, read(parser));
                }
                yield object;
            }
            case START_ARRAY -> {
                ArrayNode array = NODES.arrayNode();
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    array.add(read(parser));
                }
                yield array;
            }
            case VALUE_STRING -> NODES.stringNode(parser.getString());
            case VALUE_NUMBER_INT -> NODES.numberNode(parser.getBigIntegerValue());
            case VALUE_NUMBER_FLOAT ->
                Double.isNaN(parser.getDoubleValue()) ? NODES.nullNode() : NODES.numberNode(parser.getDoubleValue());
            case VALUE_TRUE, VALUE_FALSE -> NODES.booleanNode(parser.getBooleanValue());
            default -> NODES.nullNode();
        };
    }

    static String write(JsonNode node) {
        StringWriter text = new StringWriter();
        try (JsonGenerator generator = FACTORY.createGenerator(ObjectWriteContext.empty(), text)) {
            write(node, generator);
        }
        return text.toString();
    }

    private static void write(JsonNode node, JsonGenerator generator) {
        if (node.isObject()) {
            generator.writeStartObject();
            node.properties().forEach(member -> write(member.getValue(), generator.writeName(member.getKey())));
            generator.writeEndObject();
        } else if (node.isArray()) {
            generator.writeStartArray();
            node.forEach(item -> write(item, generator));
            generator.writeEndArray();
        } else if (node.isString()) {
            generator.writeString(node.asString());
        } else if (node.isFloatingPointNumber()) {
            generator.writeNumber(node.numberValue().doubleValue());
        } else if (node.isNumber()) {
            generator.writeNumber(node.asString());
        } else if (node.isBoolean()) {
            generator.writeBoolean(node.asBoolean());
        } else {
            generator.writeNull();
        }
    }
}
