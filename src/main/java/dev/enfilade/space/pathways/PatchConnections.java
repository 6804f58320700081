package dev.enfilade.space.pathways;

import dev.enfilade.geometry.DiscShortestPath;
import dev.enfilade.geometry.Point;
import dev.enfilade.incremental.Lazy;
import dev.enfilade.plan.Delimiter;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Spot;
import dev.enfilade.plan.Stairs;
import dev.enfilade.space.repair.Doorway;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The steps from one {@link WalkablePatch} to another, through doorways and by stairs, that one kind of traveller can
 * take. They are found when a search first asks for them, and kept for one version of the plan. Thread-safe.
 */
final class PatchConnections {
    /** Getting on to stairs or a lift counts as this many metres, so that nobody gets off on the way. */
    private static final double BOARDING = 1;

    /** A private door or stairs count as this many metres, which is more than any way round. */
    private static final double TRESPASS = 1e5;

    /** Somewhere to stand. */
    record Stand(FreeSpace space, WalkablePatch patch, Point at) {}

    /** A step from a point of one patch to a stand on another, through a gap or by stairs. */
    record Hop(
            Point from,
            Stand to,
            double cost,
            @Nullable DoorwayGap gap,
            @Nullable Stairs stairs) {}

    /**
     * A doorway or stairs, as a way out of a space.
     *
     * @param deadEnd the space beyond, if nothing else leads out of that
     */
    record Exit(@Nullable FreeSpace deadEnd, Lazy<Map<WalkablePatch, List<Hop>>> hops) {}

    private final Pathways pathways;
    private final Traveller traveller;
    private final Map<FreeSpace, List<Exit>> exits = new ConcurrentHashMap<>();

    PatchConnections(Pathways pathways, Traveller traveller) {
        this.pathways = pathways;
        this.traveller = traveller;
    }

    double radius() {
        return traveller.radius();
    }

    /** Where the traveller stands for a point, which may be under furniture or close to a wall. */
    Optional<Stand> stand(Spot.At spot) {
        Point point = spot.point();
        return pathways.spaceAt(spot)
                .flatMap(space ->
                        space
                                .patchAt(point, 0, traveller)
                                .map(List::of)
                                .orElseGet(() -> space.patches(traveller))
                                .stream()
                                .flatMap(
                                        patch -> patch
                                                .standing(point, traveller.radius())
                                                .map(at -> new Stand(space, patch, at))
                                                .stream())
                                .filter(stand -> !space.parts(point, stand.at, traveller))
                                .min(Comparator.comparingDouble(stand -> stand.at.distance(point))));
    }

    List<Exit> exits(FreeSpace space) {
        return exits.computeIfAbsent(space, this::findExits);
    }

    private List<Exit> findExits(FreeSpace space) {
        List<Exit> found = new ArrayList<>();
        for (Doorway doorway : pathways.doorways(space)) {
            if ((doorway.door().state() != Door.State.LOCKED || traveller.hasKeys())
                    && doorway.crossed().stream().map(Delimiter::type).noneMatch(traveller::isStoppedBy)) {
                FreeSpace beyond = doorway.sides().stream()
                        .map(pathways::spaceOf)
                        .filter(other -> !other.equals(space))
                        .findFirst()
                        .orElse(space);
                boolean deadEnd = !beyond.equals(space)
                        && pathways.doorways(beyond).size() == 1
                        && pathways.stairs(beyond).isEmpty();
                found.add(new Exit(deadEnd ? beyond : null, new Lazy<>(() -> through(doorway))));
            }
        }
        for (Stairs stairs : pathways.stairs(space)) {
            if ((stairs.lift() || !traveller.stepFree()) && stairs.width() >= 2 * traveller.radius()) {
                found.add(new Exit(null, new Lazy<>(() -> by(stairs, space.level()))));
            }
        }
        return found;
    }

    Optional<DoorwayGap> gap(Doorway doorway) {
        Doorway.Side far = doorway.far();
        return far == null
                ? Optional.empty()
                : patch(doorway.near())
                        .flatMap(near -> patch(far)
                                .flatMap(beyond ->
                                        DoorwayGap.of(doorway, far, near, beyond, pathways.clutter(doorway))));
    }

    private Optional<WalkablePatch> patch(Doorway.Side side) {
        return pathways.spaceOf(side)
                .patchAt(side.foot().minus(side.outward().times(DiscShortestPath.BERTH)), 0.05, traveller);
    }

    private Map<WalkablePatch, List<Hop>> through(Doorway doorway) {
        Map<WalkablePatch, List<Hop>> hops = new HashMap<>();
        gap(doorway).ifPresent(gap -> {
            for (DoorwayGap.Lane lane : gap.lanes(traveller.radius())) {
                Stand near =
                        new Stand(pathways.spaceOf(doorway.near()), gap.near().patch(), lane.near());
                Stand far = new Stand(
                        pathways.spaceOf(doorway.sides().get(1)), gap.far().patch(), lane.far());
                double cost =
                        near.at.distance(far.at) + (doorway.door().access().isPrivate() ? TRESPASS : 0);
                if (admits(doorway, 1)) {
                    hops.computeIfAbsent(near.patch, key -> new ArrayList<>())
                            .add(new Hop(near.at, far, cost, gap, null));
                }
                if (admits(doorway, -1)) {
                    hops.computeIfAbsent(far.patch, key -> new ArrayList<>())
                            .add(new Hop(far.at, near, cost, gap, null));
                }
            }
        });
        return hops;
    }

    /** Whether a door can be passed from its near side, for 1, or towards that, for -1. */
    private boolean admits(Doorway doorway, int sign) {
        return traveller.hasKeys()
                || doorway.door().access().allows(doorway.near().outward().times(sign));
    }

    private Map<WalkablePatch, List<Hop>> by(Stairs stairs, int level) {
        return stand(new Spot.At(level, stairs.at()))
                .map(here -> Map.of(
                        here.patch,
                        pathways.levels(stairs)
                                .filter(other -> other != level)
                                .flatMap(other -> stand(new Spot.At(other, stairs.at())).stream())
                                .map(there -> new Hop(
                                        here.at,
                                        there,
                                        here.at.distance(there.at)
                                                + BOARDING
                                                + (stairs.isPrivate() ? TRESPASS : 0)
                                                + Stairs.STOREY * Math.abs((double) there.space.level() - level),
                                        null,
                                        stairs))
                                .toList()))
                .orElse(Map.of());
    }
}
