package dev.enfilade.pathways;

import dev.enfilade.geometry.Clearway;
import dev.enfilade.geometry.Obstacles;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polylines;
import dev.enfilade.geometry.Segment;
import dev.enfilade.incremental.Work;
import dev.enfilade.pathways.Junctions.Hop;
import dev.enfilade.pathways.Junctions.Stand;
import dev.enfilade.plan.Spot;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds one route: A* over the lanes of the doorways and the stairs, with each patch's own shortest walks between them. */
final class RouteSearch {
    private record Step(
            Stand at,
            double walked,
            double estimate,
            @Nullable Way by,
            @Nullable Step before) {}

    /** A hop, and the shortest walk yet found that ends with it. */
    private static final class Way {
        final Hop hop;
        double least = Double.POSITIVE_INFINITY;

        Way(Hop hop) {
            this.hop = hop;
        }
    }

    private final Junctions junctions;
    private final Stand goal;
    private final Work work;
    private final Map<Patch, List<Way>> onward = new HashMap<>();

    private RouteSearch(Junctions junctions, Stand goal, Work work) {
        this.junctions = junctions;
        this.goal = goal;
        this.work = work;
    }

    static Optional<Routing.Route> between(Junctions junctions, Spot.At from, Spot.At to, Manner manner, Work work) {
        return junctions
                .stand(from)
                .flatMap(start -> junctions.stand(to).flatMap(goal -> {
                    RouteSearch search = new RouteSearch(junctions, goal, work);
                    return search.hops(start).map(hops -> search.route(start, hops, manner));
                }));
    }

    private Optional<List<Hop>> hops(Stand start) {
        PriorityQueue<Step> open = new PriorityQueue<>(Comparator.comparingDouble(Step::estimate));
        open.add(new Step(start, 0, 0, null, null));
        Step best = null;
        double shortest = Double.POSITIVE_INFINITY;
        while (!open.isEmpty() && open.element().estimate < shortest) {
            work.checkpoint();
            Step step = open.remove();
            if (step.by != null && step.walked > step.by.least) {
                continue;
            }
            Clearway clearway = step.at.patch().clearway(junctions.radius());
            double whole = step.at.patch().equals(goal.patch())
                    ? step.walked + clearway.distance(step.at.at(), goal.at())
                    : shortest;
            if (whole < shortest) {
                shortest = whole;
                best = step;
            }
            for (Way way : onward(step.at)) {
                Hop hop = way.hop;
                double known = way.least;
                double walked = step.walked + hop.cost() + step.at.at().distance(hop.from()) < known
                        ? step.walked + hop.cost() + clearway.distance(step.at.at(), hop.from())
                        : known;
                if (walked < known) {
                    way.least = walked;
                    open.add(new Step(hop.to(), walked, walked + hop.to().at().distance(goal.at()), way, step));
                }
            }
        }
        return Optional.ofNullable(best).map(RouteSearch::trace);
    }

    private List<Way> onward(Stand stand) {
        return onward.computeIfAbsent(
                stand.patch(),
                patch -> junctions.exits(stand.space()).stream()
                        .filter(exit -> exit.deadEnd() == null || goal.space().equals(exit.deadEnd()))
                        .flatMap(exit -> exit.hops().get().getOrDefault(patch, List.of()).stream())
                        .map(Way::new)
                        .toList());
    }

    private static List<Hop> trace(Step last) {
        Deque<Hop> hops = new ArrayDeque<>();
        for (Step step = last; step != null && step.by != null; step = step.before) {
            hops.addFirst(step.by.hop);
        }
        return List.copyOf(hops);
    }

    private Routing.Route route(Stand start, List<Hop> found, Manner manner) {
        List<Hop> hops = manner.middle() ? centred(start, found) : found;
        List<Routing.Leg> legs = new ArrayList<>();
        List<Point> line = new ArrayList<>();
        Set<Patch> patches = new LinkedHashSet<>();
        List<Throat> throats = new ArrayList<>();
        Stand here = start;
        for (int i = 0; i <= hops.size(); i++) {
            Hop hop = i < hops.size() ? hops.get(i) : new Hop(goal.at(), goal, 0, null, null);
            line.addAll(here.patch().walk(here.at(), hop.from(), manner));
            patches.add(here.patch());
            Throat throat = hop.throat();
            if (throat != null) {
                throats.add(throat);
            } else {
                legs.add(new Routing.Leg(
                        here.space().level(),
                        smoothed(line, patches, throats, manner),
                        throats.stream().map(Throat::doorway).toList(),
                        hop.stairs()));
                line.clear();
                patches.clear();
                throats.clear();
            }
            here = hop.to();
        }
        return new Routing.Route(List.copyOf(legs));
    }

    /** The hops by the middlemost lane of each throat, where that can be walked to and on from. */
    private List<Hop> centred(Stand start, List<Hop> hops) {
        List<Hop> centred = new ArrayList<>();
        Stand here = start;
        for (Hop hop : hops) {
            Clearway before = here.patch().clearway(junctions.radius());
            Clearway after = hop.to().patch().clearway(junctions.radius());
            Hop middle = onward(here).stream()
                    .map(way -> way.hop)
                    .filter(other -> hop.throat() != null
                            && Objects.equals(hop.throat(), other.throat())
                            && other.to().patch().equals(hop.to().patch()))
                    .filter(other -> other.to()
                                    .at()
                                    .minus(other.from())
                                    .dot(hop.to().at().minus(hop.from()))
                            > 0)
                    .filter(other -> Double.isFinite(before.distance(hop.from(), other.from())
                            + after.distance(other.to().at(), hop.to().at())))
                    .findFirst()
                    .orElse(hop);
            centred.add(middle);
            here = middle.to();
        }
        return centred;
    }

    private static List<Point> smoothed(List<Point> line, Set<Patch> patches, List<Throat> throats, Manner manner) {
        Obstacles solids = Throat.solids(
                patches.stream()
                        .flatMap(patch -> patch.walls().outline().edges().stream())
                        .toList(),
                throats);
        Predicate<Segment> clear = leg -> solids.areClearOf(leg, Clearway.margin(manner.radius()));
        return List.copyOf(
                manner.middle() || throats.isEmpty()
                        ? Polylines.simplified(
                                line,
                                (chord, skipped) -> skipped.stream().allMatch(point -> chord.distance(point) < 0.02)
                                        && clear.test(chord))
                        : Polylines.taut(line, clear));
    }
}
