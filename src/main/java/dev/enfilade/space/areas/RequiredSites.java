package dev.enfilade.space.areas;

import dev.enfilade.geometry.IndexedOutline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polylines;
import dev.enfilade.geometry.Segment;
import dev.enfilade.incremental.SpatialTable;
import dev.enfilade.locations.Locations;
import dev.enfilade.plan.Delimiter;
import dev.enfilade.plan.Stairs;
import dev.enfilade.space.repair.RoomFloor;
import java.util.ArrayList;
import java.util.List;

/** Finds the points of a floor that must have an area of their own, from its barriers and stairs. */
final class RequiredSites {
    /** One leans round a barrier that is shorter than this many metres. */
    private static final double LEAST_BARRIER = 3;

    private static final double STAND_OFF = 1.5;

    private RequiredSites() {}

    static List<RequiredSite> of(RoomFloor floor, Locations locations, SpatialTable<Stairs> stairs) {
        List<RequiredSite> requiredSites = new ArrayList<>(0);
        if (locations.plan().areas().method().usesSkeleton()) {
            for (Delimiter delimiter : locations.delimitersNear(floor.level(), floor.box())) {
                if (!delimiter.type().isFree()) {
                    Segment.along(Polylines.simplified(delimiter.points(), 0.01)).stream()
                            .filter(leg -> leg.length() >= LEAST_BARRIER)
                            .forEach(leg -> requiredSites.addAll(eitherSide(leg, floor.walls())));
                }
            }
        }
        // One area has only one way up.
        List<Stairs> here = stairs.near(
                floor.box(), each -> each.isOn(floor.level()) && floor.walls().contains(each.at()));
        if (here.stream().filter(each -> each.top() > floor.level()).count() > 1
                || here.stream().filter(each -> each.level() < floor.level()).count() > 1) {
            here.forEach(each -> requiredSites.add(new RequiredSite(each.at(), Area.Reason.STAIRS)));
        }
        return List.copyOf(requiredSites);
    }

    /** Two required sites that mirror each other in a barrier that stands in the floor, so that it is the border between their areas. */
    private static List<RequiredSite> eitherSide(Segment leg, IndexedOutline walls) {
        List<Point> ways = List.of(leg.outward(), leg.outward().times(-1));
        double depth = STAND_OFF;
        for (Point way : ways) {
            Point beside = leg.at(0.5).plus(way.times(Delimiter.THICKNESS));
            depth = walls.contains(beside) ? Math.min(depth, walls.freeRun(beside, way, 2 * STAND_OFF) / 2) : 0;
        }
        double offset = depth;
        return offset < 0.3
                ? List.of()
                : ways.stream()
                        .map(way -> new RequiredSite(leg.at(0.5).plus(way.times(offset)), Area.Reason.BARRIER))
                        .toList();
    }
}
