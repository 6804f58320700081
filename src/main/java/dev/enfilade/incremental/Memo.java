package dev.enfilade.incremental;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/** The results of one run of a computation, which the next run reuses and then replaces. Not thread-safe. */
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

    @SuppressWarnings("unchecked") // A key's type says what is kept under it.
    public <V> V get(Key<V> key, Supplier<V> compute) {
        V known = (V) results.getOrDefault(key, earlier.get(key));
        V result = known == null ? compute.get() : known;
        results.put(key, result);
        return result;
    }
}
