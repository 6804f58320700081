package dev.enfilade.plan;

import dev.enfilade.text.RefusalException;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The designer's typed properties of something, in the order of their names. */
public record PropertyMap(Map<String, Value> values) {
    public static final PropertyMap NONE = new PropertyMap(Map.of());

    public PropertyMap {
        if (values.keySet().stream().anyMatch(String::isBlank)) {
            throw new RefusalException("a property needs a name");
        }
        values = Collections.unmodifiableMap(new TreeMap<>(values));
    }

    public Optional<Value> get(String name) {
        return Optional.ofNullable(values.get(name));
    }

    public PropertyMap with(String name, Value value) {
        return new PropertyMap(Map.of(name, value)).over(this);
    }

    public PropertyMap without(String name) {
        Map<String, Value> rest = new HashMap<>(values);
        rest.remove(name);
        return new PropertyMap(rest);
    }

    /** These properties, and those of the inherited ones that these do not have. */
    public PropertyMap over(PropertyMap inherited) {
        Map<String, Value> all = new HashMap<>(inherited.values);
        all.putAll(values);
        return new PropertyMap(all);
    }
}
