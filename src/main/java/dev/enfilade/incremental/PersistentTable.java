package dev.enfilade.incremental;

import static java.util.Objects.requireNonNull;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An immutable map that keeps the order in which keys were added; a key that comes back may take its old place. Versions share one large hash map and differ by a
 * small one, which is folded in when it grows. Unlike a tree, that makes building a table as quick as filling a hash
 * map, and finding the differences between two versions as quick as there are few.
 */
public final class PersistentTable<V> extends AbstractMap<String, V> {
    private static final int MOST_CHANGES = 200;

    private final Map<String, V> shared;

    /** The values that differ from the shared ones; empty for a key that was removed. */
    private final Map<String, Optional<V>> changes;

    private final int size;

    private PersistentTable(Map<String, V> shared, Map<String, Optional<V>> changes, int size) {
        this.shared = shared;
        this.changes = changes;
        this.size = size;
    }

    public static <V> PersistentTable<V> empty() {
        return new PersistentTable<>(Map.of(), Map.of(), 0);
    }

    /** This table with some keys given values, or removed where the value is empty. */
    public PersistentTable<V> with(Map<String, Optional<V>> edits) {
        if (edits.isEmpty()) {
            return this;
        }
        Map<String, Optional<V>> merged = new LinkedHashMap<>(changes);
        int count = size;
        for (Map.Entry<String, Optional<V>> edit : edits.entrySet()) {
            count += (edit.getValue().isPresent() ? 1 : 0) - (containsKey(edit.getKey()) ? 1 : 0);
            if (edit.getValue().isEmpty() && !shared.containsKey(edit.getKey())) {
                merged.remove(edit.getKey());
            } else {
                merged.put(edit.getKey(), edit.getValue());
            }
        }
        if (merged.size() <= MOST_CHANGES) {
            return new PersistentTable<>(shared, merged, count);
        }
        Map<String, V> folded = new LinkedHashMap<>(shared);
        merged.forEach((key, value) -> folded.compute(key, (same, old) -> value.orElse(null)));
        return new PersistentTable<>(folded, Map.of(), count);
    }

    /** The keys whose values differ between this table and another. */
    @SuppressWarnings("ReferenceEquality") // What two versions share is the very same map.
    public Set<String> differences(PersistentTable<V> other) {
        Set<String> keys = new LinkedHashSet<>(shared == other.shared ? changes.keySet() : keySet());
        keys.addAll(shared == other.shared ? other.changes.keySet() : other.keySet());
        keys.removeIf(key -> Objects.equals(get(key), other.get(key)));
        return keys;
    }

    @Override
    public @Nullable V get(Object key) {
        Optional<V> changed = changes.get(key);
        return changed == null ? shared.get(key) : changed.orElse(null);
    }

    @Override
    public boolean containsKey(Object key) {
        return get(key) != null;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public Set<Map.Entry<String, V>> entrySet() {
        return changes.isEmpty()
                ? Collections.unmodifiableMap(shared).entrySet()
                : new AbstractSet<>() {
                    @Override
                    public Iterator<Map.Entry<String, V>> iterator() {
                        Stream<String> added = changes.keySet().stream().filter(key -> !shared.containsKey(key));
                        return Stream.concat(shared.keySet().stream(), added)
                                .filter(PersistentTable.this::containsKey)
                                .map(key -> Map.entry(key, requireNonNull(get(key))))
                                .iterator();
                    }

                    @Override
                    public int size() {
                        return size;
                    }
                };
    }
}
