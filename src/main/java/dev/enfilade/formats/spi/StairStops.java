package dev.enfilade.formats.spi;

import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Stairs;
import dev.enfilade.space.repair.FloorNetwork;
import dev.enfilade.space.repair.RoomFloor;
import java.util.List;
import java.util.Optional;

/** Finds the floors that some stairs join, for the formats that hold rooms and not areas. */
public record StairStops(Stairs stairs, FloorNetwork floorNetwork) {
    /** The stairs' climbs. A few steps have one, from their level to itself, if both their ends are on floor. */
    public List<Stairs.Climb> climbs(Plan plan) {
        if (!stairs.withinLevel()) {
            return stairs.climbs(plan, this::hasFloor);
        }
        int level = stairs.level();
        return hasFloor(level, stairs.firstStep()) && hasFloor(level, stairs.lastStep())
                ? List.of(new Stairs.Climb(level, level))
                : List.of();
    }

    public RoomFloor foot(Stairs.Climb climb) {
        return floorAt(climb.from(), stairs.firstStep()).orElseThrow();
    }

    public RoomFloor head(Stairs.Climb climb) {
        return floorAt(climb.to(), stairs.lastStep()).orElseThrow();
    }

    private boolean hasFloor(int level, Point point) {
        return floorAt(level, point).isPresent();
    }

    private Optional<RoomFloor> floorAt(int level, Point point) {
        return floorNetwork.floorAt(level, point, FloorNetwork.IN_THE_WALL);
    }
}
