package dev.enfilade.locations;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.IndexedOutline;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.incremental.Memo;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Anchor;
import dev.enfilade.plan.Delimiter;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.LocationData;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.parts.AnchorClaim;
import dev.enfilade.space.repair.FloorNetwork;
import dev.enfilade.space.repair.RoomFloor;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The outdoors of one level, shared out among its anchors and enclosures. */
record OutdoorPartition(Partition partition, WalkablePartition cut, List<Outline> mass, Memo massMemo, Memo memo) {
    static final OutdoorPartition NONE =
            new OutdoorPartition(Partition.NONE, WalkablePartition.NONE, List.of(), new Memo(), new Memo());

    /** The edge of the world lies on a multiple of this, beyond every radius, so that an edit seldom moves it. */
    private static final double HORIZON = 2 * AnchorClaim.GREATEST_RADIUS;

    /** What a level has outdoors. */
    record Contents(int level, List<Anchor> anchors, List<Delimiter> delimiters, List<Door> gates) {
        boolean isEmpty() {
            return anchors.isEmpty() && delimiters.isEmpty();
        }
    }

    /**
     * The next version.
     *
     * @param roomsChanged whether the rooms differ from those that this version went round
     */
    OutdoorPartition update(Contents contents, FloorNetwork rooms, boolean roomsChanged, Work work) {
        Memo tiles = roomsChanged ? massMemo.next() : massMemo;
        List<Outline> solid = roomsChanged ? BuildingFootprint.of(rooms, contents.level, tiles, work) : mass;
        tiles.finish();
        Box extent = Stream.of(
                        solid.stream().map(Outline::box),
                        contents.anchors.stream().map(Anchor::box),
                        contents.delimiters.stream().map(Delimiter::box))
                .flatMap(boxes -> boxes)
                .reduce(Box.EMPTY, Box::union);
        if (extent.isEmpty()) {
            return NONE;
        }
        Box world = new Box(
                snap(extent.minX()) - HORIZON,
                snap(extent.minY()) - HORIZON,
                snap(extent.maxX()) + HORIZON,
                snap(extent.maxY()) + HORIZON);
        Memo steps = memo.next();
        List<Outline> open = steps.get(
                new Open(world, solid), () -> Polygons.difference(List.of(Outline.of(world.corners())), solid));
        Partition shared = new Partitioner(contents.delimiters, steps, work)
                .of(
                        open,
                        contents.anchors,
                        null,
                        face -> !face.box().equals(world),
                        shapes -> enclosures(shapes, contents.level));
        WalkablePartition walked = WalkablePartition.of(
                shared, piece -> floor(piece, contents), contents.delimiters, contents.gates, steps);
        steps.finish();
        return new OutdoorPartition(shared, walked, solid, tiles, steps);
    }

    private record Open(Box world, List<Outline> mass) implements Memo.Key<List<Outline>> {}

    private static double snap(double metres) {
        return HORIZON * Math.rint(metres / HORIZON);
    }

    private static List<Location> enclosures(List<List<Outline>> shapes, int level) {
        return IntStream.range(0, shapes.size())
                .mapToObj(i -> new Location(
                        Element.RESERVED + "e" + level + "." + (i + 1),
                        i == 0 ? "Enclosure" : "Enclosure " + (i + 1),
                        Location.Origin.ENCLOSURE,
                        level,
                        null,
                        shapes.get(i),
                        new IndexedOutline(shapes.get(i).get(0)).middle(),
                        LocationData.NONE))
                .toList();
    }

    /** Ground that only rooms enclose may be a shaft or a solid core, so it is not played until something is drawn in it. */
    private static Optional<RoomFloor> floor(LocationPiece piece, Contents contents) {
        Location location = piece.location();
        IndexedOutline walls = piece.walls();
        boolean played = location.origin() == Location.Origin.ANCHOR
                || contents.anchors.stream().anyMatch(anchor -> walls.clearance(anchor.at()) > -anchor.radius() - 0.05)
                || contents.delimiters.stream()
                        .flatMap(delimiter -> delimiter.legs().stream())
                        .anyMatch(leg -> walls.contains(leg.from())
                                || walls.edgesNear(leg.box().grown(Delimiter.THICKNESS)).stream()
                                        .anyMatch(edge -> edge.distance(leg) < Delimiter.THICKNESS));
        return played
                ? Optional.of(new RoomFloor(
                        location.id(),
                        new Room(
                                location.id(),
                                location.level(),
                                location.name(),
                                location.data(),
                                location.shape().get(0)),
                        walls,
                        true))
                : Optional.empty();
    }
}
