package dev.enfilade.incremental;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that is worked out when it is first asked for, once. Thread-safe. */
public final class Lazy<V> implements Supplier<V> {
    private final Supplier<V> compute;
    private volatile @Nullable V value;

    public Lazy(Supplier<V> compute) {
        this.compute = compute;
    }

    @Override
    public V get() {
        V known = value;
        return known == null ? computed() : known;
    }

    private synchronized V computed() {
        V known = value;
        if (known == null) {
            known = compute.get();
            value = known;
        }
        return known;
    }
}
