package dev.enfilade.formats.planjson;

import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.Json;
import dev.enfilade.formats.io.JsonValue;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/**
 * The fields of a JSON object that stands for a record. Each field is declared once, with its name, its type, and the
 * record's accessor and {@code with} method. Writing, reading and the list of allowed names all follow from that.
 *
 * <p>Fields are written and read in the order in which they were declared. Reading starts from a record of defaults,
 * and replaces one component for each field that is present.
 */
final class JsonFields<T> {
    /** Gives a component of a record, which may be absent. */
    interface Accessor<T, V> {
        @Nullable
        V get(T owner);
    }

    /** Gives a record another id in one of its components, or none. */
    interface IdSetter<T> {
        T with(T owner, @Nullable String id);
    }

    private interface FieldReader<T> {
        T read(JsonValue json, T soFar) throws FileException;
    }

    private record Field<T>(
            List<String> names, boolean required, BiConsumer<T, ObjectNode> writer, FieldReader<T> reader) {}

    private final T defaults;
    private final List<Field<T>> fields;
    private final List<String> names;

    private JsonFields(T defaults, List<Field<T>> fields) {
        this.defaults = defaults;
        this.fields = fields;
        this.names = fields.stream().flatMap(field -> field.names.stream()).toList();
    }

    /** No fields yet, of a record that has these values wherever a file gives none. */
    static <T> JsonFields<T> withDefaults(T defaults) {
        return new JsonFields<>(defaults, List.of());
    }

    /** Adds a field that is always written, and that a file must have. */
    <V> JsonFields<T> required(String name, JsonType<V> type, Function<T, V> get, BiFunction<T, V, T> with) {
        return plus(new Field<>(
                List.of(name),
                true,
                (owner, json) -> json.set(name, type.write(get.apply(owner))),
                (json, soFar) -> with.apply(soFar, type.read(json.get(name)))));
    }

    /** Adds a field that is always written, but that a file may leave out. */
    <V> JsonFields<T> always(String name, JsonType<V> type, Accessor<T, V> get, BiFunction<T, V, T> with) {
        return unless(null, name, type, get, with);
    }

    /** Adds a field that is written only where it differs from the default. */
    <V> JsonFields<T> optional(String name, JsonType<V> type, Accessor<T, V> get, BiFunction<T, V, T> with) {
        return unless(get.get(defaults), name, type, get, with);
    }

    /** Adds a field for the id of an element, written only if there is one. An empty id in a file means none. */
    JsonFields<T> reference(String name, Accessor<T, String> get, IdSetter<T> set) {
        return unless(null, name, JsonType.TEXT, get, (owner, id) -> set.with(owner, id.isEmpty() ? null : id));
    }

    /** Adds a field that older files have, and that is no longer written. */
    <V> JsonFields<T> readOnly(String name, JsonType<V> type, BiFunction<T, V, T> with) {
        return unless(null, name, type, owner -> null, with);
    }

    private <V> JsonFields<T> unless(
            @Nullable V unwritten, String name, JsonType<V> type, Accessor<T, V> get, BiFunction<T, V, T> with) {
        return plus(new Field<>(
                List.of(name),
                false,
                (owner, json) -> {
                    V value = get.get(owner);
                    if (value != null && !value.equals(unwritten)) {
                        json.set(name, type.write(value));
                    }
                },
                (json, soFar) -> json.get(name).isAbsent() ? soFar : with.apply(soFar, type.read(json.get(name)))));
    }

    /** Adds the fields of a component that is itself a record, beside the others and not in an object of their own. */
    <P> JsonFields<T> inline(JsonFields<P> part, Function<T, P> get, BiFunction<T, P, T> with) {
        return plus(new Field<>(
                part.names,
                false,
                (owner, json) -> part.write(get.apply(owner), json),
                (json, soFar) -> with.apply(soFar, part.read(json))));
    }

    /** As {@link #inline}, for a component that may be absent. It is present in a file if its required fields are. */
    <P> JsonFields<T> inlineOptional(JsonFields<P> part, Accessor<T, P> get, BiFunction<T, P, T> with) {
        return plus(new Field<>(
                part.names,
                false,
                (owner, json) -> Optional.ofNullable(get.get(owner)).ifPresent(value -> part.write(value, json)),
                (json, soFar) -> part.isPresentIn(json) ? with.apply(soFar, part.read(json)) : soFar));
    }

    /** Adds a check of the fields that have been read so far. The complaint follows the object's path. */
    JsonFields<T> refusing(Predicate<T> wrong, String complaint) {
        return plus(new Field<>(List.of(), false, (owner, json) -> {}, (json, soFar) -> {
            if (wrong.test(soFar)) {
                throw json.complaint(complaint);
            }
            return soFar;
        }));
    }

    private JsonFields<T> plus(Field<T> field) {
        return new JsonFields<>(
                defaults, Stream.concat(fields.stream(), Stream.of(field)).toList());
    }

    T defaults() {
        return defaults;
    }

    List<String> names() {
        return names;
    }

    /** Whether an object has all of the required fields. */
    boolean isPresentIn(JsonValue json) {
        return fields.stream()
                .filter(Field::required)
                .noneMatch(field -> json.get(field.names.get(0)).isAbsent());
    }

    /** Adds a record's fields to an object, and returns that object. */
    ObjectNode write(T value, ObjectNode json) {
        fields.forEach(field -> field.writer.accept(value, json));
        return json;
    }

    /** Reads these fields from an object, and ignores any others. */
    T read(JsonValue json) throws FileException {
        return readOver(defaults, json);
    }

    /** As {@link #read}, but starting from a record other than the defaults. */
    T readOver(T start, JsonValue json) throws FileException {
        T value = start;
        for (Field<T> field : fields) {
            value = field.reader.read(json, value);
        }
        return value;
    }

    /** The type of an object that has these fields and no others. */
    JsonType<T> asObject() {
        return new JsonType<>(value -> write(value, Json.object()), json -> {
            json.allowOnly(names);
            return json.checked(this::read);
        });
    }
}
