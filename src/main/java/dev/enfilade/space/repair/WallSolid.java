package dev.enfilade.space.repair;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.OrientedRectangle;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.plan.Wall;
import dev.enfilade.plan.settings.WallSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The exact ground that a level's solid walls stand on. It takes polygon overlays, so it is for exports and not for the canvas. */
public final class WallSolid {
    /** A space that walls shut in is solid too, if it is less than this many metres across. */
    private static final double NARROWEST_SHAFT = 0.1;

    /** A tile is halved while it has more floors than this near it, down to a side of so many metres. */
    private static final int FLOORS_IN_A_TILE = 150;

    private static final double SMALLEST_TILE = 20;

    /** Walls are worked out this many metres beyond a tile, so that they are right up to its edge. */
    private static final double MARGIN = 1;

    private WallSolid() {}

    /** The floors together with their solid walls: the building as it is seen from outside. */
    public static List<Outline> footprint(RepairedBuilding building, int level) {
        return footprint(building, level, Box.EVERYWHERE);
    }

    /** The part of the footprint in a box, and whatever else belongs to the floors near it. */
    private static List<Outline> footprint(RepairedBuilding building, int level, Box box) {
        List<Outline> parts = new ArrayList<>();
        for (RoomFloor floor : building.floorNetwork().floorsNear(level, box.grown(FloorWalls.REACH))) {
            if (floor.box().meets(box)) {
                parts.add(floor.outline());
            }
            building.walls().of(floor.id()).pieces().stream()
                    .filter(piece -> piece.form() == Wall.Form.SOLID
                            && piece.outline().box().meets(box))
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
        return less(building, level, Box.EVERYWHERE, Stream.empty());
    }

    /** The walls with their doorways cut out. */
    public static List<Outline> withoutDoorways(RepairedBuilding building, int level) {
        return withoutDoorways(building, level, Box.EVERYWHERE);
    }

    /**
     * The same in tiles that meet without overlapping, so that the time grows only as the number of rooms does. A level with few rooms is one
     * tile, and tiles with no wall are left out.
     */
    public static List<List<Outline>> inTiles(RepairedBuilding building, int level) {
        Box all = building.floorNetwork().floorsNear(level, Box.EVERYWHERE).stream()
                .map(RoomFloor::box)
                .reduce(Box.EMPTY, Box::union);
        List<Box> tiles = all.isEmpty()
                ? List.of()
                : tiles(building, level, all.grown(FloorWalls.REACH + MARGIN)).toList();
        return tiles.parallelStream()
                .map(tile -> {
                    List<Outline> walls = withoutDoorways(building, level, tile.grown(MARGIN));
                    return tiles.size() == 1 || walls.isEmpty()
                            ? walls
                            : Polygons.intersection(walls, Outline.of(tile.corners()));
                })
                .filter(walls -> !walls.isEmpty())
                .toList();
    }

    private static Stream<Box> tiles(RepairedBuilding building, int level, Box box) {
        if (Math.max(box.width(), box.height()) < 2 * SMALLEST_TILE
                || building.floorNetwork().floorsNear(level, box).size() <= FLOORS_IN_A_TILE) {
            return Stream.of(box);
        }
        Point middle = box.centre().rounded();
        Stream<Box> halves = box.width() > box.height()
                ? Stream.of(
                        new Box(box.minX(), box.minY(), middle.x(), box.maxY()),
                        new Box(middle.x(), box.minY(), box.maxX(), box.maxY()))
                : Stream.of(
                        new Box(box.minX(), box.minY(), box.maxX(), middle.y()),
                        new Box(box.minX(), middle.y(), box.maxX(), box.maxY()));
        return halves.flatMap(half -> tiles(building, level, half));
    }

    private static List<Outline> withoutDoorways(RepairedBuilding building, int level, Box box) {
        return less(
                building,
                level,
                box,
                building
                        .floorNetwork()
                        .doorways()
                        .near(
                                box.grown(WallSettings.THICKEST),
                                doorway -> doorway.door().level() == level)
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

    private static List<Outline> less(RepairedBuilding building, int level, Box box, Stream<Outline> gaps) {
        Stream<Outline> floors =
                building.floorNetwork().floorsNear(level, box).stream().map(RoomFloor::outline);
        List<Outline> footprint = footprint(building, level, box);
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
