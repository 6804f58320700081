package dev.enfilade.incremental;

import static java.util.Objects.requireNonNull;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.SpatialIndex;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** An immutable table of values that can be looked up by key and by where they lie. */
public final class SpatialTable<V> {
    private final Function<V, Box> boxOf;
    private final PersistentTable<V> values;
    private final SpatialIndex index;

    private SpatialTable(Function<V, Box> boxOf, PersistentTable<V> values, SpatialIndex index) {
        this.boxOf = boxOf;
        this.values = values;
        this.index = index;
    }

    public static <V> SpatialTable<V> empty(Function<V, Box> boxOf) {
        return new SpatialTable<>(boxOf, PersistentTable.empty(), SpatialIndex.EMPTY);
    }

    public Optional<V> find(String key) {
        return Optional.ofNullable(values.get(key));
    }

    /** The value of a key that is known to be there. */
    public V get(String key) {
        return requireNonNull(values.get(key), key);
    }

    /** The sorted keys of the values whose boxes meet a box. */
    public List<String> keysNear(Box box) {
        return index.near(box);
    }

    /** The values whose boxes meet a box, in the order of their keys. */
    public List<V> near(Box box) {
        return near(box, value -> true);
    }

    /** Those of the values near a box that pass a test. */
    public List<V> near(Box box, Predicate<V> wanted) {
        List<V> found = new ArrayList<>();
        for (String key : index.near(box)) {
            V value = get(key);
            if (wanted.test(value)) {
                found.add(value);
            }
        }
        return Collections.unmodifiableList(found);
    }

    /** Every value, in no particular order. */
    public Collection<V> all() {
        return values.values();
    }

    /** A box round the old and the new value of every key that differs from another version's. */
    public Box differenceFrom(SpatialTable<V> other) {
        return values.differences(other.values).stream()
                .flatMap(key -> Stream.concat(find(key).stream(), other.find(key).stream()))
                .map(boxOf)
                .reduce(Box.EMPTY, Box::union);
    }

    public TableRevision<V> revise() {
        return new TableRevision<>(values);
    }

    public SpatialTable<V> with(TableRevision<V> revision) {
        PersistentTable<V> next = revision.result();
        return new SpatialTable<>(
                boxOf,
                next,
                index.updated(
                        revision.changed(),
                        key -> Optional.ofNullable(next.get(key)).map(boxOf).orElse(Box.EMPTY)));
    }
}
