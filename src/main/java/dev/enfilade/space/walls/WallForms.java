package dev.enfilade.space.walls;

import dev.enfilade.geometry.BoxIndex;
import dev.enfilade.geometry.CornerChain;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polylines;
import dev.enfilade.geometry.Segment;
import dev.enfilade.incremental.Lazy;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.ElementKind;
import dev.enfilade.plan.IdAllocator;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Wall;
import dev.enfilade.plan.Window;
import dev.enfilade.space.repair.Aperture;
import dev.enfilade.space.repair.Doorway;
import dev.enfilade.space.repair.RepairedBuilding;
import dev.enfilade.space.repair.RoomFloor;
import dev.enfilade.space.repair.WallFace;
import dev.enfilade.text.RefusalException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Says what walls are made of, by keeping a plan's {@link Wall} stretches: none overlap, and a usual wall has none. Each method gives
 * another edit of the same plan, and making many is as quick as there are few elements near each.
 */
public final class WallForms {
    private final Plan plan;
    private final RepairedBuilding building;
    private final Lazy<IdAllocator> ids;
    private final Lazy<BoxIndex<PlacedElement>> elements;

    public WallForms(Plan plan, RepairedBuilding building) {
        this.plan = plan;
        this.building = building;
        this.ids = new Lazy<>(() -> new IdAllocator(plan));
        this.elements = new Lazy<>(() -> EdgeFollowers.among(plan));
    }

    /**
     * The plan with a wall made of something else. An edge that is left open loses its doors and windows.
     *
     * @param thickness where it faces outside; zero for the usual
     */
    public Plan with(WallRun wall, Wall.Form form, double thickness) {
        return with(plan, building, List.of(wall), form, thickness);
    }

    /**
     * The plan with all of a room's outer walls made of one thing. A room that is left in the open air, as a balcony is, also
     * stands back from the building until the walls between them are outer walls.
     */
    public Plan withOuterWalls(Room room, Wall.Form form) {
        Plan changed = form.isOpenToTheAir() ? stoodBack(room) : plan;
        RepairedBuilding now = building.update(plan.walls(), changed.changesSince(plan), Work.TO_THE_END);
        return with(changed, now, outerWalls(room, now), form, 0);
    }

    /** The walls of a room that face the outside, and not a hole in it. */
    public static List<WallRun> outerWalls(Room room, RepairedBuilding building) {
        return building.floorNetwork().floorsOf(room.id()).stream()
                .flatMap(floor -> WallRun.allOf(floor, building).stream())
                .filter(wall -> wall.isOuter()
                        && wall.floor().outline().holes().stream()
                                .flatMap(hole -> Segment.round(hole).stream())
                                .noneMatch(wall::liesOn))
                .toList();
    }

    private Plan with(Plan before, RepairedBuilding built, List<WallRun> walls, Wall.Form form, double thickness) {
        IdAllocator fresh = ids.get().afresh();
        Map<Wall, List<List<Point>>> remains = new LinkedHashMap<>();
        for (WallRun wall : walls) {
            Wall old = wall.first().stretch();
            if (old != null) {
                remains.put(
                        old,
                        remains.getOrDefault(old, List.of(old.points())).stream()
                                .flatMap(line -> beyond(line, wall).stream())
                                .toList());
            }
        }
        Map<String, Wall> added = new LinkedHashMap<>();
        // The first part that stands where a stretch stood keeps its id.
        BiConsumer<Wall, String> add = (stretch, oldId) -> {
            String id = oldId.isEmpty() || added.containsKey(oldId) ? fresh.nextId(ElementKind.WALL) : oldId;
            added.put(id, stretch.withId(id));
        };
        remains.forEach((old, lines) -> lines.forEach(line -> add.accept(old.withPoints(line), old.id())));
        for (WallRun wall : form != Wall.Form.SOLID || thickness > 0 ? walls : List.<WallRun>of()) {
            Wall old = wall.first().stretch();
            add.accept(
                    new Wall(
                            "",
                            wall.floor().level(),
                            old != null && old.form() == form ? old.name() : "",
                            wall.line(),
                            form,
                            thickness),
                    old == null ? "" : old.id());
        }
        Stream<String> gone = Stream.concat(
                remains.keySet().stream().map(Wall::id).filter(id -> !added.containsKey(id)),
                walls.stream()
                        .filter(wall -> form == Wall.Form.OPEN)
                        .flatMap(wall -> openingsIn(wall, built))
                        .filter(id -> !added.containsKey(id)));
        return before.without(gone.toList()).withAll(added.values());
    }

    private static Stream<String> openingsIn(WallRun wall, RepairedBuilding built) {
        Predicate<List<Doorway.Side>> isIn = sides -> sides.stream()
                .anyMatch(side -> side.floorId().equals(wall.floor().id())
                        && Polylines.distance(wall.line(), side.foot()) <= CornerChain.SAME);
        return Stream.concat(
                built.floorNetwork().doorwaysOf(wall.floor()).stream()
                        .filter(doorway -> !built.walls().isOpenEdge(doorway.door()) && isIn.test(doorway.sides()))
                        .map(Doorway::id),
                built.walls().aperturesOf(wall.floor()).stream()
                        .filter(aperture -> aperture.element() instanceof Window && isIn.test(aperture.sides()))
                        .map(Aperture::id));
    }

    /** The parts of a stretch's line that lie past the ends of one of its walls. */
    private static List<List<Point>> beyond(List<Point> line, WallRun wall) {
        double[] stops = wall.faces().stream()
                .flatMap(face -> Stream.of(face.line().at(0.001), face.line().at(0.999)))
                .mapToDouble(point -> Polylines.along(line, point))
                .sorted()
                .toArray();
        List<Point> ends =
                List.of(wall.line().get(0), wall.line().get(wall.faces().size()));
        double from = exact(stops[0], ends, line);
        double to = exact(stops[stops.length - 1], ends, line);
        return Stream.of(Polylines.part(line, 0, from), Polylines.part(line, to, Polylines.length(line)))
                .filter(part -> Polylines.length(part) > Math.max(WallFace.HAIRLINE, wall.thickness()))
                .map(part -> part.stream().map(Point::rounded).toList())
                .toList();
    }

    /** A wall's ends are found from just within it, since on a closed line its very end may be at either end of that line. */
    private static double exact(double near, List<Point> ends, List<Point> line) {
        return ends.stream()
                .mapToDouble(end -> Polylines.along(line, end))
                .filter(along -> Math.abs(along - near) < 0.1)
                .findFirst()
                .orElse(near);
    }

    private Plan stoodBack(Room room) {
        List<RoomFloor> floors = building.floorNetwork().floorsOf(room.id());
        double further = plan.walls().outer() - plan.walls().inner();
        if (floors.size() != 1
                || further <= 0
                || plan.drawingSettings().locked().contains(room.id())) {
            return plan;
        }
        List<WallRun> thin = WallRun.allOf(floors.get(0), building).stream()
                .filter(wall -> wall.first().across() != null
                        && wall.first().stretch() == null
                        && Math.abs(wall.thickness() - plan.walls().inner()) <= CornerChain.SAME)
                .toList();
        try {
            return thin.isEmpty()
                    ? plan
                    : EdgeFollowers.withReshaped(
                            plan,
                            building,
                            List.of(InnerWalls.withEdgesMoved(
                                    building,
                                    floors.get(0),
                                    edge -> thin.stream().anyMatch(wall -> wall.liesOn(edge)) ? further : 0)),
                            elements.get());
        } catch (RefusalException tooSmall) {
            return plan;
        }
    }
}
