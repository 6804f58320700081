package dev.enfilade.formats.spi;

import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Stairs;
import dev.enfilade.space.repair.FloorNetwork;
import dev.enfilade.space.repair.RoomFloor;
import java.util.ArrayList;
import java.util.List;

/** Finds the floors that stairs join, for the formats that hold rooms and not areas. */
public final class StairStops {
    /** A way up from one floor to the next that the stairs stop at. For a few steps, both are on one level. */
    public record Climb(RoomFloor foot, RoomFloor head) {}

    private StairStops() {}

    public static List<Climb> of(Stairs stairs, Plan plan, FloorNetwork floorNetwork) {
        List<Climb> climbs = new ArrayList<>();
        RoomFloor foot = null;
        for (int level : stairs.levels(plan).toList()) {
            RoomFloor onward = floorNetwork
                    .floorAt(level, stairs.firstStep(), FloorNetwork.IN_THE_WALL)
                    .orElse(null);
            RoomFloor head = floorNetwork
                    .floorAt(level, stairs.lastStep(), FloorNetwork.IN_THE_WALL)
                    .orElse(null);
            if (stairs.withinLevel()) {
                foot = onward;
            }
            if (foot != null && head != null) {
                climbs.add(new Climb(foot, head));
                foot = null;
            }
            if (onward != null) {
                foot = onward;
            }
        }
        return climbs;
    }
}
