package dev.enfilade.geometry;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.index.strtree.STRtree;

/**
 * An immutable index of values by key and by box. It is a packed R-tree with a short list of later changes beside it,
 * so an update costs only what changed until that list grows and the tree is packed again.
 */
public final class SpatialIndex<T> {
    private static final int MOST_CHANGES = 200;

    private record Entry<T>(String key, Box box, T value) {}

    private final Function<T, Box> boxOf;
    private final STRtree tree;
    private final List<Entry<T>> packed;
    private final Set<String> outdated;
    private final Map<String, Entry<T>> recent;

    private SpatialIndex(
            Function<T, Box> boxOf,
            STRtree tree,
            List<Entry<T>> packed,
            Set<String> outdated,
            Map<String, Entry<T>> recent) {
        this.boxOf = boxOf;
        this.tree = tree;
        this.packed = packed;
        this.outdated = outdated;
        this.recent = recent;
    }

    public static <T> SpatialIndex<T> empty(Function<T, Box> boxOf) {
        return pack(boxOf, List.of());
    }

    private static <T> SpatialIndex<T> pack(Function<T, Box> boxOf, List<Entry<T>> entries) {
        STRtree tree = new STRtree();
        for (int i = 0; i < entries.size(); i++) {
            tree.insert(envelope(entries.get(i).box), i);
        }
        tree.build();
        return new SpatialIndex<>(boxOf, tree, entries, Set.of(), Map.of());
    }

    /** This index with each of the keys looked up afresh; a key that has no value now is removed. */
    public SpatialIndex<T> updated(Collection<String> keys, Map<String, T> values) {
        if (keys.isEmpty()) {
            return this;
        }
        Set<String> stale = new HashSet<>(outdated);
        Map<String, Entry<T>> fresh = new LinkedHashMap<>(recent);
        for (String key : keys) {
            stale.add(key);
            fresh.remove(key);
            T value = values.get(key);
            if (value != null) {
                fresh.put(key, new Entry<>(key, boxOf.apply(value), value));
            }
        }
        if (stale.size() <= MOST_CHANGES) {
            return new SpatialIndex<>(boxOf, tree, packed, stale, fresh);
        }
        return pack(
                boxOf,
                Stream.concat(packed.stream().filter(entry -> !stale.contains(entry.key)), fresh.values().stream())
                        .toList());
    }

    /** The values whose boxes meet a box, in the order of their keys whatever the history of the index. */
    public List<T> near(Box box) {
        List<Entry<T>> found = new ArrayList<>();
        tree.query(envelope(box), position -> {
            Entry<T> entry = packed.get((Integer) position);
            if (!outdated.contains(entry.key)) {
                found.add(entry);
            }
        });
        for (Entry<T> entry : recent.values()) {
            if (entry.box.meets(box)) {
                found.add(entry);
            }
        }
        found.sort((a, b) -> a.key.compareTo(b.key));
        List<T> values = new ArrayList<>(found.size());
        found.forEach(entry -> values.add(entry.value));
        return values;
    }

    private static Envelope envelope(Box box) {
        return box.isEmpty() ? new Envelope() : new Envelope(box.minX(), box.maxX(), box.minY(), box.maxY());
    }
}
