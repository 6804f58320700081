package dev.enfilade.formats.io;

import dev.enfilade.geometry.Point;
import dev.enfilade.text.Keyword;
import dev.enfilade.text.RefusalException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** A value in a JSON file that knows where it is, so that every complaint about it can say so. */
public final class JsonValue {

    /** Reads something from a value. */
    public interface Reader<T> {
        T read(JsonValue value) throws FileException;
    }

    private final Path file;
    private final JsonNode node;
    private final @Nullable JsonValue parent;
    private final String step;

    JsonValue(Path file, JsonNode root) {
        this(file, root, null, "");
    }

    private JsonValue(Path file, JsonNode node, @Nullable JsonValue parent, String step) {
        this.file = file;
        this.node = node;
        this.parent = parent;
        this.step = step;
    }

    public Path file() {
        return file;
    }

    public JsonNode node() {
        return node;
    }

    /** Where this is in its file: {@code rooms[2].outline}. */
    public String path() {
        String above = parent == null ? "" : parent.path();
        return above.isEmpty() || step.startsWith("[") ? above + step : above + "." + step;
    }

    public FileException complaint(String what) {
        return new FileException(file, parent == null ? what : path() + " " + what);
    }

    /** Whether there is no such value, or it is null. */
    public boolean isAbsent() {
        return node.isMissingNode() || node.isNull();
    }

    public JsonValue get(String name) {
        return new JsonValue(file, node.path(name), this, name);
    }

    /** The first of the named members that has a value, in any letter case and ignoring spaces round the name. */
    public JsonValue any(String... names) {
        for (String name : names) {
            for (String key : node.propertyNames()) {
                if (key.strip().equalsIgnoreCase(name)
                        && !get(key).isAbsent()
                        && !node.get(key).asString("?").isBlank()) {
                    return get(key);
                }
            }
        }
        return new JsonValue(file, MissingNode.getInstance(), this, names[0]);
    }

    /** Refuses members that would otherwise be dropped without a word. */
    public void allowOnly(Collection<String> names) throws FileException {
        if (!node.isObject()) {
            throw expected("an object");
        }
        for (String name : node.propertyNames()) {
            if (!names.contains(name)) {
                throw get(name).complaint("is not part of the format");
            }
        }
    }

    public <T> List<T> list(Reader<T> reader) throws FileException {
        if (!node.isArray()) {
            throw expected("a list");
        }
        List<T> items = new ArrayList<>(node.size());
        for (int i = 0; i < node.size(); i++) {
            items.add(reader.read(new JsonValue(file, node.get(i), this, "[" + i + "]")));
        }
        return items;
    }

    public <T> Map<String, T> members(Reader<T> reader) throws FileException {
        if (!node.isObject()) {
            throw expected("an object");
        }
        Map<String, T> members = new LinkedHashMap<>();
        for (String name : node.propertyNames()) {
            members.put(name, reader.read(get(name)));
        }
        return members;
    }

    /** What a reader makes of this value, or the default if it is absent. */
    public <T> T or(T absent, Reader<T> reader) throws FileException {
        return isAbsent() ? absent : reader.read(this);
    }

    /** What a reader makes of this value, with a record's own objection to its fields turned into a complaint. */
    public <T> T checked(Reader<T> reader) throws FileException {
        try {
            return reader.read(this);
        } catch (RefusalException e) {
            throw new FileException(file, (parent == null ? "" : path() + ": ") + e.getMessage(), e);
        }
    }

    public String text() throws FileException {
        if (isAbsent() || node.isContainer()) {
            throw expected("text");
        }
        return node.isFloatingPointNumber() ? Json.line(Json.number(node.asDouble())) : node.asString();
    }

    public String textOrEmpty() throws FileException {
        return or("", JsonValue::text);
    }

    public double number() throws FileException {
        String written = node.isString() ? node.asString().strip() : "";
        double value = node.isNumber() ? node.numberValue().doubleValue() : Decimals.value(written);
        if (!(Math.abs(value) <= Decimals.FURTHEST)) {
            throw expected(Double.isNaN(value) ? "a number" : "a number no larger than a thousand million");
        }
        return value;
    }

    public int integer() throws FileException {
        double value = number();
        if (value != Math.rint(value)) {
            throw expected("a whole number");
        }
        return (int) value;
    }

    public boolean truth() throws FileException {
        return switch (node.asString("").strip().toLowerCase(Locale.ROOT)) {
            case "true", "yes", "1" -> true;
            case "false", "no", "0" -> false;
            default -> throw expected("true or false");
        };
    }

    public <E extends Enum<E>> E keyword(Class<E> type) throws FileException {
        return Keyword.parse(type, text()).orElseThrow(() -> expected("one of " + Keyword.choices(type)));
    }

    /** A position; a height, if it has one, is ignored. */
    public Point point() throws FileException {
        if (!node.isArray() || node.size() < 2) {
            throw expected("a pair of numbers");
        }
        return new Point(
                new JsonValue(file, node.get(0), this, "[0]").number(),
                new JsonValue(file, node.get(1), this, "[1]").number());
    }

    public List<Point> points() throws FileException {
        return list(JsonValue::point);
    }

    private FileException expected(String what) {
        if (node.isMissingNode()) {
            return complaint("is missing: it should be " + what);
        }
        return complaint("should be " + what + ", not " + Decimals.shortened(Json.line(node)));
    }
}
