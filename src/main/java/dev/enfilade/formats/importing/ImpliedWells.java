package dev.enfilade.formats.importing;

import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Stairs;
import dev.enfilade.space.repair.FloorNetwork;
import dev.enfilade.space.repair.RoomFloor;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Makes room for a flight that a file only implies, by connecting two rooms that do not lie over one another. Each room takes in the
 * flight's ground, since its wall would otherwise stand across the flight. An open edge would not do: it is a way out of the building.
 */
final class ImpliedWells {
    /** Outlines that overlap by less than this many square metres only touch. */
    private static final double LEAST_OVERLAP = 0.01;

    private final RawImport rawImport;
    private final FloorNetwork floorNetwork;

    /** The ground that has been given to rooms, by level. */
    private final Map<Integer, List<Outline>> given = new HashMap<>();

    ImpliedWells(RawImport rawImport, FloorNetwork floorNetwork) {
        this.rawImport = rawImport;
        this.floorNetwork = floorNetwork;
    }

    /** Extends a floor's room over the ground of some stairs, unless another room or a door is there. */
    void extend(RoomFloor floor, Stairs stairs) {
        Outline well = stairs.footprint();
        if (isTaken(well, floor) || !(rawImport.elements.get(floor.room().id()) instanceof Room room)) {
            return;
        }
        List<Outline> joined = Polygons.union(List.of(room.outline().oriented(), well));
        if (joined.size() == 1) {
            rawImport.put(room.withOutline(joined.get(0).map(Point::rounded)));
            given.computeIfAbsent(floor.level(), level -> new ArrayList<>()).add(well);
            rawImport.report().repaired("Rooms extended along stairs that the file does not draw", room.name());
        }
    }

    private boolean isTaken(Outline well, RoomFloor floor) {
        Stream<Outline> others = floorNetwork.floorsNear(floor.level(), well.box()).stream()
                .filter(other -> !other.equals(floor))
                .map(RoomFloor::outline);
        return floorNetwork.doorwaysOf(floor).stream().anyMatch(doorway -> well.contains(doorway.at()))
                || Stream.concat(others, given.getOrDefault(floor.level(), List.of()).stream())
                        .filter(other -> other.box().meets(well.box()))
                        .flatMap(other -> Polygons.intersection(well, other).stream())
                        .anyMatch(common -> common.area() > LEAST_OVERLAP);
    }
}
