package dev.enfilade.areas;

import dev.enfilade.geometry.Walls;
import dev.enfilade.plan.AreaSettings;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Pin;
import dev.enfilade.repair.Doorway;
import dev.enfilade.repair.Floor;
import java.util.ArrayList;
import java.util.List;

/** All that the division of one floor depends on. Equal briefs give equal layouts, so it is also the key to reuse. */
public record Brief(
        String floorId,
        Walls walls,
        List<Threshold> thresholds,
        List<Pin> pins,
        List<Seat> seats,
        AreaSettings settings,
        double north) {
    /** Whether another brief has the same skeleton, whatever its doors and pins. */
    public boolean hasShapeOf(Brief other) {
        return walls.equals(other.walls)
                && settings.method() == other.settings.method()
                && settings.simplify() == other.settings.simplify();
    }

    public static Brief of(
            Floor floor,
            List<Doorway> doorways,
            List<Pin> pins,
            List<Seat> seats,
            AreaSettings settings,
            double north) {
        List<Threshold> thresholds = new ArrayList<>();
        for (Doorway doorway : doorways) {
            Doorway.Side near = doorway.near();
            Doorway.Side far = doorway.far();
            Direction direction = doorway.direction(north);
            if (near.floorId().equals(floor.id())) {
                thresholds.add(new Threshold(
                        doorway.id(),
                        false,
                        near.foot().rounded(),
                        near.outward().rounded(),
                        direction));
            }
            if (far != null && far.floorId().equals(floor.id())) {
                thresholds.add(new Threshold(
                        doorway.id(), true, far.foot().rounded(), far.outward().rounded(), direction.opposite()));
            }
        }
        return new Brief(floor.id(), floor.walls(), List.copyOf(thresholds), pins, seats, settings, north);
    }
}
