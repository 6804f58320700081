package dev.enfilade.space.sight;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.IndexedOutline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.locations.Locations;
import dev.enfilade.plan.Delimiter;
import dev.enfilade.plan.Landmark;
import dev.enfilade.space.areas.Area;
import dev.enfilade.space.areas.BuildingDecomposition;
import dev.enfilade.space.areas.DecomposedFloor;
import dev.enfilade.space.areas.DoorLink;
import dev.enfilade.space.repair.Doorway;
import dev.enfilade.space.repair.FloorNetwork;
import dev.enfilade.space.repair.RoomFloor;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Lines of sight on one version of a building. Walls, holes and opaque delimiters block a line; a wall does not where it
 * has an opening without a leaf. Only the floors that a narrowing cone of view reaches through openings are searched.
 */
public final class LineOfSight {

    private final Locations locations;
    private final FloorNetwork rooms;
    private final BuildingDecomposition decomposition;
    private final Map<Integer, Boolean> screened = new ConcurrentHashMap<>();
    private final Map<Integer, List<Doorway>> outerDoorways = new ConcurrentHashMap<>();
    private final Map<String, List<Doorway>> openings = new ConcurrentHashMap<>();

    public LineOfSight(Locations locations, BuildingDecomposition decomposition) {
        this.locations = locations;
        this.rooms = locations.building().floorNetwork();
        this.decomposition = decomposition;
    }

    /**
     * A landmark's sighting.
     *
     * @param before its last one, if nothing has changed since but some outdoor floors, which block no view
     * @param changed the ids of those floors
     */
    public Sighting of(Landmark landmark, @Nullable Sighting before, Set<String> changed) {
        int level = landmark.level();
        RoomFloor ground = locations
                .floorNetwork()
                .floorAt(level, landmark.at(), FloorNetwork.IN_THE_WALL)
                .orElse(null);
        RoomFloor home = ground == null || ground.outdoors() ? null : locations.wholeOf(ground);
        Point eye = ground == null ? landmark.at() : justInside(ground.walls(), landmark.at());
        Point at = eye.distance(landmark.at()) < 0.0015 ? landmark.at() : eye;
        Area area = ground == null
                ? null
                : decomposition.floors().get(ground.id()).layout().areaAt(eye);
        // From out of doors every outdoor area is a candidate, so only those that changed need be tried again.
        Map<String, List<Area>> viewers = new HashMap<>();
        if (before != null
                && home == null
                && before.eye().equals(eye)
                && before.consulted().contains(Box.EVERYWHERE)) {
            viewers.putAll(before.viewers());
            viewers.keySet().removeAll(changed);
            changed.stream()
                    .flatMap(id -> decomposition.floors().find(id).stream())
                    .filter(floor -> floor.floor().level() == level)
                    .flatMap(LineOfSight::outdoorAreas)
                    .forEach(each -> admit(each, level, null, eye, viewers));
            return new Sighting(landmark, at, eye, area, viewers, before.consulted());
        }
        Search search = new Search(level, eye, home == null ? null : home.id());
        search.candidates.values().forEach(each -> admit(each, level, home, eye, viewers));

        return new Sighting(
                landmark,
                at,
                eye,
                area,
                viewers,
                search.consulted.union(landmark.box()).grown(FloorNetwork.IN_THE_WALL));
    }

    private void admit(Area area, int level, @Nullable RoomFloor home, Point eye, Map<String, List<Area>> viewers) {
        if (isClear(level, home, eye, area)) {
            String floor = area.floorId();
            viewers.computeIfAbsent(
                            floor != null
                                    ? floor
                                    : locations
                                            .floorNetwork()
                                            .doorways()
                                            .get(DoorLink.doorOf(area.id()))
                                            .near()
                                            .floorId(),
                            id -> new ArrayList<>(2))
                    .add(area);
        }
    }

    /** An outdoor floor's own areas, and the places beyond its gates. */
    private static Stream<Area> outdoorAreas(DecomposedFloor floor) {
        return Stream.concat(
                floor.layout().areas().stream(),
                floor.doorways().stream()
                        .filter(doorway -> doorway.far() == null)
                        .map(DoorLink::outside));
    }

    /** The doorways of one of the building's floors that have no leaf. */
    private List<Doorway> openings(RoomFloor floor) {
        return openings.computeIfAbsent(
                floor.id(),
                id -> rooms.doorwaysOf(floor).stream()
                        .filter(doorway -> !doorway.door().hasLeaf())
                        .toList());
    }

    private boolean hasScreens(int level) {
        return screened.computeIfAbsent(
                level,
                same -> locations
                        .plan()
                        .on(level, Delimiter.class)
                        .anyMatch(delimiter -> delimiter.type().opaque()));
    }

    private boolean blocks(Delimiter delimiter, Segment line) {
        return delimiter.type().opaque()
                && delimiter.legs().stream()
                        .filter(line::meets)
                        .map(leg -> line.at(line.crossing(leg)))
                        .anyMatch(hit -> !isOpen(delimiter.level(), hit));
    }

    /** Whether a point lies in an opening that the designer drew. */
    private boolean isOpen(int level, Point point) {
        return locations.floorNetwork().doorways().near(Box.of(point, point)).stream()
                .anyMatch(doorway -> doorway.border() == null
                        && doorway.door().level() == level
                        && !doorway.door().hasLeaf()
                        && doorway.near().span(doorway.door().width()).distance(point) <= Delimiter.THICKNESS);
    }

    private static Point justInside(IndexedOutline walls, Point point) {
        Point nearest = walls.contains(point) ? point : walls.nearestEdge(point).nearest(point);
        return walls.settle(nearest, 0.001).orElse(nearest);
    }

    private boolean isClear(int level, @Nullable RoomFloor home, Point eye, Area area) {
        Segment line = new Segment(eye, area.node());
        for (Delimiter delimiter :
                hasScreens(level) ? locations.delimitersNear(level, line.box()) : List.<Delimiter>of()) {
            if (blocks(delimiter, line)) {
                return false;
            }
        }
        if (home != null && home.id().equals(area.floorId()) && home.walls().sees(eye, area.node())) {
            return true;
        }
        return (home == null || passes(line, home))
                && rooms.floorsNear(level, line.box()).stream().allMatch(floor -> passes(line, floor));
    }

    private boolean passes(Segment line, RoomFloor floor) {
        for (IndexedOutline.Crossing crossing : floor.walls().crossings(line)) {
            if (openings(floor).stream().noneMatch(doorway -> lets(doorway, line, floor.id(), crossing))) {
                return false;
            }
        }
        return true;
    }

    /** A line must pass both faces of an opening: between them are the jambs. */
    private boolean lets(Doorway doorway, Segment line, String floorId, IndexedOutline.Crossing crossing) {
        return doorway.sides().stream()
                        .anyMatch(side -> side.floorId().equals(floorId) && isIn(side, doorway, line, crossing))
                && doorway.sides().stream()
                        .allMatch(side -> rooms.floors().get(side.floorId()).walls().crossings(line).stream()
                                .anyMatch(other -> isIn(side, doorway, line, other)));
    }

    private static boolean isIn(Doorway.Side side, Doorway doorway, Segment line, IndexedOutline.Crossing crossing) {
        return side.foot().distance(line.at(crossing.fraction()))
                        <= doorway.door().width() / 2
                && side.outward().dot(crossing.edge().outward()) > 0.7;
    }

    /** Gathers the areas that might see one point. The outdoors counts as one more floor. */
    private final class Search {
        /** A view into a floor, or into the outdoors if there is no id. */
        private record Glimpse(@Nullable String floorId, ViewCone cone) {}

        private final int level;
        private final Point eye;
        private final Map<String, Area> candidates = new LinkedHashMap<>();
        private final Map<Optional<String>, List<ViewCone>> searched = new HashMap<>();
        private final Deque<Glimpse> open = new ArrayDeque<>();
        private Box consulted;

        Search(int level, Point eye, @Nullable String floorId) {
            this.level = level;
            this.eye = eye;
            this.consulted = Box.of(eye, eye);
            glimpse(floorId, ViewCone.ALL);
            while (!open.isEmpty()) {
                enter(open.remove());
            }
        }

        private void glimpse(@Nullable String floorId, ViewCone cone) {
            List<ViewCone> earlier = searched.computeIfAbsent(Optional.ofNullable(floorId), id -> new ArrayList<>());
            if (earlier.stream().noneMatch(wider -> wider.holds(cone))) {
                earlier.add(cone);
                open.add(new Glimpse(floorId, cone));
            }
        }

        private void enter(Glimpse glimpse) {
            RoomFloor floor = glimpse.floorId == null ? null : rooms.floors().get(glimpse.floorId);
            List<Doorway> doorways =
                    floor == null ? outerDoorways.computeIfAbsent(level, this::findOuterDoorways) : openings(floor);
            consulted = floor == null ? Box.EVERYWHERE : consulted.union(floor.box());
            for (Area area : floor == null
                    ? outdoorAreas(doorways)
                    : areas(locations.floorsOf(floor)).toList()) {
                if (glimpse.cone.holds(area.node().minus(eye))) {
                    candidates.putIfAbsent(area.id(), area);
                }
            }
            for (Doorway doorway : doorways) {
                if (!doorway.door().hasLeaf()) {
                    Doorway.Side near = doorway.near();
                    Doorway.Side far = doorway.far();
                    String beyond = !near.floorId().equals(glimpse.floorId)
                            ? near.floorId()
                            : far == null ? null : far.floorId();
                    ViewCone.towards(eye, near.foot(), doorway.door().width() / 2)
                            .and(glimpse.cone)
                            .ifPresent(cone -> glimpse(beyond, cone));
                }
            }
        }

        private Stream<Area> areas(List<RoomFloor> floors) {
            return floors.stream().flatMap(floor -> decomposition.floors().get(floor.id()).layout().areas().stream());
        }

        private List<Area> outdoorAreas(List<Doorway> outer) {
            Stream<Area> doorsteps = outer.stream()
                    .map(doorway -> locations.floorNetwork().doorways().get(doorway.id()))
                    .filter(doorway -> doorway.far() == null)
                    .map(DoorLink::outside);
            return Stream.concat(
                            doorsteps,
                            locations.outdoorFloors(level).stream()
                                    .map(floor -> decomposition.floors().get(floor.id()))
                                    .flatMap(LineOfSight::outdoorAreas))
                    .toList();
        }

        private List<Doorway> findOuterDoorways(int on) {
            return rooms.doorways().all().stream()
                    .filter(doorway -> doorway.far() == null && doorway.door().level() == on)
                    .sorted(Comparator.comparing(Doorway::id))
                    .toList();
        }
    }
}
