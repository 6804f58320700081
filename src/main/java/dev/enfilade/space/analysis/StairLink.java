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
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The link that stairs or a lift make between the areas on two levels where they stop one after the other. */
public record StairLink(Stairs stairs, Area foot, Area head, int footLevel) {
    /** The flights of some stairs, and what is wrong with those that have none. */
    record All(List<StairLink> stairLinks, List<Problem> problems) {}

    /** Finds an area by its level and a point. */
    interface Finder {
        Optional<Area> at(int level, Point point);
    }

    public Link link() {
        return new Link(foot.id(), head.id(), Direction.UP, null, List.of(foot.node(), stairs.at(), head.node()));
    }

    static All of(Plan plan, Finder areas) {
        List<StairLink> stairLinks = new ArrayList<>();
        List<Problem> problems = new ArrayList<>();
        Set<String> feet = new HashSet<>();
        Set<String> heads = new HashSet<>();
        plan.all(Stairs.class).forEach(stairs -> {
            List<Map.Entry<Integer, Area>> stops = stairs.levels(plan)
                    .flatMap(level -> areas.at(level, stairs.at()).map(area -> Map.entry(level, area)).stream())
                    .toList();
            String name = "“" + stairs.label() + "”";
            if (stops.size() < 2) {
                problems.add(Problem.of(
                                Problem.Severity.ERROR,
                                "stairs-lead-nowhere",
                                stairs,
                                stairs.at(),
                                stops.isEmpty()
                                        ? "No room lies at " + name + ", so no levels are joined there."
                                        : "A room lies at " + name
                                                + " on one level only. Draw one at the other end too.")
                        .remediedBy(Remedy.ADD_LANDING, stairs));
            }
            for (int i = 1; i < stops.size(); i++) {
                StairLink stairLink = new StairLink(
                        stairs,
                        stops.get(i - 1).getValue(),
                        stops.get(i).getValue(),
                        stops.get(i - 1).getKey());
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
