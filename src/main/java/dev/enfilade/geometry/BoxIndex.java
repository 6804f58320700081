package dev.enfilade.geometry;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.index.strtree.STRtree;

/** Some items, found by the boxes round them. It is built once and never changed. */
public final class BoxIndex<T> {
    private final List<T> items;
    private final STRtree tree = new STRtree();

    public BoxIndex(List<T> items, Function<T, Box> boxOf) {
        this.items = List.copyOf(items);
        for (int i = 0; i < items.size(); i++) {
            tree.insert(envelope(boxOf.apply(items.get(i))), i);
        }
        tree.build();
    }

    /** Those whose boxes meet a box, in the order in which they were given. */
    public List<T> near(Box box) {
        List<Integer> found = new ArrayList<>();
        tree.query(envelope(box), item -> found.add((Integer) item));
        return found.stream().sorted().map(items::get).toList();
    }

    static Envelope envelope(Box box) {
        return box.isEmpty() ? new Envelope() : new Envelope(box.minX(), box.maxX(), box.minY(), box.maxY());
    }
}
