package dev.enfilade.incremental;

import static java.util.Objects.requireNonNull;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.SpatialIndex;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.pcollections.HashTreePMap;
import org.pcollections.PMap;

/** An immutable table of values that can be looked up by key and by where they lie. */
public final class Indexed<V> {
    private final PMap<String, V> values;
    private final SpatialIndex<V> index;

    private Indexed(PMap<String, V> values, SpatialIndex<V> index) {
        this.values = values;
        this.index = index;
    }

    public static <V> Indexed<V> empty(Function<V, Box> boxOf) {
        return new Indexed<>(HashTreePMap.empty(), SpatialIndex.empty(boxOf));
    }

    public Optional<V> find(String key) {
        return Optional.ofNullable(values.get(key));
    }

    /** The value of a key that is known to be there. */
    public V get(String key) {
        return requireNonNull(values.get(key), key);
    }

    /** The values whose boxes meet a box, in the order of their keys. */
    public List<V> near(Box box) {
        return index.near(box);
    }

    /** Every value, in no particular order. */
    public Collection<V> all() {
        return values.values();
    }

    public Revision<V> revise() {
        return new Revision<>(values);
    }

    public Indexed<V> with(Revision<V> revision) {
        return new Indexed<>(revision.result(), index.updated(revision.changed(), revision.result()));
    }
}
