package dev.enfilade.space.walls;

import dev.enfilade.geometry.CornerChain;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polylines;
import dev.enfilade.geometry.Segment;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.ElementKind;
import dev.enfilade.plan.IdAllocator;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Wall;
import dev.enfilade.space.repair.RepairedBuilding;
import dev.enfilade.space.repair.RoomFloor;
import dev.enfilade.space.repair.WallFace;
import dev.enfilade.text.RefusalException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Says what a wall is made of, by keeping the plan's {@link Wall} stretches: none overlap, and a usual wall has none. */
public final class WallForms {
    private WallForms() {}

    /**
     * A plan with a wall made of something else. It keeps its name.
     *
     * @param thickness where it faces outside; zero for the usual
     */
    public static Plan with(Plan plan, WallRun wall, Wall.Form form, double thickness) {
        Wall old = plan.find(
                        Wall.class,
                        Optional.ofNullable(wall.first().stretch())
                                .map(Wall::id)
                                .orElse(null))
                .orElse(null);
        List<List<Point>> remains = old == null ? List.of() : beyond(old, wall);
        IdAllocator ids = new IdAllocator(plan);
        List<Wall> added = new ArrayList<>();
        if (form != Wall.Form.SOLID || thickness > 0) {
            added.add(new Wall(
                    old != null && remains.isEmpty() ? old.id() : ids.nextId(ElementKind.WALL),
                    wall.floor().level(),
                    old != null && old.form() == form ? old.name() : "",
                    wall.line(),
                    form,
                    thickness));
        }
        if (old == null) {
            return plan.withAll(added);
        }
        for (int i = 0; i < remains.size(); i++) {
            added.add(old.withPoints(remains.get(i)).withId(i == 0 ? old.id() : ids.nextId(ElementKind.WALL)));
        }
        return (added.stream().anyMatch(each -> each.id().equals(old.id())) ? plan : plan.without(List.of(old.id())))
                .withAll(added);
    }

    /** The parts of a stretch's line that lie past the ends of one of its walls. */
    private static List<List<Point>> beyond(Wall stretch, WallRun wall) {
        List<Point> line = stretch.points();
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

    /**
     * A plan with all of a room's outer walls made of one thing. A room that is left in the open air, as a balcony is, also
     * stands back from the building until the walls between them are outer walls.
     */
    public static Plan withOuterWalls(Plan plan, Room room, RepairedBuilding building, Wall.Form form) {
        Plan changed = form == Wall.Form.RAILING || form == Wall.Form.OPEN ? stoodBack(plan, room, building) : plan;
        RepairedBuilding now = building.update(plan.walls(), changed.changesSince(plan), Work.TO_THE_END);
        for (Point middle : outerWalls(room, now).stream().map(WallRun::middle).toList()) {
            Plan before = changed;
            changed = with(before, WallRun.at(room.id(), middle, now).orElseThrow(), form, 0);
            now = now.update(plan.walls(), changed.changesSince(before), Work.TO_THE_END);
        }
        return changed;
    }

    private static Plan stoodBack(Plan plan, Room room, RepairedBuilding building) {
        List<RoomFloor> floors = building.floorNetwork().floorsOf(room.id());
        if (floors.size() != 1 || plan.drawingSettings().locked().contains(room.id())) {
            return plan;
        }
        List<WallRun> thin = WallRun.allOf(floors.get(0), building).stream()
                .filter(wall -> wall.first().across() != null
                        && wall.first().stretch() == null
                        && Math.abs(wall.thickness() - plan.walls().inner()) <= CornerChain.SAME
                        && wall.thickness() < plan.walls().outer())
                .toList();
        try {
            return thin.isEmpty()
                    ? plan
                    : InnerWalls.withEdgesMoved(
                            plan,
                            building,
                            floors.get(0),
                            edge -> thin.stream().anyMatch(wall -> wall.liesOn(edge))
                                    ? plan.walls().outer() - plan.walls().inner()
                                    : 0);
        } catch (RefusalException tooSmall) {
            return plan;
        }
    }
}
