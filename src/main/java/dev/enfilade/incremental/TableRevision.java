package dev.enfilade.incremental;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The next version of a {@link PersistentTable} while it is being built. It remembers the keys whose values really
 * changed.
 */
public final class TableRevision<V> {
    private final PersistentTable<V> before;
    private final Map<String, Optional<V>> edits = new LinkedHashMap<>();

    public TableRevision(PersistentTable<V> before) {
        this.before = before;
    }

    /** Sets a key's value, or removes it. An equal value leaves the old object in place. */
    public void set(String key, @Nullable V value) {
        if (Objects.equals(before.get(key), value)) {
            edits.remove(key);
        } else {
            edits.put(key, Optional.ofNullable(value));
        }
    }

    public @Nullable V get(String key) {
        return edits.containsKey(key) ? edits.get(key).orElse(null) : before.get(key);
    }

    public PersistentTable<V> result() {
        return before.with(edits);
    }

    public Set<String> changed() {
        return edits.keySet();
    }

    /** The old and the new value of every changed key. */
    public Stream<V> oldAndNew() {
        List<V> values = new ArrayList<>();
        edits.forEach((key, value) -> {
            Optional.ofNullable(before.get(key)).ifPresent(values::add);
            value.ifPresent(values::add);
        });
        return values.stream();
    }
}
