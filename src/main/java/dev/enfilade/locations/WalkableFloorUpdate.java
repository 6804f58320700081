package dev.enfilade.locations;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.IndexedOutline;
import dev.enfilade.geometry.Point;
import dev.enfilade.incremental.SpatialTable;
import dev.enfilade.incremental.TableRevision;
import dev.enfilade.plan.Delimiter;
import dev.enfilade.space.repair.DoorFitting;
import dev.enfilade.space.repair.Doorway;
import dev.enfilade.space.repair.FloorNetwork;
import dev.enfilade.space.repair.RoomFloor;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Brings up to date the floor network that the game walks: the rooms as their delimiters cut them, and the outdoor
 * locations.
 */
final class WalkableFloorUpdate {
    private final FloorNetwork before;
    private final FloorNetwork rooms;
    private final TableRevision<RoomFloor> floors;
    private final TableRevision<Doorway> doorways;
    private final List<WalkablePartition> fresh = new ArrayList<>();

    WalkableFloorUpdate(FloorNetwork before, FloorNetwork rooms) {
        this.before = before;
        this.rooms = rooms;
        this.floors = before.floors().revise();
        this.doorways = before.doorways().revise();
    }

    void replace(WalkablePartition old, WalkablePartition now) {
        // Most of the outdoors is the same after an edit, and is not worth taking out to be put back.
        Set<String> kept = new HashSet<>();
        now.doorways().forEach(doorway -> kept.add(doorway.id()));
        old.floors().forEach(floor -> floors.set(floor.id(), null));
        old.doorways().stream()
                .filter(doorway -> !kept.contains(doorway.id()))
                .forEach(doorway -> doorways.set(doorway.id(), null));
        fresh.add(now);
    }

    /**
     * The floor network with the replacements made, and the doors attached to the floors that are now on their sides.
     *
     * @param piecesOf what a room's floor is cut into, by its id
     * @param redrawn where delimiters have changed
     */
    FloorNetwork result(
            Function<String, List<RoomFloor>> piecesOf, SpatialTable<Delimiter> delimiters, List<Box> redrawn) {
        fresh.forEach(cut -> cut.floors().forEach(floor -> floors.set(floor.id(), floor)));
        SpatialTable<RoomFloor> now = before.floors().with(floors);
        Set<String> doors = new LinkedHashSet<>(rooms.revisedDoorways());
        Stream.concat(floors.oldAndNew().map(RoomFloor::box), redrawn.stream())
                .distinct()
                .forEach(box -> doors.addAll(rooms.doorways().keysNear(box.grown(DoorFitting.RANGE))));
        doors.forEach(id -> doorways.set(
                id,
                rooms.doorways()
                        .find(id)
                        .map(doorway -> attached(doorway, piecesOf, now))
                        .map(doorway -> DoorCrossings.through(
                                doorway,
                                false,
                                delimiters.near(
                                        doorway.box().grown(DoorFitting.RANGE),
                                        delimiter -> delimiter.level()
                                                == doorway.door().level())))
                        .orElse(null)));
        fresh.forEach(cut -> cut.doorways().forEach(doorway -> doorways.set(doorway.id(), doorway)));
        return before.with(now, floors, doorways);
    }

    private static Doorway attached(
            Doorway doorway, Function<String, List<RoomFloor>> piecesOf, SpatialTable<RoomFloor> floors) {
        Doorway.Side near = attached(doorway.near(), piecesOf);
        Doorway.Side inner = doorway.far();
        Doorway.Side far = inner != null
                ? attached(inner, piecesOf)
                : DoorFitting.behind(
                        doorway.near(),
                        floors.near(
                                doorway.box().grown(DoorFitting.RANGE),
                                floor -> floor.outdoors()
                                        && floor.level() == doorway.door().level()));
        return new Doorway(doorway.door(), near, far, far == null ? doorway.doorstep() : 0, null, List.of());
    }

    private static Doorway.Side attached(Doorway.Side side, Function<String, List<RoomFloor>> piecesOf) {
        List<RoomFloor> pieces = piecesOf.apply(side.floorId());
        Point inside = side.foot().minus(side.outward().times(2 * Delimiter.THICKNESS));
        return IndexedOutline.holding(pieces, RoomFloor::walls, inside, Double.POSITIVE_INFINITY)
                .map(piece -> {
                    Point foot = piece.walls().nearestEdge(side.foot()).nearest(side.foot());
                    return new Doorway.Side(
                            piece.id(), foot.distance(side.foot()) < 1e-5 ? side.foot() : foot, side.outward());
                })
                .orElse(side);
    }
}
