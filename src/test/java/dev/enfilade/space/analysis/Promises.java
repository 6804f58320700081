package dev.enfilade.space.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.enfilade.Shapes;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Delimiter;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Problem;
import dev.enfilade.space.areas.Area;
import dev.enfilade.space.areas.DecomposedFloor;
import dev.enfilade.space.areas.DoorLink;
import dev.enfilade.space.areas.Link;
import dev.enfilade.space.areas.Wholeness;
import dev.enfilade.space.repair.Doorway;
import dev.enfilade.space.repair.FloorNetwork;
import dev.enfilade.space.repair.RoomFloor;
import dev.enfilade.space.sight.Sighting;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jgrapht.alg.util.UnionFind;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/** The world's promises, checked with JTS. Sight keeps the product's rule for what an opening is, but searches by brute force. */
public final class Promises {
    private static final double SLACK = 0.002;

    private final Analysis analysis;
    private final FloorNetwork rooms;
    private final Map<String, Area> areas = new HashMap<>();
    private final List<Link> links = new ArrayList<>();
    private final Map<String, Geometry> ground = new HashMap<>();

    private Promises(Analysis analysis) {
        this.analysis = analysis;
        this.rooms = analysis.locations().building().floorNetwork();
        for (DecomposedFloor floor : analysis.floorsInOrder()) {
            floor.layout().areas().forEach(area -> areas.put(area.id(), area));
            links.addAll(floor.layout().links());
            ground.put(floor.id(), Shapes.polygon(floor.floor().outline()).buffer(SLACK));
        }
        for (DoorLink doorLink : analysis.doorLinksInOrder()) {
            areas.put(doorLink.far().id(), doorLink.far());
            links.add(doorLink.link());
        }
    }

    public static void check(Analysis analysis) {
        Promises promises = new Promises(analysis);
        assertThat(analysis.problems().map(Problem::code))
                .doesNotContain("exit-lost", "division-failed", "skeleton-fallback");
        analysis.floorsInOrder().forEach(promises::tiling);
        promises.oneExitEachWay();
        promises.honestAndWalkable();
        promises.nothingLost();
        analysis.sightings().all().forEach(promises::trueSight);
    }

    private void tiling(DecomposedFloor floor) {
        List<Geometry> tiles = new ArrayList<>();
        for (Area area : floor.layout().areas()) {
            List<Geometry> parts =
                    area.shape().stream().<Geometry>map(Shapes::polygon).toList();
            assertThat(parts)
                    .as("the node of %s is inside it", area.id())
                    .anyMatch(part -> part.isWithinDistance(Shapes.line(List.of(area.node())), SLACK));
            assertThat(parts)
                    .as("%s is in its room", area.id())
                    .allMatch(Geometry::isValid)
                    .allMatch(ground.get(floor.id())::covers);
            tiles.addAll(parts);
        }
        double whole = Shapes.polygon(floor.floor().outline()).getArea();
        assertThat(tiles.stream().mapToDouble(Geometry::getArea).sum())
                .as("the areas of %s", floor.id())
                .isCloseTo(whole, within(0.01));
        assertThat(OverlayNGRobust.union(tiles).getArea())
                .as("the cover of %s", floor.id())
                .isCloseTo(whole, within(0.01));
    }

    private void oneExitEachWay() {
        assertThat(links.stream()
                        .flatMap(link -> Stream.of(
                                link.from() + " " + link.direction(),
                                link.to() + " " + link.direction().opposite())))
                .doesNotHaveDuplicates();
        assertThat(links).noneMatch(link -> link.from().equals(link.to()));
    }

    private void honestAndWalkable() {
        for (Link link : links) {
            Area from = areas.get(link.from());
            Area to = areas.get(link.to());
            assertThat(link.line()).startsWith(from.node()).endsWith(to.node());
            Point way = to.node().minus(from.node());
            Geometry allowed = ground.get(from.floorId());
            if (link.doorId() == null) {
                assertThat(to.floorId()).isEqualTo(from.floorId());
            } else {
                Doorway doorway = analysis.floorNetwork().doorways().get(link.doorId());
                way = doorway.near().outward();
                Geometry through = Shapes.line(List.of(
                                doorway.near().foot(),
                                doorway.far() == null
                                        ? to.node()
                                        : doorway.far().foot().plus(way.times(1e-4))))
                        .buffer(SLACK);
                allowed = OverlayNGRobust.union(List.of(allowed, through, ground.getOrDefault(to.floorId(), through)));
            }
            if (link.doorId() != null
                    && mayTurn(analysis.floorNetwork().doorways().get(link.doorId()))) {
                assertThat(Math.min(error(link, way), error(link, to.node().minus(from.node()))))
                        .as("%s", link)
                        .isLessThanOrEqualTo(45.02);
            } else {
                assertThat(error(link, way)).as("%s", link).isLessThanOrEqualTo(link.doorId() == null ? 45 : 22.6);
            }
            assertThat(allowed.covers(Shapes.line(link.line())))
                    .as("%s is walkable", link)
                    .isTrue();
        }
    }

    private double error(Link link, Point way) {
        return link.direction()
                .error(Math.toDegrees(Math.atan2(-way.x(), way.y()))
                        - analysis.plan().north());
    }

    /** Whether a door may have another direction than the nearest. */
    private boolean mayTurn(Doorway doorway) {
        return doorway.door().access().secret()
                || doorway.joined().stream()
                        .anyMatch(id -> analysis.floors().get(id).input().wholeness() != Wholeness.NONE);
    }

    private void nothingLost() {
        Set<String> excused = analysis.problems()
                .filter(problem -> Set.of("door-on-no-wall", "door-repeated").contains(problem.code()))
                .map(Problem::element)
                .collect(Collectors.toSet());
        assertThat(links.stream()
                        .map(Link::doorId)
                        .filter(id -> id != null
                                && analysis.floorNetwork().doorways().get(id).border() == null))
                .containsExactlyInAnyOrderElementsOf(analysis.plan()
                        .all(Door.class)
                        .map(Door::id)
                        .filter(id -> !excused.contains(id))
                        .toList());
        List<Geometry> walls = rooms.floors().all().stream()
                .map(floor -> Shapes.polygon(floor.outline()).getBoundary())
                .toList();
        for (Problem problem : analysis.problems().toList()) {
            if (problem.code().equals("door-on-no-wall")) {
                assertThat(walls)
                        .as("walls near %s", problem.element())
                        .noneMatch(wall -> wall.isWithinDistance(Shapes.line(List.of(problem.at())), 0.59));
            } else if (problem.code().equals("door-repeated")) {
                assertThat(analysis.plan().all(Door.class))
                        .as("the twin of %s", problem.element())
                        .anyMatch(door -> !door.id().equals(problem.element())
                                && door.at().distance(problem.at()) < 1.3);
            }
        }
        UnionFind<String> joined = new UnionFind<>(areas.keySet());
        links.stream().filter(link -> link.doorId() == null).forEach(link -> joined.union(link.from(), link.to()));
        analysis.floorsInOrder()
                .forEach(floor -> assertThat(floor.layout().areas().stream()
                                .map(area -> joined.find(area.id()))
                                .distinct())
                        .as("%s is connected", floor.id())
                        .hasSize(1));
    }

    /** Casts a ray to every node of the plan, against every wall. A landmark in a wall is too close to call. */
    private void trueSight(Sighting sighting) {
        Geometry point = Shapes.line(List.of(sighting.at()));
        if (analysis.floorsInOrder().stream()
                .anyMatch(floor ->
                        Shapes.polygon(floor.floor().outline()).getBoundary().isWithinDistance(point, SLACK))) {
            return;
        }
        if (sighting.area() != null) {
            assertThat(sighting.area().shape())
                    .anyMatch(part -> Shapes.polygon(part).isWithinDistance(point, SLACK));
        }
        assertThat(sighting.visibleFrom().stream().map(Area::id))
                .as("sight of %s", sighting.landmark().id())
                .containsExactlyInAnyOrderElementsOf(areas.values().stream()
                        .filter(area -> isClear(sighting.at(), area.node()))
                        .map(Area::id)
                        .toList());
    }

    private boolean isClear(Point eye, Point node) {
        Geometry ray = Shapes.line(List.of(eye, node));
        if (analysis.plan()
                .all(Delimiter.class)
                .anyMatch(delimiter -> delimiter.type().opaque()
                        && Arrays.stream(Shapes.line(delimiter.points())
                                        .intersection(ray)
                                        .getCoordinates())
                                .anyMatch(hit -> !isInAnOpening(new Point(hit.x, hit.y))))) {
            return false;
        }
        for (RoomFloor floor : rooms.floors().all()) {
            for (Segment wall : floor.outline().edges()) {
                LineSegment sight = segment(eye, node);
                if (segment(wall.from(), wall.to()).intersection(sight) != null
                        && rooms.doorwaysOf(floor).stream()
                                .noneMatch(doorway -> opens(doorway, floor.id(), wall, sight))) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean isInAnOpening(Point point) {
        return analysis.floorNetwork().doorways().all().stream()
                .anyMatch(doorway -> doorway.border() == null
                        && !doorway.door().hasLeaf()
                        && doorway.near().span(doorway.door().width()).distance(point) <= Delimiter.THICKNESS);
    }

    private boolean opens(Doorway doorway, String floor, Segment wall, LineSegment sight) {
        return !doorway.door().hasLeaf()
                && doorway.sides().stream()
                        .anyMatch(side -> side.floorId().equals(floor) && pierces(sight, wall, side, doorway))
                && doorway.sides().stream()
                        .allMatch(side -> rooms.floors().get(side.floorId()).outline().edges().stream()
                                .anyMatch(face -> pierces(sight, face, side, doorway)));
    }

    private static boolean pierces(LineSegment sight, Segment wall, Doorway.Side side, Doorway doorway) {
        Coordinate hit = segment(wall.from(), wall.to()).intersection(sight);
        return hit != null
                && side.foot().distance(new Point(hit.x, hit.y))
                        <= doorway.door().width() / 2
                && side.outward().dot(wall.outward()) > 0.7;
    }

    private static LineSegment segment(Point from, Point to) {
        return new LineSegment(from.x(), from.y(), to.x(), to.y());
    }
}
