package dev.enfilade.space.analysis;

import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Problem;
import dev.enfilade.plan.Remedy;
import dev.enfilade.plan.Stairs;
import dev.enfilade.space.areas.Area;
import dev.enfilade.space.areas.Link;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The link that stairs or a lift make between the areas on two levels where they stop one after the other. A flight
 * that spans several levels repeats, from its foot on each to its head on the next. Steps within a level make no link.
 */
public record StairLink(Stairs stairs, Area foot, Area head, int footLevel, int headLevel) {
    /** The flights of some stairs, and what is wrong with those that have none. */
    record All(List<StairLink> stairLinks, List<Problem> problems) {}

    /** Finds an area by its level and a point. */
    interface Finder {
        Optional<Area> at(int level, Point point);
    }

    /** The way up, from the foot's node along the flight to the head's node. */
    public Link link() {
        List<Point> line = new ArrayList<>(stairs.line());
        line.add(0, foot.node());
        line.add(head.node());
        return new Link(foot.id(), head.id(), Direction.UP, null, List.copyOf(line));
    }

    /** The links of one set of stairs, from the bottom. */
    private static List<StairLink> climb(Stairs stairs, Plan plan, Finder areas) {
        return stairs.climbs(plan, (level, point) -> areas.at(level, point).isPresent()).stream()
                .map(climb -> new StairLink(
                        stairs,
                        areas.at(climb.from(), stairs.firstStep()).orElseThrow(),
                        areas.at(climb.to(), stairs.lastStep()).orElseThrow(),
                        climb.from(),
                        climb.to()))
                .toList();
    }

    private static Problem leadingNowhere(Stairs stairs, Plan plan, Finder areas) {
        String name = "“" + stairs.label() + "”";
        boolean hasFoot = stairs.levels(plan)
                .filter(level -> stairs.flight() == null || level < stairs.top())
                .anyMatch(level -> areas.at(level, stairs.firstStep()).isPresent());
        String message;
        if (stairs.flight() != null) {
            message = "No room lies at the " + (hasFoot ? "head" : "foot") + " of " + name
                    + ", so no levels are joined there.";
        } else if (hasFoot) {
            message = "A room lies at " + name + " on one level only. Draw one at the other end too.";
        } else {
            message = "No room lies at " + name + ", so no levels are joined there.";
        }
        return Problem.of(
                        Problem.Severity.ERROR,
                        "stairs-lead-nowhere",
                        stairs,
                        hasFoot ? stairs.head() : stairs.at(),
                        message)
                .remediedBy(Remedy.ADD_LANDING, stairs);
    }

    static All of(Plan plan, Finder areas) {
        List<StairLink> stairLinks = new ArrayList<>();
        List<Problem> problems = new ArrayList<>();
        Set<String> feet = new HashSet<>();
        Set<String> heads = new HashSet<>();
        plan.all(Stairs.class).filter(stairs -> !stairs.withinLevel()).forEach(stairs -> {
            List<StairLink> climb = climb(stairs, plan, areas);
            String name = "“" + stairs.label() + "”";
            if (climb.isEmpty()) {
                problems.add(leadingNowhere(stairs, plan, areas));
            }
            for (StairLink stairLink : climb) {
                if (feet.contains(stairLink.foot.id()) || heads.contains(stairLink.head.id())) {
                    problems.add(Problem.of(
                            Problem.Severity.WARNING,
                            "stairs-crowded",
                            stairs,
                            stairs.at(),
                            "The way up by " + name
                                    + " shares its area with another, and is left out of the game. Move one of them."));
                } else {
                    feet.add(stairLink.foot.id());
                    heads.add(stairLink.head.id());
                    stairLinks.add(stairLink);
                }
            }
        });
        return new All(List.copyOf(stairLinks), problems.stream().distinct().toList());
    }
}
