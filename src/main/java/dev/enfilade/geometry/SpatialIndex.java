package dev.enfilade.geometry;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.locationtech.jts.index.strtree.STRtree;

/**
 * An immutable index of keys by their boxes. It is a packed R-tree with a short list of the boxes that have changed
 * since, so an update costs only what changed until that list grows and the tree is packed again.
 */
public final class SpatialIndex {
    public static final SpatialIndex EMPTY = pack(Map.of());

    private static final int MOST_CHANGES = 200;

    private final STRtree tree;
    private final Map<String, Box> packed;
    private final Map<String, Box> changed;

    private SpatialIndex(STRtree tree, Map<String, Box> packed, Map<String, Box> changed) {
        this.tree = tree;
        this.packed = packed;
        this.changed = changed;
    }

    private static SpatialIndex pack(Map<String, Box> boxes) {
        STRtree tree = new STRtree();
        boxes.forEach((key, box) -> tree.insert(BoxIndex.envelope(box), key));
        tree.build();
        return new SpatialIndex(tree, boxes, Map.of());
    }

    /** This index with new boxes for some keys. An empty box removes its key. */
    public SpatialIndex updated(Collection<String> keys, Function<String, Box> boxOf) {
        if (keys.isEmpty()) {
            return this;
        }
        Map<String, Box> differences = new HashMap<>(changed);
        for (String key : keys) {
            Box box = boxOf.apply(key);
            if (box.equals(packed.getOrDefault(key, Box.EMPTY))) {
                differences.remove(key);
            } else {
                differences.put(key, box);
            }
        }
        if (differences.size() <= MOST_CHANGES) {
            return new SpatialIndex(tree, packed, differences);
        }
        packed.forEach(differences::putIfAbsent);
        differences.values().removeIf(Box::isEmpty);
        return pack(differences);
    }

    /** The keys whose boxes meet a box, sorted, so that the answer does not depend on the index's history. */
    public List<String> near(Box box) {
        List<String> found = new ArrayList<>();
        tree.query(BoxIndex.envelope(box), key -> {
            if (!changed.containsKey((String) key)) {
                found.add((String) key);
            }
        });
        changed.forEach((key, now) -> {
            if (now.meets(box)) {
                found.add(key);
            }
        });
        Collections.sort(found);
        return found;
    }
}
