package dev.enfilade.space.areas;

import static java.util.Objects.requireNonNull;

import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Direction;
import dev.enfilade.space.areas.SiteLinks.Way;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Gives each link between sites a compass direction that is free at both its ends. Doors have theirs already. A link
 * takes the nearest direction if it can, else the next nearest, and may push another link on to that one's second
 * choice.
 */
final class DirectionAssignment {
    private static final int LONGEST_PUSH = 4;

    private record Slot(int site, Direction direction) {}

    private final List<Point> sites;
    private final double north;
    private final Map<Slot, Integer> doors = new HashMap<>();
    private final Map<Slot, Way> taken = new HashMap<>();
    private final Map<Way, Direction> given = new HashMap<>();

    DirectionAssignment(List<Point> sites, double north) {
        this.sites = sites;
        this.north = north;
    }

    void reserve(int site, Direction direction, int door) {
        doors.put(new Slot(site, direction), door);
    }

    /** Those of the ways that have a direction, in order. */
    Map<Way, Direction> directions(List<Way> ways) {
        Map<Way, Direction> directions = new LinkedHashMap<>();
        ways.stream().filter(given::containsKey).forEach(way -> directions.put(way, requireNonNull(given.get(way))));
        return directions;
    }

    /** Whether the way got a direction that is off by no more than the given degrees. */
    boolean assign(Way way, double validRegion) {
        return assign(way, validRegion, new HashSet<>(Set.of(way)));
    }

    /** The doors that hold the direction nearest to the way, at either end. */
    List<Integer> doorsInTheWay(Way way) {
        return slots(way, Direction.nearest(bearing(way))).stream()
                .filter(doors::containsKey)
                .map(doors::get)
                .toList();
    }

    private boolean assign(Way way, double validRegion, Set<Way> settled) {
        List<Direction> choices = choices(way, validRegion);
        for (Direction choice : choices) {
            if (rivals(way, choice).isEmpty()) {
                give(way, choice);
                return true;
            }
        }
        for (Direction choice : choices) {
            List<Way> rivals = rivals(way, choice);
            if (rivals.size() == 1 && settled.size() < LONGEST_PUSH && settled.add(rivals.get(0))) {
                Way rival = rivals.get(0);
                Direction had = takeBack(rival);
                give(way, choice);
                if (assign(rival, validRegion, settled)) {
                    return true;
                }
                takeBack(way);
                give(rival, had);
            }
        }
        return false;
    }

    private List<Direction> choices(Way way, double validRegion) {
        double bearing = bearing(way);
        Direction nearest = Direction.nearest(bearing);
        List<Direction> choices = new ArrayList<>(2);
        for (Direction choice : List.of(nearest, nearest.turned(1), nearest.turned(-1))) {
            if (choice.error(bearing) <= validRegion
                    && slots(way, choice).stream().noneMatch(doors::containsKey)) {
                choices.add(choice);
            }
        }
        return choices;
    }

    private List<Way> rivals(Way way, Direction direction) {
        return slots(way, direction).stream()
                .filter(taken::containsKey)
                .map(taken::get)
                .toList();
    }

    private void give(Way way, Direction direction) {
        given.put(way, direction);
        slots(way, direction).forEach(slot -> taken.put(slot, way));
    }

    private Direction takeBack(Way way) {
        Direction had = requireNonNull(given.remove(way));
        slots(way, had).forEach(taken::remove);
        return had;
    }

    private static List<Slot> slots(Way way, Direction direction) {
        return List.of(new Slot(way.from(), direction), new Slot(way.to(), direction.opposite()));
    }

    private double bearing(Way way) {
        return sites.get(way.to()).minus(sites.get(way.from())).bearing() - north;
    }
}
