package dev.enfilade.space.areas;

import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.AreaPin;
import dev.enfilade.plan.Direction;
import dev.enfilade.space.areas.Area.Reason;
import dev.enfilade.space.areas.SiteLinks.Way;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jgrapht.alg.util.UnionFind;

/** Adds sites to a floor until no two exits of a site, whether doors or links, have the same compass direction. */
final class ExitSeparation {
    private static final int MOST_ROUNDS = 60;

    /** After this many tries at easing a crowded junction, what is still cut off is joined by any walk that has a direction free. */
    private static final int MOST_WAYPOINT_ROUNDS = 2;

    /** A way accepts a direction this many degrees off before a door is asked to make room for it. */
    private static final double COMFORTABLE = 25;

    private static final double UTMOST = 44.9;

    /**
     * The sites that were needed, and the direction of each way between them.
     *
     * @param owners for each threshold, the site that it opens from
     * @param stranded the thresholds that have no direction to themselves
     */
    record Solution(
            List<AreaSite> sites,
            List<Integer> owners,
            Map<Way, Direction> ways,
            Set<Integer> stranded,
            boolean connected) {}

    private final FloorShape floorShape;
    private final DecompositionInput input;
    private final DoorSites doorsteps;

    ExitSeparation(FloorShape floorShape, DecompositionInput input) {
        this.floorShape = floorShape;
        this.input = input;
        this.doorsteps = new DoorSites(floorShape, input.doorSides());
    }

    Solution solve(List<AreaSite> seeds) {
        return solve(seeds, false);
    }

    /** Solves again with the designer's sites as seeds. A door whose site was removed looks for another to share. */
    Solution solveAround(List<AreaPin> pins, Solution before, List<AreaSite> seeds) {
        for (int door = 0; door < before.owners.size(); door++) {
            Point site = before.sites.get(before.owners.get(door)).at();
            if (pins.stream().anyMatch(pin -> PinnedSites.removes(pin, site, before.sites))) {
                doorsteps.demote(door);
            }
        }
        return solve(seeds, true);
    }

    private Solution solve(List<AreaSite> given, boolean settled) {
        List<AreaSite> seeds = new ArrayList<>(given);
        if (seeds.size() == 1 && doorsteps.canAllShare()) {
            return new Solution(seeds, Collections.nCopies(input.doorSides().size(), 0), Map.of(), Set.of(), true);
        }
        int waypointRounds = 0;
        for (int round = 1; ; round++) {
            boolean last = round == MOST_ROUNDS;
            DoorSites.Placement placement = doorsteps.place(seeds, settled);
            Set<Integer> colliding = collidingDoors(placement);
            if (!last && (promote(colliding) || (!settled && promote(distantDoors(placement))))) {
                continue;
            }
            List<Point> points = placement.sites().stream().map(AreaSite::at).toList();
            DirectionAssignment directions = new DirectionAssignment(points, input.north());
            for (int door = 0; door < placement.owners().size(); door++) {
                directions.reserve(
                        placement.owners().get(door),
                        input.doorSides().get(door).direction(),
                        door);
            }
            List<Way> ways = SiteLinks.of(points, floorShape).stream()
                    .sorted(Comparator.comparingDouble(Way::length))
                    .toList();
            List<Way> refused = refused(ways, directions, COMFORTABLE);
            if (!last
                    && promote(refused.stream()
                            .flatMap(way -> directions.doorsInTheWay(way).stream())
                            .collect(Collectors.toSet()))) {
                continue;
            }
            refused = refused(refused, directions, UTMOST);
            UnionFind<Integer> parts =
                    SiteLinks.parts(points.size(), directions.directions(ways).keySet());
            List<Way> needed = refused.stream()
                    .filter(way -> !parts.inSameSet(way.from(), way.to()))
                    .toList();
            if (!last && waypointRounds++ < MOST_WAYPOINT_ROUNDS && addWaypoints(needed, points, seeds)) {
                continue;
            }
            List<Way> all = new ArrayList<>(ways);
            all.addAll(SiteLinks.join(points, parts, floorShape, way -> directions.assign(way, UTMOST)));
            return new Solution(
                    placement.sites(),
                    placement.owners(),
                    directions.directions(all),
                    colliding,
                    parts.numberOfSets() == 1);
        }
    }

    private static List<Way> refused(List<Way> ways, DirectionAssignment directions, double validRegion) {
        List<Way> refused = new ArrayList<>();
        for (Way way : ways) {
            if (!directions.assign(way, validRegion)) {
                refused.add(way);
            }
        }
        return refused;
    }

    private boolean promote(Set<Integer> doors) {
        // A door that only shares a site can still move; one that has a site of its own should keep it if that is
        // enough.
        List<Integer> sharing = doors.stream().filter(doorsteps::isSharing).toList();
        boolean promoted = false;
        for (int door : sharing.isEmpty() ? doors : sharing) {
            promoted |= doorsteps.promote(door);
        }
        return promoted;
    }

    private Set<Integer> collidingDoors(DoorSites.Placement placement) {
        Map<Integer, List<Integer>> bySite = new HashMap<>();
        Set<Integer> colliding = new TreeSet<>();
        for (int door = 0; door < placement.owners().size(); door++) {
            List<Integer> others = bySite.computeIfAbsent(placement.owners().get(door), site -> new ArrayList<>());
            int self = door;
            Optional<Integer> rival = others.stream()
                    .filter(other -> doorsteps.collide(self, other))
                    .findFirst();
            if (rival.isPresent()) {
                colliding.addAll(List.of(door, rival.get()));
            } else {
                others.add(door);
            }
        }
        return colliding;
    }

    /** In a floor of several areas, a door far along a passage from any of them is a stretch of its own, unless that would give away a secret. */
    private Set<Integer> distantDoors(DoorSites.Placement placement) {
        Set<Integer> distant = new TreeSet<>();
        if (placement.sites().size() > 1 && input.settings().method().usesSkeleton()) {
            for (int door = 0; door < placement.owners().size(); door++) {
                if (doorsteps.isSharing(door) && !input.doorSides().get(door).secret()) {
                    Point site =
                            placement.sites().get(placement.owners().get(door)).at();
                    Point front = doorsteps.step(door);
                    double range = input.settings().coarseness()
                            * Math.max(4, 1.3 * floorShape.withoutPillars().clearance(site));
                    if (front.distance(site) > range) {
                        distant.add(door);
                    }
                }
            }
        }
        return distant;
    }

    /** Whether there was room for another site on any of the ways. */
    private static boolean addWaypoints(List<Way> ways, List<Point> sites, List<AreaSite> seeds) {
        List<Point> taken = new ArrayList<>(sites);
        for (Way way : ways) {
            waypoint(way, taken).ifPresent(spot -> {
                taken.add(spot);
                seeds.add(new AreaSite(spot, Reason.WAYPOINT));
            });
        }
        return taken.size() > sites.size();
    }

    private static Optional<Point> waypoint(Way way, List<Point> sites) {
        List<Point> spots = new ArrayList<>(way.line().subList(1, way.line().size() - 1));
        for (double fraction : new double[] {0.5, 0.25, 0.75}) {
            Segment.along(way.line()).forEach(leg -> spots.add(leg.at(fraction)));
        }
        return spots.stream()
                .filter(spot -> sites.stream().allMatch(site -> site.distance(spot) > 0.3))
                .findFirst();
    }
}
