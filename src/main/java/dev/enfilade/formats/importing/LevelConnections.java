package dev.enfilade.formats.importing;

import static java.util.Objects.requireNonNull;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.IndexedOutline;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.plan.ElementKind;
import dev.enfilade.plan.Stairs;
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

    private final RawImport rawImport;
    private final FloorNetwork floorNetwork;
    private final ImpliedDoors passages;
    private final NavigableSet<Integer> levels;
    private final Map<List<String>, List<Point>> linked = new HashMap<>();
    private final Set<String> served = new HashSet<>();

    LevelConnections(RawImport rawImport, FloorNetwork floorNetwork, ImpliedDoors passages) {
        this.rawImport = rawImport;
        this.floorNetwork = floorNetwork;
        this.passages = passages;
        this.levels = floorNetwork.floors().all().stream()
                .map(RoomFloor::level)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private LayerRole role(RoomFloor floor) {
        return rawImport.use(floor.room().id()).role();
    }

    void joinLevels() {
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
        rawImport.shafts.forEach(this::add);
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
        Optional<Map.Entry<RoomFloor, Outline>> best = others.stream()
                .flatMap(other -> Polygons.intersection(floor.outline(), other.outline()).stream()
                        .map(common -> Map.entry(other, common)))
                .filter(entry -> entry.getValue().area() > LEAST_OVERLAP)
                .max(Comparator.comparingDouble(entry -> entry.getValue().area()));
        best.ifPresent(entry -> link(
                floor,
                entry.getKey(),
                new IndexedOutline(entry.getValue()).middle(),
                new RawImport.Shaft("", List.of(), new TreeSet<>(), role(floor) == LayerRole.LIFT),
                what));
        return best.isPresent();
    }

    private void add(RawImport.Shaft shaft) {
        if (shaft.restriction() == Restriction.BARRED) {
            rawImport.report().passedOver("stairs and lifts that the file bars", shaft.name());
            return;
        }
        List<Integer> stops = shaft.levels().stream()
                .filter(level -> isNearFloor(shaft, level))
                .toList();
        boolean any = false;
        for (int i = 1; i < stops.size(); i++) {
            any |= add(shaft, stops.get(i - 1), stops.get(i));
        }
        if (!any) {
            rawImport.report().skipped("stairs and lifts that have no floor at both ends", shaft.name());
        }
    }

    private boolean isNearFloor(RawImport.Shaft shaft, int level) {
        return shaft.points().stream()
                .anyMatch(point -> floorNetwork.floorAt(level, point, REACH).isPresent());
    }

    private boolean add(RawImport.Shaft shaft, int low, int high) {
        for (double reach : new double[] {0, REACH}) {
            for (Point point : shaft.points()) {
                RoomFloor foot = floorNetwork.floorAt(low, point, reach).orElse(null);
                RoomFloor head = floorNetwork.floorAt(high, point, reach).orElse(null);
                Optional<Point> at = foot == null || head == null ? Optional.empty() : common(foot, head, point);
                if (at.isPresent()) {
                    link(requireNonNull(foot), requireNonNull(head), at.get(), shaft, "");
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

    /** Stairs that a file shows twice, as a room and as a way, are added once. */
    private void link(RoomFloor one, RoomFloor other, Point at, RawImport.Shaft shaft, String what) {
        RoomFloor foot = one.level() < other.level() ? one : other;
        RoomFloor head = one.level() < other.level() ? other : one;
        List<Point> known = linked.computeIfAbsent(
                List.of(foot.id(), head.id(), String.valueOf(shaft.lift())), pair -> new ArrayList<>());
        if (known.stream()
                .noneMatch(point -> point.distance(at) < 2 * REACH
                        || role(foot).isShaft()
                        || role(head).isShaft())) {
            known.add(at);
            String id = rawImport.nextId(ElementKind.STAIRS);
            rawImport.put(new Stairs(
                            id,
                            foot.level(),
                            shaft.name(),
                            at.rounded(),
                            head.level(),
                            shaft.lift(),
                            Stairs.USUAL_WIDTH)
                    .withIsPrivate(shaft.restriction() == Restriction.PRIVATE));
            rawImport.keep(id, shaft.unknown());
            passages.connect(foot.id(), head.id());
            served.addAll(List.of(foot.room().id(), head.room().id()));
            if (!what.isEmpty()) {
                rawImport.report().repaired(what, "");
            }
        }
    }

    /** Links two rooms on different levels that the file says are connected. */
    void join(RawImport.Join join) {
        RoomFloor one = floorNetwork.floorsOf(join.one()).get(0);
        RoomFloor other = floorNetwork.floorsOf(join.other()).get(0);
        if (!linkOver(one, List.of(other), "")) {
            rawImport
                    .report()
                    .skipped(
                            "connections between levels whose rooms do not lie over one another",
                            one.room().name());
        }
    }
}
