package dev.enfilade.pathways;

import static java.util.Objects.requireNonNull;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Clearway;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.incremental.Indexed;
import dev.enfilade.incremental.Lazy;
import dev.enfilade.incremental.Revision;
import dev.enfilade.incremental.Table;
import dev.enfilade.incremental.Work;
import dev.enfilade.locations.Locations;
import dev.enfilade.plan.Delimiter;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Level;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Spot;
import dev.enfilade.plan.Stairs;
import dev.enfilade.repair.Doorway;
import dev.enfilade.repair.Floor;
import dev.enfilade.repair.Terrain;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * The pathways of a plan, and the routes over them. Each room's are worked out when they are first needed, and an update
 * keeps them for every room that the edit left alone. Immutable to its callers, and thread-safe.
 */
public final class Pathways {
    public static final Pathways EMPTY =
            new Pathways(Locations.EMPTY, Indexed.empty(Pathways::extent), Table.empty(), Map.of());

    private static final int MOST_TRAVELLERS = 12;

    private final Locations locations;
    private final Indexed<Landmark> furniture;
    private final Table<Space> indoors;
    private final Map<Integer, Space> outdoors;
    private final Lazy<List<Stairs>> stairs;
    private final Map<Space, List<Doorway>> doorways = new ConcurrentHashMap<>();
    private final Map<Traveller, Junctions> junctions = new ConcurrentHashMap<>();

    private Pathways(
            Locations locations, Indexed<Landmark> furniture, Table<Space> indoors, Map<Integer, Space> outdoors) {
        this.locations = locations;
        this.furniture = furniture;
        this.indoors = indoors;
        this.outdoors = outdoors;
        this.stairs = new Lazy<>(() -> locations.plan().all(Stairs.class).toList());
    }

    private static Box extent(Landmark landmark) {
        return landmark.obstacle().map(Outline::box).orElse(Box.EMPTY);
    }

    /** The pathways for the next version of these ones' locations. */
    public Pathways update(Locations next, List<Plan.Change> changes) {
        Revision<Landmark> nextFurniture = furniture.revise();
        changes.forEach(change -> nextFurniture.set(
                change.id(),
                change.after() instanceof Landmark landmark
                                && landmark.obstacle().isPresent()
                        ? landmark
                        : null));
        Indexed<Landmark> nowFurniture = furniture.with(nextFurniture);
        Terrain rooms = next.building().terrain();
        Set<String> ids = new LinkedHashSet<>(rooms.revisedFloors());
        Stream.concat(
                        nextFurniture.oldAndNew().map(Pathways::extent),
                        changes.stream()
                                .flatMap(change -> change.sides(Delimiter.class))
                                .map(Delimiter::box))
                .forEach(box -> ids.addAll(rooms.floors().keysNear(box.grown(Delimiter.THICKNESS))));
        Revision<Space> nextIndoors = new Revision<>(indoors);
        ids.forEach(id -> nextIndoors.set(
                id,
                rooms.floors()
                        .find(id)
                        .map(floor -> space(List.of(floor), next, nowFurniture))
                        .orElse(null)));
        Map<Integer, Space> nowOutdoors = new HashMap<>();
        for (Level level : next.plan().levels()) {
            List<Floor> floors = next.outdoorFloors(level.number());
            if (!floors.isEmpty()) {
                Space space = space(floors, next, nowFurniture);
                Space old = outdoors.get(level.number());
                nowOutdoors.put(level.number(), old != null && old.equals(space) ? old : space);
            }
        }
        return new Pathways(next, nowFurniture, nextIndoors.result(), nowOutdoors);
    }

    private static Space space(List<Floor> floors, Locations locations, Indexed<Landmark> furniture) {
        int level = floors.get(0).level();
        Box box = floors.stream().map(Floor::box).reduce(Box.EMPTY, Box::union);
        List<Space.Line> lines = new ArrayList<>(0);
        for (Delimiter delimiter : locations.delimitersNear(level, box)) {
            if (!delimiter.type().isFree() || delimiter.type().isStep()) {
                lines.add(new Space.Line(delimiter.points(), delimiter.type()));
            }
        }
        List<Outline> obstacles = new ArrayList<>(0);
        furniture
                .near(box, landmark -> landmark.level() == level)
                .forEach(landmark -> landmark.obstacle().ifPresent(obstacles::add));
        return new Space(new Space.Makings(
                level,
                floors.get(0).outdoors(),
                floors.stream().map(Floor::walls).toList(),
                lines,
                obstacles));
    }

    /**
     * The best route between two points that needs nothing in hand, else the best that does. An end that is too close to something for the clearance is moved clear of it.
     *
     * @throws CancellationException if the work is called off
     */
    public Routing route(Spot.At from, Spot.At to, Manner manner, Work work) {
        return routeToNearest(from, List.of(to), manner, work);
    }

    /**
     * The best of the routes to some places: the one that takes the fewest private ways, and then the shortest. If there is none,
     * it says what is in the way of the nearest.
     *
     * @throws CancellationException if the work is called off
     */
    public Routing routeToNearest(Spot.At from, List<Spot.At> places, Manner manner, Work work) {
        Optional<Routing.Route> route = findNearest(from, places, manner, work);
        Spot.At nearest = Collections.min(places, Comparator.comparingDouble(to -> leastEffort(from, to)));
        return route.isPresent() ? route.get() : new Hindrance(this, locations, from, nearest, manner, work).find();
    }

    /** The same route, without the work of saying why there is none. */
    public Optional<Routing.Route> findNearest(Spot.At from, List<Spot.At> places, Manner manner, Work work) {
        return nearest(from, places, place -> place, to -> find(from, to, manner, work))
                .map(Map.Entry::getValue);
    }

    /**
     * The one of some candidates that has the best route, with that route. No route is shorter than the straight line, so they are
     * tried in that order until none can be better.
     */
    public static <T> Optional<Map.Entry<T, Routing.Route>> nearest(
            Spot.At from, List<T> candidates, Function<T, Spot.At> where, Function<T, Optional<Routing.Route>> router) {
        ToDoubleFunction<T> least = candidate -> leastEffort(from, where.apply(candidate));
        Comparator<Routing.Route> order = Comparator.<Routing.Route>comparingInt(
                        route -> route.privateWays().size())
                .thenComparingDouble(Routing.Route::effort);
        Map.Entry<T, Routing.Route> best = null;
        for (T candidate :
                candidates.stream().sorted(Comparator.comparingDouble(least)).toList()) {
            if (best != null
                    && best.getValue().privateWays().isEmpty()
                    && least.applyAsDouble(candidate) > best.getValue().effort()) {
                break;
            }
            Routing.Route found = router.apply(candidate).orElse(null);
            if (found != null && (best == null || order.compare(found, best.getValue()) < 0)) {
                best = Map.entry(candidate, found);
            }
        }
        return Optional.ofNullable(best);
    }

    private static double leastEffort(Spot.At from, Spot.At to) {
        return from.point().distance(to.point()) + Stairs.STOREY * Math.abs((double) to.level() - from.level());
    }

    /** The route between two points, without the work of saying why there is none. */
    public Optional<Routing.Route> find(Spot.At from, Spot.At to, Manner manner, Work work) {
        return RouteSearch.between(junctions(Traveller.of(manner, false)), from, to, manner, work)
                .or(() -> RouteSearch.between(junctions(Traveller.of(manner, true)), from, to, manner, work));
    }

    /** The lines of the pathways that reach into a box, with those that join them through the doors. */
    public List<List<Point>> lines(int level, Box box, Work work) {
        List<Space> spaces = Stream.concat(
                        locations.building().terrain().floorsNear(level, box).stream()
                                .map(floor -> requireNonNull(indoors.get(floor.id()))),
                        Stream.ofNullable(outdoors.get(level)))
                .toList();
        return spaces.parallelStream()
                .flatMap(space -> {
                    work.checkpoint();
                    return lines(space).stream();
                })
                .toList();
    }

    private List<List<Point>> lines(Space space) {
        List<List<Point>> lines = new ArrayList<>();
        space.patches(Traveller.ABLEST)
                .forEach(patch -> lines.addAll(patch.network().lines()));
        for (Doorway doorway : doorways(space)) {
            for (Doorway.Side side : doorway.sides()) {
                Point sill = side.foot().minus(side.outward().times(Clearway.BERTH));
                Optional<Patch> patch =
                        spaceOf(side).equals(space) ? space.patchAt(sill, 0, Traveller.ABLEST) : Optional.empty();
                patch.flatMap(on -> on.network().approach(sill, on.clearway(0)))
                        .ifPresent(walk -> lines.add(Stream.concat(
                                        Stream.of(doorway.at()), walk.stream().skip(1))
                                .toList()));
            }
        }
        return lines;
    }

    /** How many rooms' floors and outdoor levels have other pathways than in an earlier version, and must work them out again. */
    @SuppressWarnings("ReferenceEquality") // What is kept is the very same object.
    public long rebuiltSince(Pathways earlier) {
        return indoors.entrySet().stream()
                        .filter(entry -> earlier.indoors.get(entry.getKey()) != entry.getValue())
                        .count()
                + outdoors.entrySet().stream()
                        .filter(entry -> earlier.outdoors.get(entry.getKey()) != entry.getValue())
                        .count();
    }

    Junctions junctions(Traveller traveller) {
        if (junctions.size() > MOST_TRAVELLERS) {
            junctions.clear();
        }
        return junctions.computeIfAbsent(traveller, same -> new Junctions(this, traveller));
    }

    Optional<Space> spaceAt(Spot.At spot) {
        return locations
                .terrain()
                .floorAt(spot.level(), spot.point(), Terrain.IN_THE_WALL)
                .map(this::spaceOf);
    }

    Space spaceOf(Doorway.Side side) {
        return spaceOf(locations.terrain().floors().get(side.floorId()));
    }

    private Space spaceOf(Floor floor) {
        return requireNonNull(
                floor.outdoors()
                        ? outdoors.get(floor.level())
                        : indoors.get(locations.wholeOf(floor).id()));
    }

    /** The doors and gates that lead from a space to somewhere. */
    List<Doorway> doorways(Space space) {
        return doorways.computeIfAbsent(
                space,
                same -> locations
                        .terrain()
                        .doorways()
                        .near(
                                space.box(),
                                doorway -> doorway.border() == null
                                        && doorway.far() != null
                                        && doorway.door().level() == space.level()
                                        && doorway.sides().stream()
                                                .anyMatch(side -> spaceOf(side).equals(space))));
    }

    /** The furniture that stands in the middle of a doorway. */
    public List<Landmark> blocking(Doorway doorway) {
        return furniture.near(
                doorway.box(),
                landmark -> landmark.level() == doorway.door().level()
                        && doorway.sides().stream()
                                .anyMatch(side ->
                                        landmark.obstacle().orElseThrow().distance(side.foot()) < 0.05));
    }

    List<Segment> clutter(Doorway doorway) {
        return furniture
                .near(
                        doorway.box().grown(1),
                        landmark -> landmark.level() == doorway.door().level())
                .stream()
                .flatMap(landmark -> landmark.obstacle().stream())
                .flatMap(outline -> outline.edges().stream())
                .toList();
    }

    List<Stairs> stairs(Space space) {
        return stairs.get().stream()
                .filter(each -> each.isOn(space.level())
                        && space.box().distance(each.at()) <= Terrain.IN_THE_WALL
                        && spaceAt(new Spot.At(space.level(), each.at())).equals(Optional.of(space)))
                .toList();
    }

    Stream<Integer> levels(Stairs served) {
        return served.levels(locations.plan());
    }
}
