package dev.enfilade.formats.planjson;

import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.Json;
import dev.enfilade.formats.io.JsonValue;
import dev.enfilade.formats.io.Limits;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.PlacedElement;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * The codec of a kind of element that lies on a level. It handles the id, level and name, so that a subclass declares
 * only its own fields and its shape. The shape is kept apart, since the plan file and GeoJSON write it differently.
 */
public abstract non-sealed class PlacedCodec<E extends PlacedElement> extends ElementCodec {
    private static final String LEVEL = "level";
    private static final String NAME = "name";

    private final Class<E> type;
    private final ElementShape<E> shape;
    private final JsonFields<E> fields;

    PlacedCodec(Class<E> type, String listName, ElementShape<E> shape, JsonFields<E> fields) {
        super(fields.defaults().kind(), listName);
        this.type = type;
        this.shape = shape;
        this.fields = fields;
    }

    public ShapeType shapeType() {
        return shape.type();
    }

    /** An element's shape, as {@link ShapeType} describes it. */
    public List<List<Point>> shapeOf(PlacedElement element) {
        return shape.get().apply(type.cast(element));
    }

    /** The names of all the fields that an element of this kind can have, apart from its shape. */
    public List<String> fieldNames() {
        return Stream.concat(Stream.of(ID, LEVEL, NAME), fields.names().stream())
                .toList();
    }

    /** An element's fields, without its shape. */
    public ObjectNode write(PlacedElement element) {
        ObjectNode json = Json.object().put(ID, element.id()).put(LEVEL, element.level());
        if (!element.name().isEmpty()) {
            json.put(NAME, element.name());
        }
        return fields.write(type.cast(element), json);
    }

    /** The element that has an id, the fields of an object, and a shape as {@link ShapeType} describes it. */
    public PlacedElement read(String id, JsonValue object, List<List<Point>> lines) throws FileException {
        int level = object.get(LEVEL).or(0, JsonValue::integer);
        String name = object.get(NAME).textOrEmpty();
        if (lines.isEmpty() || lines.get(0).isEmpty()) {
            throw object.complaint("has no points");
        }
        Limits.CORNERS.check(lines.stream().mapToLong(List::size).sum(), object.file());
        E blank = type.cast(fields.defaults().placed(id, level).renamed(name));
        return object.checked(json -> shape.with().apply(fields.readOver(blank, json), lines));
    }

    /**
     * Whether a feature of someone else's GeoJSON file, which names this kind, means its properties as we do.
     *
     * @param looksLikeOurs the test for a kind whose name other programs use too
     */
    public boolean recognises(JsonNode properties, BooleanSupplier looksLikeOurs) {
        return looksLikeOurs.getAsBoolean();
    }
}
