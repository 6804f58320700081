package dev.enfilade.formats.planjson;

import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.JsonValue;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.UnplacedElement;
import java.util.List;
import java.util.function.BiFunction;
import tools.jackson.databind.node.ObjectNode;

/** The codec of a kind of element that has no shape, and so is written alike in the plan file and in GeoJSON. */
public abstract non-sealed class UnplacedCodec<E extends UnplacedElement> extends ElementCodec {
    private final Class<E> type;
    private final JsonType<List<E>> list;

    /** A codec whose fields began with {@link #identified}. */
    UnplacedCodec(Class<E> type, String listName, JsonFields<E> fields) {
        super(fields.defaults().kind(), listName);
        this.type = type;
        this.list = fields.asObject().list();
    }

    /** The first field of every element, its id. */
    static <E extends UnplacedElement> JsonFields<E> identified(E defaults, BiFunction<E, String, E> withId) {
        JsonType<String> id = new JsonType<>(JsonType.TEXT::write, ElementCodec::idIn);
        return JsonFields.withDefaults(defaults).required(ID, id, Element::id, withId);
    }

    /** Adds the list of a plan's elements of this kind to an object. */
    void writeAll(Plan plan, ObjectNode json) {
        json.set(listName(), list.write(plan.all(type).toList()));
    }

    List<E> readAll(JsonValue json) throws FileException {
        return json.get(listName()).or(List.of(), list::read);
    }
}
