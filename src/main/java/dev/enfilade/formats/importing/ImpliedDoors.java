package dev.enfilade.formats.importing;

import dev.enfilade.geometry.BoxIndex;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.ElementKind;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.settings.WallSettings;
import dev.enfilade.space.repair.Doorway;
import dev.enfilade.space.repair.FloorNetwork;
import dev.enfilade.space.repair.RoomFloor;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jgrapht.alg.util.UnionFind;
import org.jspecify.annotations.Nullable;

/** Adds the ways between rooms that a file only implies: open borders, connections without a door, and inferred doors. */
final class ImpliedDoors {
    /** Open floors that are further apart than this many metres have something between them. */
    private static final double OPEN_GAP = 0.35;

    private static final double WALL_GAP = 0.7;

    /** Each straight side of an area inside a room is opened if it is this many metres long. */
    private static final double OPEN_SIDE = 1;

    /**
     * A door with the rooms on its sides.
     *
     * @param far absent for the outside
     * @param outward the way through it from the near room
     */
    record Crossing(String door, Room near, @Nullable Room far, Point at, Point outward) {}

    private final RawImport rawImport;
    private final List<Crossing> crossings = new ArrayList<>();
    private final Map<String, Optional<String>> enclosures = new HashMap<>();
    private final FloorNetwork floorNetwork;
    private final SharedBorders borders;
    private final UnionFind<String> parts;
    private final Map<Set<String>, List<Point>> joined = new HashMap<>();
    private final Set<String> entered = new HashSet<>();
    private final Set<String> stops = new HashSet<>();

    ImpliedDoors(RawImport rawImport, FloorNetwork floorNetwork) {
        this.rawImport = rawImport;
        this.floorNetwork = floorNetwork;
        this.borders = new SharedBorders(floorNetwork, new BoxIndex<>(rawImport.walls, DrawnWall::box));
        this.parts = new UnionFind<>(floorNetwork.floors().all().stream()
                .map(RoomFloor::id)
                .collect(Collectors.toCollection(LinkedHashSet::new)));
        floorNetwork.doorways().all().forEach(this::note);
    }

    /** Every door so far, the added ones included. */
    List<Crossing> crossings() {
        return crossings;
    }

    void note(Doorway doorway) {
        Doorway.Side far = doorway.far();
        crossings.add(new Crossing(
                doorway.id(),
                floorNetwork.floors().get(doorway.near().floorId()).room(),
                far == null ? null : floorNetwork.floors().get(far.floorId()).room(),
                doorway.at(),
                doorway.near().outward()));
        doorway.sides().forEach(side -> note(doorway.near().floorId(), side.floorId(), doorway.at()));
    }

    private void note(String one, String other, Point at) {
        parts.union(one, other);
        entered.addAll(List.of(one, other));
        joined.computeIfAbsent(Set.copyOf(List.of(one, other)), pair -> new ArrayList<>())
                .add(at);
    }

    private List<Point> doorsBetween(RoomFloor one, RoomFloor other) {
        return joined.getOrDefault(Set.copyOf(List.of(one.id(), other.id())), List.of());
    }

    /** Whether a room has any door or open border. */
    boolean isEntered(String room) {
        return floorNetwork.floorsOf(room).stream().anyMatch(floor -> entered.contains(floor.id()));
    }

    /** Whether stairs or a lift come to a room. */
    boolean isServed(String room) {
        return floorNetwork.floorsOf(room).stream().anyMatch(floor -> stops.contains(floor.id()));
    }

    private boolean isOpen(RoomFloor floor) {
        return !rawImport.use(floor.room().id()).walled();
    }

    private boolean isPublic(RoomFloor floor) {
        return rawImport.restriction(floor.room().id()) == Restriction.NONE;
    }

    private String add(SharedBorders.Border border, Door.State state, double width) {
        String id = rawImport.nextId(ElementKind.DOOR);
        rawImport.put(new Door(
                id, border.one().level(), "", border.middle(), Math.max(0.3, Math.floor(width * 100) / 100), state));
        note(border.one().id(), border.other().id(), border.middle());
        crossings.add(new Crossing(
                id,
                border.one().room(),
                border.other().room(),
                border.middle(),
                border.best().outward()));
        return id;
    }

    /** The id of the room whose walls stand round a floor: its own, or that of a walled room that it is drawn inside; else empty. */
    private Optional<String> enclosure(RoomFloor floor) {
        Room room = floor.room();
        return enclosures.computeIfAbsent(
                floor.id(),
                id -> !isOpen(floor)
                        ? Optional.of(room.id())
                        : floorNetwork.floorsNear(floor.level(), floor.box().grown(OPEN_GAP)).stream()
                                .filter(other -> !isOpen(other))
                                .map(RoomFloor::room)
                                .filter(other ->
                                        other.outline().area() > room.outline().area()
                                                && other.outline()
                                                        .contains(floor.walls().middle()))
                                .min(Comparator.comparingDouble(
                                        other -> other.outline().area()))
                                .map(Room::id));
    }

    /**
     * Opens floor without walls to its like, and to the room that it lies in. A door in a border shows that a wall stands there, and
     * one to a flight of stairs shows that its sides have rails.
     */
    void openBorders() {
        Set<RoomFloor> open = floorNetwork.floors().all().stream()
                .filter(floor -> isOpen(floor)
                        && !(rawImport.use(floor.room().id()).role().isShaft() && entered.contains(floor.id())))
                .collect(Collectors.toCollection(LinkedHashSet::new));
        for (RoomFloor floor : open) {
            rawImport.work().checkpoint();
            Predicate<RoomFloor> unparted =
                    other -> (open.contains(other) ? other.id().compareTo(floor.id()) > 0 : !isOpen(other))
                            && enclosure(other).equals(enclosure(floor));
            for (SharedBorders.Border border : borders.of(floor, OPEN_GAP, true, unparted)) {
                if (doorsBetween(floor, border.other()).stream()
                        .noneMatch(door -> border.best().distance(door) < WALL_GAP)) {
                    sidesToOpen(border)
                            .forEach(side ->
                                    add(side, Door.State.OPENING, side.best().length()));
                    rawImport.report().repaired("Borders opened between corridors and other floor without walls", "");
                }
            }
        }
    }

    private List<SharedBorders.Border> sidesToOpen(SharedBorders.Border border) {
        List<SharedBorders.Border> sides = border.straights().stream()
                .filter(side -> side.length() >= OPEN_SIDE)
                .toList();
        return isOpen(border.other()) || sides.isEmpty() ? List.of(border) : sides;
    }

    /** Opens each border that lies along a line. */
    void open(RawImport.OpenBorder open) {
        Segment line = open.line();
        for (RoomFloor floor : floorNetwork.floorsNear(open.level(), line.box().grown(0.01))) {
            borders
                    .of(
                            floor,
                            0.01,
                            false,
                            other -> other.id().compareTo(floor.id()) > 0
                                    && doorsBetween(floor, other).stream()
                                            .noneMatch(door -> line.distance(door) < 0.01))
                    .stream()
                    .filter(border -> line.distance(border.middle()) < 0.01)
                    .forEach(border ->
                            add(border, Door.State.OPENING, border.best().length()));
        }
    }

    void join(RawImport.Join join) {
        List<RoomFloor> others = floorNetwork.floorsOf(join.other());
        if (floorNetwork.floorsOf(join.one()).stream()
                .allMatch(one -> others.stream()
                        .allMatch(other -> doorsBetween(one, other).isEmpty()))) {
            floorNetwork.floorsOf(join.one()).stream()
                    .flatMap(floor -> borders.of(floor, WallSettings.THICKEST, false, others::contains).stream())
                    .max(Comparator.comparingDouble(SharedBorders.Border::length))
                    .ifPresentOrElse(
                            border -> {
                                add(border, Door.State.OPENING, border.best().length());
                                rawImport
                                        .report()
                                        .repaired(
                                                "Openings added where the file connects two rooms without a door", "");
                            },
                            () -> rawImport.report().skipped("connections between rooms that do not touch", ""));
        }
    }

    void connect(String oneFloor, String otherFloor) {
        parts.union(oneFloor, otherFloor);
        stops.addAll(List.of(oneFloor, otherFloor));
    }

    /** Whether most rooms have no door, in a plan that has several. */
    boolean lacksDoors() {
        List<Room> rooms = rawImport.all(Room.class);
        List<Room> closed =
                rooms.stream().filter(room -> rawImport.use(room.id()).walled()).toList();
        return rooms.size() > 1
                && 2 * closed.stream().filter(room -> !isEntered(room.id())).count() > closed.size();
    }

    /** The fewest doors that join all that touches: first to corridors, then to rooms with many neighbours, by the longest wall. */
    void inferDoors() {
        List<SharedBorders.Border> all = new ArrayList<>();
        for (RoomFloor floor : floorNetwork.floors().all()) {
            rawImport.work().checkpoint();
            all.addAll(borders.of(
                    floor,
                    WALL_GAP,
                    false,
                    other -> other.id().compareTo(floor.id()) > 0 && !parts.inSameSet(floor.id(), other.id())));
        }
        Map<String, Long> neighbours = all.stream()
                .flatMap(border -> Stream.of(border.one().id(), border.other().id()))
                .collect(Collectors.groupingBy(id -> id, Collectors.counting()));
        ToLongFunction<RoomFloor> traffic =
                floor -> neighbours.getOrDefault(floor.id(), 0L) + (isOpen(floor) ? 1000 : 0);
        all.sort(Comparator.<SharedBorders.Border, Boolean>comparing(
                        border -> border.best().length() >= Door.USUAL_WIDTH)
                .thenComparing(border -> isPublic(border.one()) && isPublic(border.other()))
                .thenComparingLong(
                        border -> Math.max(traffic.applyAsLong(border.one()), traffic.applyAsLong(border.other())))
                .thenComparingDouble(border -> border.best().length())
                .reversed());
        for (SharedBorders.Border border : all) {
            if (!parts.inSameSet(border.one().id(), border.other().id())) {
                rawImport
                        .openings()
                        .markInferred(add(
                                border,
                                Door.State.CLOSED,
                                Math.min(Door.USUAL_WIDTH, border.best().length())));
                rawImport.report().repaired("Doors inferred for rooms that had no way in, and marked as such", "");
            }
        }
    }
}
