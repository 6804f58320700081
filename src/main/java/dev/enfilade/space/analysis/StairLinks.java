package dev.enfilade.space.analysis;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.BoxIndex;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Problem;
import dev.enfilade.plan.Remedy;
import dev.enfilade.plan.Stairs;
import dev.enfilade.space.areas.Area;
import dev.enfilade.space.areas.DecomposedFloor;
import dev.enfilade.space.repair.FloorNetwork;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The links that all of a plan's stairs make, and what is wrong with the stairs that make none. */
final class StairLinks {
    static final StairLinks EMPTY = new StairLinks(List.of());

    /** Finds an area by its level and a point. */
    interface Finder {
        Optional<Area> at(int level, Point point);
    }

    /** The links that one set of stairs would make if no others were in its areas, from the bottom. */
    private record Candidates(
            Stairs stairs, List<StairLink> links, @Nullable Problem problem) {}

    private final Map<String, Candidates> byStairs = new HashMap<>();
    private final Map<String, List<StairLink>> byFloor = new HashMap<>();
    private final List<StairLink> links = new ArrayList<>();
    private final Set<Problem> problems = new LinkedHashSet<>();

    /** An area has one way up and one way down, which go to the first stairs that ask for them. */
    private StairLinks(List<Candidates> all) {
        Set<String> feet = new HashSet<>();
        Set<String> heads = new HashSet<>();
        for (Candidates candidates : all) {
            byStairs.put(candidates.stairs.id(), candidates);
            Optional.ofNullable(candidates.problem).ifPresent(problems::add);
            boolean lowest = true;
            for (StairLink link : candidates.links) {
                if (feet.contains(link.foot().id())
                        || heads.contains(link.head().id())) {
                    problems.add(crowded(candidates.stairs));
                } else {
                    feet.add(link.foot().id());
                    heads.add(link.head().id());
                    add(lowest ? link.asLowest() : link);
                    lowest = false;
                }
            }
        }
    }

    private void add(StairLink link) {
        links.add(link);
        for (Area end : List.of(link.foot(), link.head())) {
            byFloor.computeIfAbsent(Area.floorOf(end.id()), id -> new ArrayList<>())
                    .add(link);
        }
    }

    List<StairLink> all() {
        return Collections.unmodifiableList(links);
    }

    List<StairLink> on(String floorId) {
        return Collections.unmodifiableList(byFloor.getOrDefault(floorId, List.of()));
    }

    Stream<Problem> problems() {
        return problems.stream();
    }

    /** The ids of the floors whose links are not the same in another version. */
    Stream<String> floorsDifferingFrom(StairLinks other) {
        return Stream.concat(byFloor.keySet().stream(), other.byFloor.keySet().stream())
                .filter(id -> !Objects.equals(byFloor.get(id), other.byFloor.get(id)));
    }

    /**
     * The links of another plan. Areas are looked up again only for stairs that were edited or stand at a changed floor.
     *
     * @param changed the floors that differ, as they were and as they are
     */
    StairLinks update(Plan before, Plan plan, List<DecomposedFloor> changed, Finder areas) {
        boolean sameLevels = before.levels().equals(plan.levels());
        BoxIndex<DecomposedFloor> floors = new BoxIndex<>(changed, DecomposedFloor::box);
        List<Candidates> all = new ArrayList<>();
        plan.all(Stairs.class).filter(stairs -> !stairs.withinLevel()).forEach(stairs -> {
            Candidates known = byStairs.get(stairs.id());
            if (known != null && sameLevels && known.stairs.equals(stairs) && !standsAt(stairs, floors)) {
                all.add(known);
            } else {
                all.add(candidates(stairs, plan, areas));
            }
        });
        return new StairLinks(all);
    }

    private static boolean standsAt(Stairs stairs, BoxIndex<DecomposedFloor> floors) {
        return floors.near(Box.of(stairs.line()).grown(2 * FloorNetwork.IN_THE_WALL)).stream()
                .anyMatch(floor -> stairs.isOn(floor.floor().level()));
    }

    private static Candidates candidates(Stairs stairs, Plan plan, Finder areas) {
        List<StairLink> links = stairs
                .climbs(plan, (level, point) -> areas.at(level, point).isPresent())
                .stream()
                .map(climb -> new StairLink(
                        stairs,
                        areas.at(climb.from(), stairs.firstStep()).orElseThrow(),
                        areas.at(climb.to(), stairs.lastStep()).orElseThrow(),
                        climb.from(),
                        climb.to(),
                        false))
                .toList();
        return new Candidates(stairs, links, links.isEmpty() ? leadingNowhere(stairs, plan, areas) : null);
    }

    private static Problem crowded(Stairs stairs) {
        return Problem.of(
                Problem.Severity.WARNING,
                "stairs-crowded",
                stairs,
                stairs.at(),
                "The way up by “" + stairs.label()
                        + "” shares its area with another, and is left out of the game. Move one of them.");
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
}
