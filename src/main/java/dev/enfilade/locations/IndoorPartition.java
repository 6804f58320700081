package dev.enfilade.locations;

import dev.enfilade.geometry.IndexedOutline;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.incremental.Memo;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Anchor;
import dev.enfilade.plan.Delimiter;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Room;
import dev.enfilade.space.repair.RoomFloor;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A room's floor that has anchors or delimiters in it, shared out among its locations. */
record IndoorPartition(Partition partition, WalkablePartition cut, Memo memo) {
    /**
     * Surveys a floor.
     *
     * @param byLocation whether each location is to be a floor of its own. Otherwise only barriers cut the floor.
     */
    static IndoorPartition of(
            RoomFloor floor,
            List<Anchor> anchors,
            List<Delimiter> delimiters,
            List<Door> gates,
            boolean byLocation,
            double north,
            Memo memo,
            Work work) {
        List<Outline> ground = List.of(floor.outline());
        Partitioner.Remainders remainders = shapes -> remainders(floor, shapes, north);
        Partition partition = new Partitioner(delimiters, memo, work)
                .of(ground, anchors, floor.room().id(), face -> true, remainders);
        List<Delimiter> barriers = delimiters.stream()
                .filter(delimiter -> !delimiter.type().isFree())
                .toList();
        WalkablePartition cut = WalkablePartition.NONE;
        if (byLocation || !barriers.isEmpty()) {
            cut = WalkablePartition.of(
                    byLocation
                            ? partition
                            : new Partitioner(barriers, memo, work)
                                    .of(ground, List.of(), floor.room().id(), face -> true, remainders),
                    piece -> Optional.of(floor),
                    delimiters,
                    gates,
                    memo);
        }
        memo.finish();
        return new IndoorPartition(
                partition, cut.floors().isEmpty() ? new WalkablePartition(List.of(floor), List.of()) : cut, memo);
    }

    /** The largest part keeps the room's name, and the others say which side of it they are. */
    private static List<Location> remainders(RoomFloor floor, List<List<Outline>> shapes, double north) {
        Room room = floor.room();
        Map<String, Integer> uses = new HashMap<>();
        List<Location> locations = new ArrayList<>();
        for (List<Outline> shape : shapes) {
            Point middle = new IndexedOutline(shape.get(0)).middle();
            String id = floor.id();
            String name = room.label();
            if (!locations.isEmpty()) {
                Point offset = middle.minus(floor.outline().centroid());
                String side = name + ", "
                        + (offset.length() < floor.box().diagonal() / 20
                                ? "inner"
                                : Direction.nearest(offset.bearing() - north).word())
                        + " side";
                int use = uses.merge(side, 1, Integer::sum);
                name = use == 1 ? side : side + " " + use;
                id = id + Element.RESERVED + "l" + (locations.size() + 1);
            }
            locations.add(
                    new Location(id, name, Location.Origin.ROOM, room.level(), room.id(), shape, middle, room.data()));
        }
        return locations;
    }
}
