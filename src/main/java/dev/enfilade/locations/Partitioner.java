package dev.enfilade.locations;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.GeodesicDomain;
import dev.enfilade.geometry.GeodesicVoronoiCell;
import dev.enfilade.geometry.IndexedOutline;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.geometry.Segment;
import dev.enfilade.incremental.Memo;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Anchor;
import dev.enfilade.plan.Delimiter;
import dev.enfilade.plan.settings.WallSettings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes one {@link Partition}, by the steps of Dyrda and Belloni, section VI-C: delimiters cut the ground into faces,
 * each anchor claims its geodesic Voronoi cell in the face that it stands in, and what is left of an enclosed face is a
 * location too. Each step is cached, so moving an anchor redoes only its neighbours.
 */
final class Partitioner {
    /** Shapes this close share a border, with at most a delimiter between them. */
    static final double TOUCHING = 1.6 * Delimiter.THICKNESS;

    /** An anchor in a wall counts for the face that is no further off than this. */
    private static final double DEEPEST_IN_A_WALL = WallSettings.THICKEST / 2;

    /** Names what is left of the enclosed faces. */
    interface Remainders {
        /** The location of each shape. They come largest first. */
        List<Location> of(List<List<Outline>> shapes);
    }

    private record Faces(List<Outline> ground, List<List<Point>> lines) implements Memo.Key<List<GeodesicDomain>> {}

    private record Standing(String id, Point at, double radius, List<GeodesicDomain> faces)
            implements Memo.Key<Optional<Spring>> {}

    private record Spring(GeodesicDomain face, Source source) {}

    private record Source(String id, Point at, double radius, List<Segment> banks)
            implements Memo.Key<GeodesicVoronoiCell> {}

    private record Share(GeodesicVoronoiCell cell, List<GeodesicVoronoiCell> seniors, List<GeodesicVoronoiCell> juniors)
            implements Memo.Key<List<IndexedOutline>> {}

    private record Cover(List<GeodesicVoronoiCell> cells) implements Memo.Key<List<Outline>> {}

    private record Rest(IndexedOutline face, List<GeodesicVoronoiCell> cells)
            implements Memo.Key<List<IndexedOutline>> {}

    private record Borders(IndexedOutline one, IndexedOutline other, List<Delimiter> near)
            implements Memo.Key<List<SharedBorder>> {
        @Override
        public int hashCode() {
            return 31 * one.hashCode() + other.hashCode();
        }

        @Override
        public boolean equals(@Nullable Object object) {
            return object instanceof Borders that
                    && one.equals(that.one)
                    && other.equals(that.other)
                    && near.equals(that.near);
        }
    }

    private record Mending(IndexedOutline raw, List<Delimiter> near) implements Memo.Key<Mended> {}

    private record Mended(IndexedOutline whole, IndexedOutline walkable) {}

    private record AnchorCell(Anchor anchor, GeodesicVoronoiCell cell) {}

    private final List<Delimiter> delimiters;
    private final List<Box> boxes;
    private final Memo memo;
    private final Work work;
    private final List<LocationPiece> pieces = new ArrayList<>();
    private final List<IndexedOutline> raw = new ArrayList<>();

    Partitioner(List<Delimiter> delimiters, Memo memo, Work work) {
        this.delimiters = delimiters;
        this.boxes = delimiters.stream()
                .map(delimiter -> delimiter.box().grown(TOUCHING))
                .toList();
        this.memo = memo;
        this.work = work;
    }

    /**
     * Shares out some ground.
     *
     * @param anchors in order of seniority
     * @param enclosed whether what no anchor reaches of a face is a location
     */
    Partition of(
            List<Outline> ground,
            List<Anchor> anchors,
            @Nullable String roomId,
            Predicate<IndexedOutline> enclosed,
            Remainders remainders) {
        List<GeodesicDomain> faces = faces(ground);
        Map<GeodesicDomain, List<AnchorCell>> anchorCells = new HashMap<>();
        for (Anchor anchor : anchors) {
            memo.get(new Standing(anchor.id(), anchor.at(), anchor.radius(), faces), () -> spring(anchor, faces))
                    .ifPresent(spring -> {
                        work.checkpoint();
                        GeodesicVoronoiCell cell = memo.get(
                                spring.source,
                                () -> new GeodesicVoronoiCell(spring.face, spring.source.at, anchor.radius()));
                        anchorCells
                                .computeIfAbsent(spring.face, key -> new ArrayList<>())
                                .add(new AnchorCell(anchor, cell));
                    });
        }
        List<List<IndexedOutline>> rests = new ArrayList<>();
        for (GeodesicDomain face : faces) {
            List<AnchorCell> here = anchorCells.getOrDefault(face, List.of());
            List<GeodesicVoronoiCell> cells =
                    here.stream().map(AnchorCell::cell).toList();
            List<List<IndexedOutline>> shares = memo.getAll(
                    IntStream.range(0, cells.size())
                            .mapToObj(i -> share(cells, i))
                            .toList(),
                    share -> {
                        work.checkpoint();
                        return tidy(share.cell.share(share.seniors, share.juniors));
                    });
            IntStream.range(0, here.size()).forEach(i -> addClaim(here.get(i).anchor, roomId, shares.get(i)));
            if (enclosed.test(face.walls())) {
                List<Outline> cover = cover(cells);
                rests.add(memo.get(
                        new Rest(face.walls(), cells),
                        () -> tidy(Polygons.difference(List.of(face.walls().outline()), cover))));
            }
        }
        rests.removeIf(List::isEmpty);
        rests.sort(Comparator.comparingDouble(
                rest -> -rest.stream().mapToDouble(IndexedOutline::area).sum()));
        List<Location> left = remainders.of(rests.stream().map(this::shape).toList());
        IntStream.range(0, left.size()).forEach(i -> add(left.get(i), rests.get(i)));
        return new Partition(List.copyOf(pieces), contacts());
    }

    private List<GeodesicDomain> faces(List<Outline> ground) {
        return memo.get(
                new Faces(ground, delimiters.stream().map(Delimiter::points).toList()),
                () -> tidy(Polygons.difference(ground, strips(delimiters))).stream()
                        .map(GeodesicDomain::new)
                        .toList());
    }

    static List<Outline> strips(List<Delimiter> delimiters) {
        return Polygons.union(delimiters.stream()
                .flatMap(delimiter -> delimiter.strip().stream())
                .toList());
    }

    /** Valid shapes without slivers, largest first. */
    static List<IndexedOutline> tidy(List<Outline> outlines) {
        return outlines.stream()
                .filter(outline -> outline.breadth() > 0.004)
                .map(outline -> new Outline(
                                outline.shell(),
                                outline.holes().stream()
                                        .filter(hole -> Outline.of(hole).breadth() > 0.003)
                                        .toList())
                        .canonical())
                .flatMap(outline -> Polygons.isValid(outline)
                        ? Stream.of(outline)
                        : Polygons.valid(outline).stream()
                                .filter(part -> part.breadth() > 0.004)
                                .map(Outline::canonical))
                .sorted(Comparator.<Outline>comparingLong(outline -> -Math.round(1e4 * outline.area()))
                        .thenComparing(outline -> outline.shell().get(0), Point.WEST_TO_EAST))
                .map(IndexedOutline::new)
                .toList();
    }

    private static Optional<Spring> spring(Anchor anchor, List<GeodesicDomain> faces) {
        return IndexedOutline.holding(faces, GeodesicDomain::walls, anchor.at(), DEEPEST_IN_A_WALL)
                .flatMap(face -> face.walls()
                        .settle(anchor.at(), 0.001)
                        .map(at -> new Spring(
                                face,
                                new Source(anchor.id(), at, anchor.radius(), face.banksWithin(anchor.radius(), at)))));
    }

    private static Share share(List<GeodesicVoronoiCell> cells, int index) {
        GeodesicVoronoiCell cell = cells.get(index);
        Share share = new Share(cell, new ArrayList<>(), new ArrayList<>());
        for (int i = 0; i < cells.size(); i++) {
            if (i != index && cells.get(i).box().meets(cell.box())) {
                (i < index ? share.seniors : share.juniors).add(cells.get(i));
            }
        }
        return share;
    }

    /** United by halves, so that one changed cell costs a few unions. */
    private List<Outline> cover(List<GeodesicVoronoiCell> cells) {
        if (cells.size() < 2) {
            return cells.isEmpty() ? List.of() : memo.get(new Cover(cells), cells.get(0)::cover);
        }
        List<Outline> halves = new ArrayList<>(cover(cells.subList(0, cells.size() / 2)));
        halves.addAll(cover(cells.subList(cells.size() / 2, cells.size())));
        return memo.get(new Cover(cells), () -> Polygons.union(halves));
    }

    private void addClaim(Anchor anchor, @Nullable String roomId, List<IndexedOutline> parts) {
        add(
                new Location(
                        anchor.id(),
                        anchor.label(),
                        Location.Origin.ANCHOR,
                        anchor.level(),
                        roomId,
                        shape(parts),
                        anchor.at(),
                        anchor.claim().data()),
                parts);
    }

    private List<Outline> shape(List<IndexedOutline> parts) {
        return parts.stream().map(part -> mended(part).whole.outline()).toList();
    }

    private void add(Location location, List<IndexedOutline> parts) {
        for (IndexedOutline part : parts) {
            Mended mended = mended(part);
            pieces.add(new LocationPiece(location, mended.whole, mended.walkable));
            raw.add(part);
        }
    }

    private Mended mended(IndexedOutline part) {
        List<Delimiter> near = near(part.box());
        return near.isEmpty()
                ? new Mended(part, part)
                : memo.get(new Mending(part, near), () -> {
                    List<SharedBorder> slits = SharedBorder.between(part, part, TOUCHING, near);
                    if (slits.isEmpty()) {
                        return new Mended(part, part);
                    }
                    List<Outline> whole = Polygons.closed(List.of(part.outline()), TOUCHING);
                    List<Delimiter> barriers = near.stream()
                            .filter(delimiter -> !delimiter.type().isFree())
                            .toList();
                    return new Mended(
                            tidy(whole).stream().findFirst().orElse(part),
                            barriers.size() == near.size()
                                    ? part
                                    : tidy(Polygons.difference(whole, strips(barriers))).stream()
                                            .findFirst()
                                            .orElse(part));
                });
    }

    private List<Delimiter> near(Box box) {
        List<Delimiter> near = new ArrayList<>(0);
        for (int i = 0; i < boxes.size(); i++) {
            if (boxes.get(i).meets(box)) {
                near.add(delimiters.get(i));
            }
        }
        return near;
    }

    private List<Partition.Contact> contacts() {
        List<Partition.Contact> contacts = new ArrayList<>();
        for (int one = 0; one < raw.size(); one++) {
            IndexedOutline first = raw.get(one);
            Box reach = first.box().grown(TOUCHING);
            List<Delimiter> near = near(reach);
            for (int other = near.isEmpty() ? one + 1 : one; other < raw.size(); other++) {
                IndexedOutline second = raw.get(other);
                if (second.box().meets(reach)) {
                    for (SharedBorder border : memo.get(
                            new Borders(first, second, near),
                            () -> SharedBorder.between(first, second, TOUCHING, near))) {
                        if (one != other || isLeftSideOfABarrier(border)) {
                            contacts.add(new Partition.Contact(one, other, border));
                        }
                    }
                }
            }
        }
        return List.copyOf(contacts);
    }

    /** A slit has two sides, and one of them stands for it. A free delimiter leaves none. */
    private static boolean isLeftSideOfABarrier(SharedBorder border) {
        Delimiter delimiter = border.delimiter();
        Point at = border.crossings().get(0).from();
        return delimiter != null
                && !delimiter.type().isFree()
                && Collections.min(delimiter.legs(), Comparator.comparingDouble(leg -> leg.distance(at)))
                                .side(at)
                        > 0;
    }
}
