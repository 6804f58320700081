package dev.enfilade.space.repair;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.OrientedRectangle;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.plan.Wall;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The exact ground that a level's solid walls stand on. It takes polygon overlays, so it is for exports and not for the canvas. */
public final class WallSolid {
    /** A space that walls shut in is solid too, if it is less than this many metres across. */
    private static final double NARROWEST_SHAFT = 0.1;

    private WallSolid() {}

    /** The floors together with their solid walls: the building as it is seen from outside. */
    public static List<Outline> footprint(RepairedBuilding building, int level) {
        List<Outline> parts = new ArrayList<>();
        for (RoomFloor floor : building.floorNetwork().floorsNear(level, Box.EVERYWHERE)) {
            parts.add(floor.outline());
            building.walls().of(floor.id()).pieces().stream()
                    .filter(piece -> piece.form() == Wall.Form.SOLID)
                    .forEach(piece -> parts.add(piece.outline()));
        }
        return Polygons.closed(Polygons.union(parts), 1e-4).stream()
                .map(outline -> new Outline(
                        outline.shell(),
                        outline.holes().stream()
                                .filter(hole -> Outline.of(hole).breadth() >= NARROWEST_SHAFT / 2)
                                .toList()))
                .toList();
    }

    /** The walls, running unbroken past doors and windows. */
    public static List<Outline> unbroken(RepairedBuilding building, int level) {
        return less(building, level, Stream.empty());
    }

    /** The walls with their doorways cut out. */
    public static List<Outline> withoutDoorways(RepairedBuilding building, int level) {
        return less(
                building,
                level,
                building
                        .floorNetwork()
                        .doorways()
                        .near(Box.EVERYWHERE, doorway -> doorway.door().level() == level)
                        .stream()
                        .map(doorway -> reveal(
                                        doorway.near(),
                                        building.walls().thicknessAt(doorway.near()),
                                        doorway.door().width())
                                .outline()));
    }

    /** The gap that an opening of some width makes in a wall. It reaches a little past both faces. */
    private static OrientedRectangle reveal(Doorway.Side side, double thickness, double width) {
        return new OrientedRectangle(
                side.foot().plus(side.outward().times(thickness / 2)), side.outward(), width, thickness + 0.002);
    }

    private static List<Outline> less(RepairedBuilding building, int level, Stream<Outline> gaps) {
        Stream<Outline> floors = building.floorNetwork().floorsNear(level, Box.EVERYWHERE).stream()
                .map(RoomFloor::outline);
        List<Outline> footprint = footprint(building, level);
        return footprint.isEmpty()
                ? footprint
                : Polygons.difference(
                                footprint,
                                Polygons.union(Stream.concat(floors, gaps).toList()))
                        .stream()
                        .filter(wall -> wall.breadth() > 1e-4)
                        .toList();
    }
}
