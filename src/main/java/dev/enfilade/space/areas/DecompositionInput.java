package dev.enfilade.space.areas;

import dev.enfilade.geometry.IndexedOutline;
import dev.enfilade.plan.AreaPin;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.settings.AreaSettings;
import dev.enfilade.space.repair.Doorway;
import dev.enfilade.space.repair.RoomFloor;
import java.util.ArrayList;
import java.util.List;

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
        double north) {
    /** Whether another input has the same skeleton, whatever its doors and pins. */
    public boolean hasShapeOf(DecompositionInput other) {
        return walls.equals(other.walls)
                && settings.method() == other.settings.method()
                && settings.simplify() == other.settings.simplify();
    }

    public static DecompositionInput of(
            RoomFloor floor,
            List<Doorway> doorways,
            List<AreaPin> pins,
            List<RequiredSite> requiredSites,
            AreaSettings settings,
            double north) {
        List<DoorSide> doorSides = new ArrayList<>();
        for (Doorway doorway : doorways) {
            Doorway.Side near = doorway.near();
            Doorway.Side far = doorway.far();
            Direction direction = doorway.direction(north);
            if (near.floorId().equals(floor.id())) {
                doorSides.add(new DoorSide(
                        doorway.id(),
                        false,
                        near.foot().rounded(),
                        near.outward().rounded(),
                        direction));
            }
            if (far != null && far.floorId().equals(floor.id())) {
                doorSides.add(new DoorSide(
                        doorway.id(), true, far.foot().rounded(), far.outward().rounded(), direction.opposite()));
            }
        }
        return new DecompositionInput(
                floor.id(), floor.walls(), List.copyOf(doorSides), pins, requiredSites, settings, north);
    }
}
