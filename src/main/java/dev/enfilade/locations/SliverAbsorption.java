package dev.enfilade.locations;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.IndexedOutline;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.incremental.Memo;
import dev.enfilade.plan.Delimiter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Merges the pieces of a partition that are too small or thin to be places into the neighbours that they open on. */
final class SliverAbsorption {
    /** What anchors leave of a room is a place only if it has this many square metres. */
    private static final double LEAST_REMAINDER = 3;

    private record Union(IndexedOutline host, IndexedOutline slight, List<Delimiter> barriers)
            implements Memo.Key<List<IndexedOutline>> {
        List<IndexedOutline> joined() {
            return Partitioner.tidy(Polygons.difference(
                    Polygons.closed(List.of(host.outline(), slight.outline()), Partitioner.TOUCHING),
                    Partitioner.strips(barriers)));
        }
    }

    private final Partition partition;
    private final Memo memo;
    private final List<IndexedOutline> shapes;
    private final int[] hosts;

    SliverAbsorption(Partition partition, List<Delimiter> delimiters, Memo memo) {
        this.partition = partition;
        this.memo = memo;
        this.shapes = new ArrayList<>(
                partition.pieces().stream().map(LocationPiece::walkable).toList());
        this.hosts = IntStream.range(0, shapes.size()).toArray();
        for (Partition.Contact contact : partition.contacts()) {
            Delimiter between = contact.border().delimiter();
            if (between == null || between.type().isFree()) {
                absorb(contact.one(), contact.other(), between, delimiters);
                absorb(contact.other(), contact.one(), between, delimiters);
            }
        }
    }

    private boolean isSlight(int index, @Nullable Delimiter between) {
        LocationPiece piece = partition.pieces().get(index);
        return !piece.isRoomy()
                || (between == null
                        && piece.location().origin() != Location.Origin.ANCHOR
                        && piece.walls().area() < LEAST_REMAINDER);
    }

    private void absorb(int slight, int neighbour, @Nullable Delimiter between, List<Delimiter> delimiters) {
        int host = host(neighbour);
        if (hosts[slight] == slight && host != slight && isSlight(slight, between) && !isSlight(host, between)) {
            Box box = shapes.get(host).box().union(shapes.get(slight).box());
            Union union = new Union(
                    shapes.get(host),
                    shapes.get(slight),
                    delimiters.stream()
                            .filter(each -> !each.type().isFree()
                                    && each.box().grown(Partitioner.TOUCHING).meets(box))
                            .toList());
            List<IndexedOutline> joined = memo.get(union, union::joined);
            if (joined.size() == 1) {
                shapes.set(host, joined.get(0));
                hosts[slight] = host;
            }
        }
    }

    /** The piece that another has gone to, or itself. */
    int host(int index) {
        return hosts[index] == index ? index : host(hosts[index]);
    }

    /** A piece's ground, with all that it has taken in. */
    IndexedOutline shape(int index) {
        return shapes.get(index);
    }
}
