package dev.enfilade.space.areas;

import dev.enfilade.geometry.IndexedOutline;
import dev.enfilade.plan.AreaPin;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.settings.AreaSettings;
import dev.enfilade.space.repair.Doorway;
import dev.enfilade.space.repair.RoomFloor;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * All that the decomposition of one floor depends on. Equal inputs give equal areas, so a floor is decomposed again
 * only if its input has changed.
 */
public record DecompositionInput(
        String floorId,
        IndexedOutline walls,
        List<DoorSide> doorSides,
        List<AreaPin> pins,
        List<RequiredSite> requiredSites,
        AreaSettings settings,
        double north,
        Wholeness wholeness) {
    /** Whether another input has the same skeleton, whatever its doors and pins. */
    public boolean hasShapeOf(DecompositionInput other) {
        return walls.equals(other.walls)
                && settings.method() == other.settings.method()
                && settings.simplify() == other.settings.simplify();
    }

    /** Whether one area is wanted, and could hold every way out. */
    boolean staysWhole() {
        return wholeness != Wholeness.NONE && !hasRivalStairs(requiredSites) && !hasRivalDoors();
    }

    static boolean hasRivalStairs(List<RequiredSite> sites) {
        return sites.stream().anyMatch(site -> site.reason() == Area.Reason.STAIRS);
    }

    boolean hasRivalDoors() {
        return doorSides.size() > Direction.COMPASS.size()
                || IntStream.range(0, doorSides.size())
                        .anyMatch(door ->
                                doorSides.subList(0, door).stream().anyMatch(doorSides.get(door)::collidesWith));
    }

    static DecompositionInput of(
            RoomFloor floor,
            List<Doorway> doorways,
            List<AreaPin> pins,
            List<RequiredSite> requiredSites,
            Plan plan,
            DoorDirections directions) {
        List<DoorSide> doorSides = new ArrayList<>();
        for (Doorway doorway : doorways) {
            Doorway.Side near = doorway.near();
            Doorway.Side far = doorway.far();
            Direction direction = directions.of(doorway, plan.north());
            boolean secret = doorway.door().access().secret();
            if (near.floorId().equals(floor.id())) {
                doorSides.add(new DoorSide(
                        doorway.id(),
                        false,
                        near.foot().rounded(),
                        near.outward().rounded(),
                        direction,
                        secret));
            }
            if (far != null && far.floorId().equals(floor.id())) {
                doorSides.add(new DoorSide(
                        doorway.id(),
                        true,
                        far.foot().rounded(),
                        far.outward().rounded(),
                        direction.opposite(),
                        secret));
            }
        }
        return new DecompositionInput(
                floor.id(),
                floor.walls(),
                List.copyOf(doorSides),
                pins,
                requiredSites,
                plan.areas(),
                plan.north(),
                directions.wholenessOf(floor.id()));
    }
}
