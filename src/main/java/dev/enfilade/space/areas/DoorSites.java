package dev.enfilade.space.areas;

import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.geometry.Polylines;
import dev.enfilade.space.areas.Area.Reason;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Gives each door of a floor a site to open from. A door starts by sharing the nearest site. Each time its exit collides
 * with another it is promoted: first to a site on the middle line in front of it, which doors in other walls may share,
 * then to a doorstep of its own, ever closer to the wall. Seen from close enough, every other site lies away from the
 * wall, so no link can take the door's direction.
 */
final class DoorSites {
    private static final int SHARING = 0;
    private static final int IN_FRONT = 1;
    private static final int CLOSEST = 6;

    /** Doors in different walls share a site if their own would be nearer than this. */
    private static final double ABREAST = 3;

    private static final double LEAST_SPACING = 0.06;

    /** The sites, and for each threshold the index of the site that it opens from. */
    record Placement(List<AreaSite> sites, List<Integer> owners) {}

    private record Pair(int a, int b, double distance) {}

    private final FloorShape floorShape;
    private final List<DoorSide> doorSides;
    private final List<Point> sills;
    private final int[] ranks;

    DoorSites(FloorShape floorShape, List<DoorSide> doorSides) {
        this.floorShape = floorShape;
        this.doorSides = doorSides;
        this.sills = doorSides.stream().map(floorShape::sill).toList();
        this.ranks = new int[doorSides.size()];
    }

    boolean isSharing(int door) {
        return ranks[door] == SHARING;
    }

    /** Whether one site can serve every door as things stand. */
    boolean canAllShare() {
        for (int door = 0; door < ranks.length; door++) {
            if (!isSharing(door)) {
                return false;
            }
            for (int other = 0; other < door; other++) {
                if (collide(door, other)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Sends a door back to sharing the nearest site. */
    void demote(int door) {
        ranks[door] = SHARING;
    }

    /** Whether the door could be promoted. */
    boolean promote(int door) {
        if (ranks[door] == CLOSEST) {
            return false;
        }
        ranks[door]++;
        return true;
    }

    /** Places the doors among the seeds. Until those are settled, a mere middle gives way to a door's site near it. */
    Placement place(List<AreaSite> seeds, boolean settled) {
        List<AreaSite> sites = new ArrayList<>();
        Integer[] owners = new Integer[ranks.length];
        Map<Integer, Point> fronts = new LinkedHashMap<>();
        IntStream.range(0, ranks.length)
                .filter(door -> ranks[door] == IN_FRONT)
                .forEach(door -> fronts.put(door, step(door)));
        for (AreaSite seed : seeds) {
            boolean replaced = !settled
                    && seed.reason() == Reason.MIDDLE
                    && fronts.values().stream().anyMatch(front -> isNear(front, seed.at(), 3.5));
            if (!replaced) {
                sites.add(seed);
            }
        }
        int fixed = sites.size();
        for (List<Integer> group : groups(fronts)) {
            Point mean = Point.mean(group.stream().map(this::step).toList());
            placeGroup(group, floorShape.standing(mean).orElse(step(group.get(0))), sites, fixed, owners);
        }
        for (int door = 0; door < ranks.length; door++) {
            if (ranks[door] > IN_FRONT) {
                owners[door] = placeAlone(door, sites);
            }
        }
        if (sites.isEmpty()) {
            sites.add(new AreaSite(
                    floorShape.middle(Polygons.interiorPoint(floorShape.walls().outline())), Reason.MIDDLE));
        }
        for (int door = 0; door < ranks.length; door++) {
            if (owners[door] == null) {
                owners[door] = nearest(sills.get(door), sites);
            }
        }
        return new Placement(sites, List.of(owners));
    }

    /** Where the door's own site would be at its present rank. */
    Point step(int door) {
        DoorSide doorSide = doorSides.get(door);
        Point inward = doorSide.outward().times(-1);
        Point sill = sills.get(door);
        if (ranks[door] <= IN_FRONT) {
            double across = floorShape.withoutPillars().freeRun(sill, inward, 11);
            Point front = doorSide.inside(across < 11 ? (across + 0.001) / 2 : 2);
            Optional<Point> standing = floorShape.standing(front).filter(at -> floorShape.sees(at, sill));
            if (standing.isPresent()) {
                return standing.get();
            }
        }
        double depth = 0.8 * Math.pow(0.5, Math.max(0, ranks[door] - 2));
        return sill.plus(inward.times(Math.min(depth, floorShape.walls().freeRun(sill, inward, 3 * depth) / 3)));
    }

    /** Doors abreast of one another in different walls, nearest pairs first. */
    private Collection<List<Integer>> groups(Map<Integer, Point> fronts) {
        List<Integer> doors = List.copyOf(fronts.keySet());
        List<Point> points = List.copyOf(fronts.values());
        List<Pair> pairs = new ArrayList<>();
        for (int a = 0; a < doors.size(); a++) {
            for (int b = 0; b < a; b++) {
                if (isNear(points.get(a), points.get(b), ABREAST)) {
                    pairs.add(new Pair(a, b, Math.rint(1000 * points.get(a).distance(points.get(b)))));
                }
            }
        }
        pairs.sort(Comparator.comparingDouble(Pair::distance));
        List<List<Integer>> groupOf =
                IntStream.range(0, doors.size()).mapToObj(List::of).collect(Collectors.toCollection(ArrayList::new));
        for (Pair pair : pairs) {
            List<Integer> one = groupOf.get(pair.a);
            List<Integer> other = groupOf.get(pair.b);
            if (one.stream()
                    .allMatch(a -> other.stream()
                            .allMatch(b -> !collide(doors.get(a), doors.get(b))
                                    && isNear(points.get(a), points.get(b), ABREAST)))) {
                List<Integer> merged =
                        Stream.concat(one.stream(), other.stream()).sorted().toList();
                merged.forEach(member -> groupOf.set(member, merged));
            }
        }
        return groupOf.stream()
                .distinct()
                .map(group -> group.stream().map(doors::get).toList())
                .toList();
    }

    boolean collide(int a, int b) {
        return doorSides.get(a).collidesWith(doorSides.get(b));
    }

    private void placeGroup(List<Integer> group, Point at, List<AreaSite> sites, int fixed, Integer[] owners) {
        for (int site = 0; site < sites.size(); site++) {
            if (isNear(sites.get(site).at(), at, site < fixed ? 1.5 : 0.3)) {
                int host = site;
                boolean free = IntStream.range(0, owners.length)
                        .noneMatch(other -> Objects.equals(owners[other], host)
                                && group.stream().anyMatch(door -> collide(door, other)));
                if (free) {
                    group.forEach(door -> owners[door] = host);
                    return;
                }
            }
        }
        if (sites.stream().anyMatch(site -> site.at().distance(at) < 0.3)) {
            group.forEach(this::promote);
        } else {
            group.forEach(door -> owners[door] = sites.size());
            sites.add(new AreaSite(at, Reason.DOOR));
        }
    }

    private int placeAlone(int door, List<AreaSite> sites) {
        do {
            Point at = step(door);
            OptionalInt pinned = IntStream.range(0, sites.size())
                    .filter(site -> sites.get(site).pin() != null
                            && sites.get(site).at().distance(at) < LEAST_SPACING)
                    .findFirst();
            if (pinned.isPresent()) {
                return pinned.getAsInt();
            }
            if (sites.stream().allMatch(site -> site.at().distance(at) >= LEAST_SPACING)) {
                sites.add(new AreaSite(at, Reason.DOOR));
                return sites.size() - 1;
            }
        } while (promote(door));
        return nearest(sills.get(door), sites);
    }

    /** The site that is the shortest walk from a point. */
    private int nearest(Point from, List<AreaSite> sites) {
        int best = 0;
        for (int site = 1; site < sites.size(); site++) {
            if (sites.get(site).at().distance(from) < sites.get(best).at().distance(from) - 1e-5) {
                best = site;
            }
        }
        if (sites.size() == 1 || floorShape.sees(from, sites.get(best).at())) {
            return best;
        }
        double least = Double.POSITIVE_INFINITY;
        for (int site : IntStream.range(0, sites.size())
                .boxed()
                .sorted(Comparator.comparingDouble(i -> sites.get(i).at().distance(from)))
                .toList()) {
            if (sites.get(site).at().distance(from) >= least) {
                break;
            }
            double length = floorShape
                    .walk(from, sites.get(site).at())
                    .map(Polylines::length)
                    .orElse(Double.POSITIVE_INFINITY);
            if (length < least) {
                least = length;
                best = site;
            }
        }
        return best;
    }

    private boolean isNear(Point a, Point b, double distance) {
        return a.distance(b) <= distance + 1e-4 && floorShape.sees(a, b);
    }
}
