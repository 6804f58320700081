package dev.enfilade.formats.importing;

import static java.util.Objects.requireNonNull;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.IndexedOutline;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.geometry.Polylines;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.ElementKind;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.parts.DoorText;
import dev.enfilade.plan.parts.Flight;
import dev.enfilade.plan.parts.StairAccess;
import dev.enfilade.space.repair.FloorNetwork;
import dev.enfilade.space.repair.RoomFloor;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Joins levels: where stairwells or lift shafts lie over one another, and where the file shows stairs or a lift of its own. */
final class LevelConnections {
    /** Outlines that overlap by less than this many square metres only graze. */
    private static final double LEAST_OVERLAP = 0.3;

    /** Stairs that are drawn this many metres off the floor that they serve are still found. */
    private static final double REACH = 2;

    /** Rooms that are further apart than this many metres are not joined by one flight. */
    private static final double LONGEST_FLIGHT = 60;

    private final RawImport rawImport;
    private final FloorNetwork floorNetwork;
    private final ImpliedDoors passages;
    private final NavigableSet<Integer> levels;
    private final FlightFitting flights;
    private final ImpliedWells impliedWells;
    private final Map<List<String>, List<Stairs>> linked = new HashMap<>();

    /** Each floor that a drawn flight serves, with the level that it leads to. */
    private final Set<Map.Entry<String, Integer>> flown = new HashSet<>();

    private final Set<String> served = new HashSet<>();

    LevelConnections(RawImport rawImport, FloorNetwork floorNetwork, ImpliedDoors passages) {
        this.rawImport = rawImport;
        this.floorNetwork = floorNetwork;
        this.passages = passages;
        this.flights = new FlightFitting(rawImport, floorNetwork);
        this.impliedWells = new ImpliedWells(rawImport, floorNetwork);
        this.levels = floorNetwork.floors().all().stream()
                .map(RoomFloor::level)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private LayerRole role(RoomFloor floor) {
        return rawImport.use(floor.room().id()).role();
    }

    /** What the file says most about comes first, since a second sign of the same stairs adds nothing. */
    void joinLevels(List<RawImport.Join> joins) {
        rawImport.shafts.stream()
                .filter(shaft -> shaft.shape() != Shaft.Shape.PLACES)
                .forEach(this::add);
        joins.forEach(this::join);
        List<RoomFloor> wells = floorNetwork.floors().all().stream()
                .filter(floor -> role(floor).isShaft())
                .toList();
        for (RoomFloor foot : wells) {
            rawImport.work().checkpoint();
            for (int level : levels.tailSet(foot.level(), false)) {
                List<RoomFloor> above = floorNetwork.floorsNear(level, foot.box());
                if (linkOver(
                                foot,
                                above.stream()
                                        .filter(head -> role(head) == role(foot))
                                        .toList(),
                                "Stairs and lifts added where their rooms lie over one another")
                        || above.stream()
                                .anyMatch(floor ->
                                        floor.walls().contains(foot.walls().middle()))) {
                    break;
                }
            }
        }
        rawImport.shafts.stream()
                .filter(shaft -> shaft.shape() == Shaft.Shape.PLACES)
                .forEach(this::add);
        for (RoomFloor well : wells) {
            if (!served.contains(well.room().id()) && role(well) == LayerRole.STAIRS && !linkToOpenFloor(well)) {
                rawImport
                        .report()
                        .repaired(
                                "Stairs that lead to no other level, kept as rooms",
                                well.room().name());
            }
        }
    }

    /** A flight is often drawn on one level only, and ends in a corridor on the next. */
    private boolean linkToOpenFloor(RoomFloor well) {
        return Stream.of(levels.higher(well.level()), levels.lower(well.level()))
                .filter(Objects::nonNull)
                .anyMatch(level -> linkOver(
                        well,
                        floorNetwork.floorsNear(level, well.box()).stream()
                                .filter(floor -> role(floor) == LayerRole.CORRIDOR)
                                .toList(),
                        "Stairs drawn on one level only, taken to lead to the corridor over or under them"));
    }

    /** Links a floor to whichever of some on another level it overlaps most. Whether there was one. */
    private boolean linkOver(RoomFloor floor, List<RoomFloor> others, String what) {
        Optional<Map.Entry<RoomFloor, Outline>> best = greatestOverlap(floor, others);
        best.filter(entry -> !isFlown(floor, entry.getKey())).ifPresent(entry -> {
            if (linkAt(floor, entry.getKey(), new IndexedOutline(entry.getValue()).middle(), shaftIn(floor))) {
                rawImport.report().repaired(what, "");
            }
        });
        best.ifPresent(entry ->
                served.addAll(List.of(floor.room().id(), entry.getKey().room().id())));
        return best.isPresent();
    }

    private static Optional<Map.Entry<RoomFloor, Outline>> greatestOverlap(RoomFloor floor, List<RoomFloor> others) {
        return others.stream()
                .flatMap(other -> Polygons.intersection(floor.outline(), other.outline()).stream()
                        .map(common -> Map.entry(other, common)))
                .filter(entry -> entry.getValue().area() > LEAST_OVERLAP)
                .max(Comparator.comparingDouble(entry -> entry.getValue().area()));
    }

    /** Whether a drawn flight already leads from one floor to the other's level, and the other way. */
    private boolean isFlown(RoomFloor one, RoomFloor other) {
        return flown.contains(Map.entry(one.id(), other.level()))
                && (role(other) != LayerRole.STAIRS || flown.contains(Map.entry(other.id(), one.level())));
    }

    /** What a stairwell or a lift shaft holds. */
    private Shaft shaftIn(RoomFloor well) {
        return Shaft.of(List.of(), Shaft.Shape.PLACES, List.of())
                .withType(
                        role(well) == LayerRole.LIFT
                                ? Stairs.Type.LIFT
                                : rawImport.stairTypes.getOrDefault(well.room().id(), Stairs.Type.STAIRS));
    }

    private void add(Shaft shaft) {
        rawImport.work().checkpoint();
        if (shaft.restriction() == Restriction.BARRED) {
            rawImport.report().passedOver("stairs and lifts that the file bars", shaft.name());
            return;
        }
        if (shaft.levels().size() == 1) {
            if (!addFlight(shaft, shaft.levels().first(), shaft.levels().first())) {
                rawImport
                        .report()
                        .passedOver("steps and ramps that stay on one level and are not on its floor", shaft.name());
            }
            return;
        }
        List<Integer> stops = shaft.levels().stream()
                .filter(level -> isNearFloor(shaft, level))
                .toList();
        boolean any = false;
        for (int i = 1; i < stops.size(); i++) {
            any |= addFlight(shaft, stops.get(i - 1), stops.get(i))
                    || addAtAPoint(shaft, stops.get(i - 1), stops.get(i));
        }
        if (!any) {
            rawImport.report().skipped("stairs and lifts that have no floor at both ends", shaft.name());
        }
    }

    private boolean isNearFloor(Shaft shaft, int level) {
        return shaft.points().stream()
                .anyMatch(point -> floorNetwork.floorAt(level, point, REACH).isPresent());
    }

    /** Where the file does not say which end is the foot, the floors may: often only one way round has floor at both. */
    private boolean addFlight(Shaft shaft, int low, int high) {
        if (shaft.shape() == Shaft.Shape.PLACES) {
            return false;
        }
        List<Shaft> fits = (shaft.shape() == Shaft.Shape.EITHER_WAY
                        ? Stream.of(shaft, shaft.reversed())
                        : Stream.of(shaft))
                .flatMap(way -> flights.fit(way.points(), low, high).map(way::withPoints).stream())
                .toList();
        if (fits.isEmpty()) {
            return false;
        }
        if (fits.size() > 1) {
            rawImport
                    .report()
                    .repaired(
                            "Stairs that do not say which end is the foot, taken to climb as they are drawn",
                            shaft.name());
        }
        Shaft fit = fits.size() > 1 ? twoWay(fits.get(0)) : fits.get(0);
        Stairs stairs = put(fit, fit.points(), low, high);
        floorNetwork
                .floorAt(low, stairs.firstStep(), 0)
                .ifPresent(foot -> floorNetwork
                        .floorAt(high, stairs.lastStep(), 0)
                        .filter(head -> high > low)
                        .ifPresent(head -> {
                            connect(foot, head, stairs);
                            flown.addAll(List.of(Map.entry(foot.id(), high), Map.entry(head.id(), low)));
                        }));
        if (!rawImport.isOwn()) {
            rawImport.report().repaired("Stairs, ramps and escalators with a shape", shaft.name());
        }
        return true;
    }

    private Shaft twoWay(Shaft shaft) {
        if (shaft.travel() != StairAccess.Travel.BOTH) {
            rawImport
                    .report()
                    .skipped("the direction of one-way stairs that do not say which end is the foot", shaft.name());
        }
        return shaft.withTravel(StairAccess.Travel.BOTH);
    }

    private boolean addAtAPoint(Shaft shaft, int low, int high) {
        for (double reach : new double[] {0, REACH}) {
            for (Point point : shaft.points()) {
                RoomFloor foot = floorNetwork.floorAt(low, point, reach).orElse(null);
                RoomFloor head = floorNetwork.floorAt(high, point, reach).orElse(null);
                Optional<Point> at = foot == null || head == null
                        ? Optional.empty()
                        : common(foot, head, point)
                                .filter(moved -> !flights.crossesWall(low, point, moved)
                                        && !flights.crossesWall(high, point, moved));
                if (at.isPresent()) {
                    linkAt(
                            requireNonNull(foot),
                            requireNonNull(head),
                            at.get(),
                            shaft.shape() == Shaft.Shape.EITHER_WAY ? twoWay(shaft) : shaft);
                    return true;
                }
            }
        }
        return false;
    }

    /** A point that is well inside two floors, at or near another. */
    private static Optional<Point> common(RoomFloor foot, RoomFloor head, Point point) {
        if (Math.min(foot.walls().clearance(point), head.walls().clearance(point)) > 0.05) {
            return Optional.of(point);
        }
        return Polygons.intersection(
                        Polygons.intersection(foot.outline(), head.outline()),
                        Outline.of(Box.around(point, 2 * REACH).corners()))
                .stream()
                .filter(piece -> piece.breadth() > 0.05)
                .max(Comparator.comparingDouble(Outline::area))
                .map(piece -> new IndexedOutline(piece).middle());
    }

    /** Stairs that a file shows twice, as a room and as a way, are added once. Whether these were new. */
    private boolean linkAt(RoomFloor one, RoomFloor other, Point at, Shaft shaft) {
        RoomFloor foot = one.level() < other.level() ? one : other;
        RoomFloor head = one.level() < other.level() ? other : one;
        boolean known = !rawImport.isOwn()
                && between(foot, head, shaft.isLift()).stream()
                        .anyMatch(stairs -> stairs.at().distance(at) < 2 * REACH
                                || role(foot).isShaft()
                                || role(head).isShaft());
        if (!known) {
            connect(foot, head, put(shaft, List.of(at), foot.level(), head.level()));
        }
        return !known;
    }

    private List<Stairs> between(RoomFloor foot, RoomFloor head, boolean lift) {
        return linked.computeIfAbsent(List.of(foot.id(), head.id(), String.valueOf(lift)), pair -> new ArrayList<>());
    }

    private Stairs put(Shaft shaft, List<Point> line, int low, int high) {
        Stairs stairs = new Stairs(
                rawImport.nextId(ElementKind.STAIRS),
                low,
                shaft.name(),
                line.get(0).rounded(),
                high,
                shaft.type(),
                shaft.width(),
                line.size() < 2 ? null : Flight.along(line, shaft.shape() == Shaft.Shape.SPIRAL),
                StairAccess.ANY.withTravel(shaft.travel()).withIsPrivate(shaft.restriction() == Restriction.PRIVATE),
                DoorText.NONE);
        rawImport.put(stairs);
        rawImport.keep(stairs.id(), shaft.unknown());
        if (shaft.travel() != StairAccess.Travel.BOTH && !rawImport.isOwn()) {
            rawImport.report().repaired("One-way stairs and escalators", shaft.name());
        }
        return stairs;
    }

    private void connect(RoomFloor foot, RoomFloor head, Stairs stairs) {
        between(foot, head, stairs.lift()).add(stairs);
        passages.connect(foot.id(), head.id());
        served.addAll(List.of(foot.room().id(), head.room().id()));
    }

    /** Links two rooms on different levels that the file says are connected: straight up where they overlap, and else by a flight. */
    private void join(RawImport.Join join) {
        RoomFloor one = floorNetwork.floorsOf(join.one()).get(0);
        RoomFloor other = floorNetwork.floorsOf(join.other()).get(0);
        RoomFloor foot = one.level() < other.level() ? one : other;
        RoomFloor head = one.level() < other.level() ? other : one;
        StairAccess.Travel onward = one.level() < other.level() ? StairAccess.Travel.UP : StairAccess.Travel.DOWN;
        Stairs.Type stated = join.type();
        Shaft shaft = shaftIn(one)
                .withType(stated == null ? shaftIn(one).type() : stated)
                .withTravel(join.oneWay() ? onward : StairAccess.Travel.BOTH);
        Optional<Point> over =
                greatestOverlap(foot, List.of(head)).map(entry -> new IndexedOutline(entry.getValue()).middle());
        if (over.isPresent()) {
            linkAt(foot, head, over.get(), shaft);
        } else if (shaft.isLift() || !addBetween(foot, head, shaft)) {
            rawImport
                    .report()
                    .skipped(
                            "connections between levels whose rooms do not lie over one another",
                            one.room().name());
        }
    }

    private boolean addBetween(RoomFloor foot, RoomFloor head, Shaft shaft) {
        Point top = endIn(head, foot.walls().middle());
        List<Point> line = List.of(endIn(foot, top), top);
        if (!between(foot, head, false).isEmpty()) {
            return true;
        }
        boolean added = Polylines.length(line) <= LONGEST_FLIGHT
                && addFlight(shaft.withPoints(line).withShape(Shaft.Shape.FLIGHT), foot.level(), head.level());
        for (Stairs stairs : between(foot, head, false)) {
            impliedWells.extend(foot, stairs);
            impliedWells.extend(head, stairs);
        }
        return added;
    }

    /** Where a flight from some point ends in a floor: in the middle of a stairwell, and just inside any other. */
    private Point endIn(RoomFloor floor, Point from) {
        Segment edge = floor.walls().nearestEdge(from);
        return role(floor).isShaft()
                ? floor.walls().middle()
                : edge.nearest(from).minus(edge.outward().times(Stairs.USUAL_WIDTH / 4));
    }
}
