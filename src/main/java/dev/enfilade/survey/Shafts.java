package dev.enfilade.survey;

import static java.util.Objects.requireNonNull;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.geometry.Walls;
import dev.enfilade.plan.ElementKind;
import dev.enfilade.plan.Stairs;
import dev.enfilade.repair.Floor;
import dev.enfilade.repair.Terrain;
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
final class Shafts {
    /** Outlines that overlap by less than this many square metres only graze. */
    private static final double LEAST_OVERLAP = 0.3;

    /** Stairs that are drawn this many metres off the floor that they serve are still found. */
    private static final double REACH = 2;

    private final Survey survey;
    private final Terrain terrain;
    private final Passages passages;
    private final NavigableSet<Integer> levels;
    private final Map<List<String>, List<Point>> linked = new HashMap<>();
    private final Set<String> served = new HashSet<>();

    Shafts(Survey survey, Terrain terrain, Passages passages) {
        this.survey = survey;
        this.terrain = terrain;
        this.passages = passages;
        this.levels = terrain.floors().all().stream().map(Floor::level).collect(Collectors.toCollection(TreeSet::new));
    }

    private Role role(Floor floor) {
        return survey.use(floor.room().id()).role();
    }

    void joinLevels() {
        List<Floor> wells = terrain.floors().all().stream()
                .filter(floor -> role(floor).isShaft())
                .toList();
        for (Floor foot : wells) {
            survey.work().checkpoint();
            for (int level : levels.tailSet(foot.level(), false)) {
                List<Floor> above = terrain.floorsNear(level, foot.box());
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
        survey.shafts.forEach(this::add);
        for (Floor well : wells) {
            if (!served.contains(well.room().id()) && role(well) == Role.STAIRS && !linkToOpenFloor(well)) {
                survey.report()
                        .repaired(
                                "Stairs that lead to no other level, kept as rooms",
                                well.room().name());
            }
        }
    }

    /** A flight is often drawn on one level only, and ends in a corridor on the next. */
    private boolean linkToOpenFloor(Floor well) {
        return Stream.of(levels.higher(well.level()), levels.lower(well.level()))
                .filter(Objects::nonNull)
                .anyMatch(level -> linkOver(
                        well,
                        terrain.floorsNear(level, well.box()).stream()
                                .filter(floor -> role(floor) == Role.CORRIDOR)
                                .toList(),
                        "Stairs drawn on one level only, taken to lead to the corridor over or under them"));
    }

    /** Links a floor to whichever of some on another level it overlaps most. Whether there was one. */
    private boolean linkOver(Floor floor, List<Floor> others, String what) {
        Optional<Map.Entry<Floor, Outline>> best = others.stream()
                .flatMap(other -> Polygons.intersection(floor.outline(), other.outline()).stream()
                        .map(common -> Map.entry(other, common)))
                .filter(entry -> entry.getValue().area() > LEAST_OVERLAP)
                .max(Comparator.comparingDouble(entry -> entry.getValue().area()));
        best.ifPresent(entry -> link(
                floor,
                entry.getKey(),
                new Walls(entry.getValue()).middle(),
                new Survey.Shaft("", List.of(), new TreeSet<>(), role(floor) == Role.LIFT),
                what));
        return best.isPresent();
    }

    private void add(Survey.Shaft shaft) {
        if (shaft.restriction() == Restriction.BARRED) {
            survey.report().passedOver("stairs and lifts that the file bars", shaft.name());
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
            survey.report().skipped("stairs and lifts that have no floor at both ends", shaft.name());
        }
    }

    private boolean isNearFloor(Survey.Shaft shaft, int level) {
        return shaft.points().stream()
                .anyMatch(point -> terrain.floorAt(level, point, REACH).isPresent());
    }

    private boolean add(Survey.Shaft shaft, int low, int high) {
        for (double reach : new double[] {0, REACH}) {
            for (Point point : shaft.points()) {
                Floor foot = terrain.floorAt(low, point, reach).orElse(null);
                Floor head = terrain.floorAt(high, point, reach).orElse(null);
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
    private static Optional<Point> common(Floor foot, Floor head, Point point) {
        if (Math.min(foot.walls().clearance(point), head.walls().clearance(point)) > 0.05) {
            return Optional.of(point);
        }
        return Polygons.intersection(
                        Polygons.intersection(foot.outline(), head.outline()),
                        Outline.of(Box.around(point, 2 * REACH).corners()))
                .stream()
                .filter(piece -> piece.breadth() > 0.05)
                .max(Comparator.comparingDouble(Outline::area))
                .map(piece -> new Walls(piece).middle());
    }

    /** Stairs that a file shows twice, as a room and as a way, are added once. */
    private void link(Floor one, Floor other, Point at, Survey.Shaft shaft, String what) {
        Floor foot = one.level() < other.level() ? one : other;
        Floor head = one.level() < other.level() ? other : one;
        List<Point> known = linked.computeIfAbsent(
                List.of(foot.id(), head.id(), String.valueOf(shaft.lift())), pair -> new ArrayList<>());
        if (known.stream()
                .noneMatch(point -> point.distance(at) < 2 * REACH
                        || role(foot).isShaft()
                        || role(head).isShaft())) {
            known.add(at);
            String id = survey.nextId(ElementKind.STAIRS);
            survey.put(new Stairs(
                    id,
                    foot.level(),
                    shaft.name(),
                    at.rounded(),
                    head.level(),
                    shaft.lift(),
                    Stairs.USUAL_WIDTH,
                    shaft.restriction() == Restriction.PRIVATE));
            survey.keep(id, shaft.unknown());
            passages.connect(foot.id(), head.id());
            served.addAll(List.of(foot.room().id(), head.room().id()));
            if (!what.isEmpty()) {
                survey.report().repaired(what, "");
            }
        }
    }

    /** Links two rooms on different levels that the file says are connected. */
    void join(Survey.Join join) {
        Floor one = terrain.floorsOf(join.one()).get(0);
        Floor other = terrain.floorsOf(join.other()).get(0);
        if (!linkOver(one, List.of(other), "")) {
            survey.report()
                    .skipped(
                            "connections between levels whose rooms do not lie over one another",
                            one.room().name());
        }
    }
}
