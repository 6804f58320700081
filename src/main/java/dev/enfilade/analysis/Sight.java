package dev.enfilade.analysis;

import dev.enfilade.areas.Area;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Delimiter;
import dev.enfilade.plan.Indexed;
import dev.enfilade.plan.Landmark;
import dev.enfilade.repair.Building;
import dev.enfilade.repair.Doorway;
import dev.enfilade.repair.Floor;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Lines of sight on one version of a building. Walls, holes and opaque delimiters block a line; a wall does not where it
 * has an opening without a leaf. Only the floors that a narrowing cone of view reaches through openings are searched.
 */
final class Sight {
    /** A landmark drawn up to this far into a wall belongs to the room that the wall faces. */
    static final double IN_THE_WALL = 0.25;

    private static final Box EVERYWHERE = Box.around(Point.ORIGIN, 1e12);

    /** The directions counterclockwise from one vector to another, less than a half turn. */
    private record Cone(Point right, Point left) {
        Optional<Cone> within(@Nullable Cone other) {
            if (other == null) {
                return Optional.of(this);
            }
            Point start = other.holds(right) ? right : holds(other.right) ? other.right : null;
            Point end = other.holds(left) ? left : other.left;
            return start == null ? Optional.empty() : Optional.of(new Cone(start, end));
        }

        boolean holds(Point direction) {
            return right.cross(direction) >= 0 && direction.cross(left) >= 0;
        }
    }

    private final Building building;
    private final Indexed<DividedFloor> floors;
    private final Indexed<Delimiter> delimiters;
    private final Map<Integer, List<Doorway>> outerDoorways = new ConcurrentHashMap<>();

    Sight(Building building, Indexed<DividedFloor> floors, Indexed<Delimiter> delimiters) {
        this.building = building;
        this.floors = floors;
        this.delimiters = delimiters;
    }

    Sighting of(Landmark landmark) {
        int level = landmark.level();
        Floor home = building.floorAt(level, landmark.at(), IN_THE_WALL).orElse(null);
        Point eye = home == null
                ? landmark.at()
                : home.walls().settle(landmark.at(), 0.001).orElse(landmark.at());
        Search search = new Search(level, eye);
        search.enter(home == null ? null : home.id(), null);
        List<Area> viewers = search.candidates.values().stream()
                .filter(area -> isClear(level, home, eye, area))
                .toList();
        Point at = eye.distance(landmark.at()) < 0.01 ? landmark.at() : eye;
        Area area = home == null ? null : floors.get(home.id()).layout().areaAt(eye);
        return new Sighting(landmark, at, area, viewers, search.consulted.grown(IN_THE_WALL));
    }

    private boolean isClear(int level, @Nullable Floor home, Point eye, Area area) {
        Segment line = new Segment(eye, area.node());
        for (Delimiter delimiter : delimiters.near(line.box())) {
            if (delimiter.level() == level
                    && delimiter.opaque()
                    && Segment.along(delimiter.points()).stream().anyMatch(line::meets)) {
                return false;
            }
        }
        if (home != null && home.id().equals(area.floorId()) && home.walls().sees(eye, area.node())) {
            return true;
        }
        return (home == null || passes(line, home))
                && building.floorsNear(level, line.box()).stream().allMatch(floor -> passes(line, floor));
    }

    private boolean passes(Segment line, Floor floor) {
        return floor.walls().crossings(line).stream()
                .allMatch(crossing -> isOpenAt(floor, line.at(crossing.fraction()), crossing.edge()));
    }

    private boolean isOpenAt(Floor floor, Point point, Segment wall) {
        for (Doorway doorway : floors.get(floor.id()).doorways()) {
            if (!doorway.door().hasLeaf()) {
                for (Doorway.Side side : doorway.sides()) {
                    if (side.floorId().equals(floor.id())
                            && side.foot().distance(point) <= doorway.door().width() / 2
                            && side.outward().dot(wall.outward()) > 0.7) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /** Gathers the areas that might see one point. The outdoors counts as one more floor, which has no id. */
    private final class Search {
        private final int level;
        private final Point eye;
        private final Map<String, Area> candidates = new LinkedHashMap<>();
        private final Set<String> passed = new HashSet<>();
        private Box consulted;

        Search(int level, Point eye) {
            this.level = level;
            this.eye = eye;
            this.consulted = Box.of(eye, eye);
        }

        void enter(@Nullable String floorId, @Nullable Cone cone) {
            List<Doorway> doorways;
            if (floorId == null) {
                doorways = outerDoorways.computeIfAbsent(level, this::findOuterDoorways);
                doorways.stream().map(Passage::outside).forEach(area -> consider(area, cone));
                consulted = EVERYWHERE;
            } else {
                DividedFloor floor = floors.get(floorId);
                doorways = floor.doorways();
                floor.layout().areas().forEach(area -> consider(area, cone));
                consulted = consulted.union(floor.box());
            }
            for (Doorway doorway : doorways) {
                if (!doorway.door().hasLeaf() && passed.add(doorway.id())) {
                    lookThrough(doorway, floorId, cone);
                    passed.remove(doorway.id());
                }
            }
        }

        private void lookThrough(Doorway doorway, @Nullable String from, @Nullable Cone cone) {
            Doorway.Side near = doorway.near();
            Doorway.Side far = doorway.far();
            String farId = far == null ? null : far.floorId();
            // A curved wall bows away from the straight span, so the cone is cut generously and the exact test decides.
            double width = doorway.door().width();
            Segment span = near.span(1.1 * width);
            boolean atTheOpening = span.distance(eye) < width / 2 + near.foot().distance(doorway.at()) * 2;
            boolean fromNearSide = span.side(eye) > 0;
            Cone opening = fromNearSide
                    ? new Cone(span.from().minus(eye), span.to().minus(eye))
                    : new Cone(span.to().minus(eye), span.from().minus(eye));
            boolean outwards = near.floorId().equals(from) && (atTheOpening || fromNearSide);
            boolean inwards = Objects.equals(farId, from) && (atTheOpening || !fromNearSide);
            if (outwards || inwards) {
                String beyond = outwards ? farId : near.floorId();
                if (atTheOpening && passed.size() <= 3) {
                    enter(beyond, cone);
                } else {
                    opening.within(cone).ifPresent(narrowed -> enter(beyond, narrowed));
                }
            }
        }

        private void consider(Area area, @Nullable Cone cone) {
            if (cone == null || cone.holds(area.node().minus(eye))) {
                candidates.putIfAbsent(area.id(), area);
            }
        }

        private List<Doorway> findOuterDoorways(int on) {
            return building.doorways().all().stream()
                    .filter(doorway -> doorway.far() == null && doorway.door().level() == on)
                    .sorted(Comparator.comparing(Doorway::id))
                    .toList();
        }
    }
}
