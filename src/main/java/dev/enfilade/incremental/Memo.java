package dev.enfilade.incremental;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * A cache for one run of a computation. The next run reuses its entries and then replaces them, so nothing stale is
 * kept. Not thread-safe.
 */
public final class Memo {
    /** All that a result of some type depends on, as a record. */
    public interface Key<V> {}

    private Map<Key<?>, Object> earlier;
    private final Map<Key<?>, Object> results = new HashMap<>();

    public Memo() {
        this(Map.of());
    }

    private Memo(Map<Key<?>, Object> earlier) {
        this.earlier = earlier;
    }

    /** The memo for the next run. It keeps only what that run asks for. */
    public Memo next() {
        return new Memo(results);
    }

    /** Lets go of the earlier run, once this one is over. */
    public void finish() {
        earlier = Map.of();
    }

    /** The results of several keys, of which those that are new are worked out in parallel. */
    public <K extends Key<V>, V> List<V> getAll(List<K> keys, Function<K, V> compute) {
        Map<K, V> fresh = keys.stream().filter(key -> !earlier.containsKey(key)).distinct().toList().parallelStream()
                .collect(Collectors.toMap(key -> key, compute));
        return keys.stream()
                .map(key -> get(key, () -> requireNonNull(fresh.get(key))))
                .toList();
    }

    @SuppressWarnings("unchecked") // A key's type says what is kept under it.
    public <V> V get(Key<V> key, Supplier<V> compute) {
        V known = (V) earlier.get(key);
        V result = known != null ? known : (V) results.get(key);
        result = result == null ? compute.get() : result;
        results.put(key, result);
        return result;
    }
}
