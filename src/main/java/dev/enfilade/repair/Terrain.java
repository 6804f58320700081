package dev.enfilade.repair;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.geometry.Walls;
import dev.enfilade.incremental.Indexed;
import dev.enfilade.incremental.Revision;
import dev.enfilade.incremental.Table;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Swing;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Floors that do not overlap, and the doorways between them. Immutable. */
public final class Terrain {
    /** A point that is up to this many metres into a wall belongs to the floor that the wall faces. */
    public static final double IN_THE_WALL = 0.25;

    static final Terrain EMPTY =
            new Terrain(Indexed.empty(Floor::box), Indexed.empty(Doorway::box), Table.empty(), Set.of(), Set.of());

    private final Indexed<Floor> floors;
    private final Indexed<Doorway> doorways;
    private final Table<List<String>> byRoom;
    private final Set<String> revisedFloors;
    private final Set<String> revisedDoorways;

    private Terrain(
            Indexed<Floor> floors,
            Indexed<Doorway> doorways,
            Table<List<String>> byRoom,
            Set<String> revisedFloors,
            Set<String> revisedDoorways) {
        this.floors = floors;
        this.doorways = doorways;
        this.byRoom = byRoom;
        this.revisedFloors = revisedFloors;
        this.revisedDoorways = revisedDoorways;
    }

    /**
     * The next version.
     *
     * @param nowFloors this one's floors with their revision applied
     */
    public Terrain with(Indexed<Floor> nowFloors, Revision<Floor> nextFloors, Revision<Doorway> nextDoorways) {
        Revision<List<String>> nextRooms = new Revision<>(byRoom);
        nextFloors.oldAndNew().forEach(floor -> {
            String room = floor.room().id();
            Set<String> ids = new TreeSet<>(Objects.requireNonNullElse(nextRooms.get(room), List.of()));
            ids.add(floor.id());
            ids.removeIf(id -> nowFloors
                    .find(id)
                    .filter(now -> now.room().id().equals(room))
                    .isEmpty());
            nextRooms.set(room, ids.isEmpty() ? null : List.copyOf(ids));
        });
        Set<String> touched = new LinkedHashSet<>(nextFloors.changed());
        nextDoorways.oldAndNew().forEach(doorway -> doorway.sides().forEach(side -> touched.add(side.floorId())));
        return new Terrain(nowFloors, doorways.with(nextDoorways), nextRooms.result(), touched, nextDoorways.changed());
    }

    public Indexed<Floor> floors() {
        return floors;
    }

    public Indexed<Doorway> doorways() {
        return doorways;
    }

    /** The floors of a room or an outdoor location, the main one first. */
    public List<Floor> floorsOf(String roomId) {
        return byRoom.getOrDefault(roomId, List.of()).stream().map(floors::get).toList();
    }

    public List<Doorway> doorwaysOf(Floor floor) {
        return doorways.near(floor.box(), doorway -> doorway.serves(floor.id()));
    }

    /** A door's own swing, or else one into the smaller room, as most doors have. */
    public Swing swingOf(Doorway doorway) {
        Doorway.Side far = doorway.far();
        Doorway.Side side = far != null && size(far) < size(doorway.near()) ? far : doorway.near();
        return Objects.requireNonNullElseGet(
                doorway.door().swing(),
                () -> new Swing(
                        side.outward().bearing() + 180,
                        doorway.door().width() > Door.WIDEST_LEAF ? Swing.Hinge.DOUBLE : Swing.Hinge.RIGHT));
    }

    private double size(Doorway.Side side) {
        Floor floor = floors.get(side.floorId());
        return floor.outdoors() ? Double.POSITIVE_INFINITY : floor.walls().area();
    }

    public List<Floor> floorsNear(int level, Box box) {
        return floors.near(box, floor -> floor.level() == level);
    }

    /** The floor that holds a point, else the nearest one within a distance. */
    public Optional<Floor> floorAt(int level, Point point, double within) {
        return Walls.holding(floorsNear(level, Box.around(point, within)), Floor::walls, point, within);
    }

    /** The ids of the floors that this version added, removed, changed, or gave other doorways. */
    public Set<String> revisedFloors() {
        return revisedFloors;
    }

    public Set<String> revisedDoorways() {
        return revisedDoorways;
    }

    /** The line that a door fills; it runs along the x axis if the door is in no wall. */
    public Segment spanOf(Door door) {
        Point outward = doorways()
                .find(door.id())
                .map(doorway -> doorway.near().outward())
                .orElse(Point.towards(0));
        return new Doorway.Side("", door.at(), outward).span(door.width());
    }
}
