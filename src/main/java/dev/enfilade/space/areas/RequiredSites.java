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
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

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
        List<Point> ups = new ArrayList<>(0);
        List<Point> downs = new ArrayList<>(0);
        Set<Point> ends = new LinkedHashSet<>();
        for (Stairs each : stairs.near(floor.box(), near -> near.isOn(floor.level()))) {
            if (each.top() > floor.level() && floor.walls().contains(each.firstStep())) {
                ups.add(each.firstStep());
                ends.add(each.firstStep());
            }
            if (each.level() < floor.level() && floor.walls().contains(each.lastStep())) {
                downs.add(each.lastStep());
                ends.add(each.lastStep());
            }
        }
        if (ups.size() > 1 || downs.size() > 1) {
            ends.forEach(end -> requiredSites.add(new RequiredSite(end, Area.Reason.STAIRS)));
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
