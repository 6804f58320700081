package dev.enfilade.space.areas;

import static java.util.Objects.requireNonNull;

import dev.enfilade.geometry.Point;
import dev.enfilade.incremental.PersistentTable;
import dev.enfilade.incremental.TableRevision;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Direction;
import dev.enfilade.space.repair.Doorway;
import dev.enfilade.space.repair.FloorNetwork;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One update of the {@link DoorDirections}. */
final class DoorTurning {
    private static final int POINTS = Direction.COMPASS.size();

    /** The greatest honest error in degrees, with room for rounding. */
    private static final double HONEST = 45.01;

    /** Costs are squared degrees. These outweigh them all: first keep the visible doors as they are, then spare the neighbours. */
    private static final double TURNING = 1e8;

    private static final double CROWDING = 1e6;

    private final FloorNetwork network;
    private final double north;
    private final TableRevision<DoorDirections.Turn> turns;
    private final Map<String, List<Doorway>> doorways = new HashMap<>();
    private final Set<String> affected = new LinkedHashSet<>();

    DoorTurning(DoorDirections before, FloorNetwork network, double north) {
        this.network = network;
        this.north = north;
        this.turns = new TableRevision<>(before.turns());
    }

    /**
     * The directions after some floors have changed.
     *
     * @param fresh the turn of each of them that has one, with nothing turned yet
     */
    DoorDirections update(Set<String> revised, Map<String, DoorDirections.Turn> fresh, Work work) {
        for (String id : revised) {
            DoorDirections.Turn old = turns.get(id);
            if (old != null && !old.turned().isEmpty()) {
                affected.addAll(neighbours(id));
            }
            turns.set(id, fresh.get(id));
        }
        PersistentTable<DoorDirections.Turn> taking = turns.result();
        if (taking.isEmpty()) {
            return DoorDirections.EMPTY;
        }
        NavigableSet<DoorDirections.Turn> waiting = new TreeSet<>(DoorDirections.ORDER);
        waiting.addAll(fresh.values());
        if (waiting.size() < taking.size()) {
            revised.forEach(id -> within2Doors(id).forEach(waiting::add));
        }
        while (!waiting.isEmpty()) {
            work.checkpoint();
            DoorDirections.Turn turn =
                    requireNonNull(turns.get(waiting.pollFirst().floorId()));
            Map<String, Direction> turned = take(turn);
            if (!turned.equals(turn.turned())) {
                turns.set(turn.floorId(), turn.with(turned));
                affected.add(turn.floorId());
                affected.addAll(neighbours(turn.floorId()));
                within2Doors(turn.floorId()).filter(turn::isBefore).forEach(waiting::add);
            }
        }
        return new DoorDirections(turns.result());
    }

    /** The ids of the floors that have a door whose direction may have changed. */
    Set<String> affected() {
        return affected;
    }

    private List<Doorway> doorwaysOf(String floorId) {
        return doorways.computeIfAbsent(
                floorId,
                id -> network.floors().find(id).map(network::doorwaysOf).orElse(List.of()).stream()
                        .sorted(Comparator.comparing(Doorway::id))
                        .toList());
    }

    private List<String> neighbours(String floorId) {
        return doorwaysOf(floorId).stream()
                .flatMap(doorway -> doorway.joined().stream())
                .distinct()
                .toList();
    }

    /** The turns that can depend on a floor. Nobody looks at the other doors of a floor that has too many to be whole. */
    private Stream<DoorDirections.Turn> within2Doors(String floorId) {
        return neighbours(floorId).stream()
                .flatMap(id -> doorwaysOf(id).size() > POINTS ? Stream.of(id) : neighbours(id).stream())
                .flatMap(id -> Stream.ofNullable(turns.get(id)));
    }

    /** The way out of a floor by a door, as it stands when a turn comes. */
    private Direction wayOut(String floorId, Doorway doorway, DoorDirections.Turn now) {
        Stream<DoorDirections.Turn> earlier = doorway.sides().stream()
                .flatMap(side -> Stream.ofNullable(turns.get(side.floorId())))
                .filter(turn -> turn.isBefore(now));
        return seenFrom(floorId, doorway, DoorDirections.of(doorway, north, earlier));
    }

    private static Direction seenFrom(String floorId, Doorway doorway, Direction direction) {
        return doorway.near().floorId().equals(floorId) ? direction : direction.opposite();
    }

    /** The doors that a floor turns; none if it has no need to, or if that would not be enough. */
    private Map<String, Direction> take(DoorDirections.Turn turn) {
        String id = turn.floorId();
        List<Doorway> all = doorwaysOf(id);
        List<Doorway> visible = all.stream()
                .filter(doorway -> !doorway.door().access().secret())
                .toList();
        List<Doorway> movable = turn.whole()
                ? all
                : all.stream()
                        .filter(doorway -> doorway.door().access().secret())
                        .toList();
        Set<Direction> fixed = EnumSet.noneOf(Direction.class);
        if (!turn.whole()) {
            visible.forEach(doorway -> fixed.add(wayOut(id, doorway, turn)));
        }
        List<Direction> present =
                movable.stream().map(doorway -> wayOut(id, doorway, turn)).toList();
        if (movable.size() > POINTS
                || (Set.copyOf(present).size() == present.size() && Collections.disjoint(present, fixed))) {
            return Map.of();
        }
        Point middle = new FloorShape(network.floors().get(id).walls(), Work.TO_THE_END).centre();
        List<Direction> chosen = DirectionChoice.cheapest(movable.stream()
                .map(doorway -> options(turn, doorway, middle, fixed))
                .toList());
        Map<String, Direction> turned = new HashMap<>();
        for (int i = 0; i < chosen.size(); i++) {
            if (chosen.get(i) != present.get(i)) {
                turned.put(movable.get(i).id(), seenFrom(id, movable.get(i), chosen.get(i)));
            }
        }
        return Map.copyOf(turned);
    }

    /** The cost of each direction that a door may have. It is less the nearer that is to where the door lies from the middle. */
    private Map<Direction, Double> options(
            DoorDirections.Turn turn, Doorway doorway, Point middle, Set<Direction> fixed) {
        boolean near = doorway.near().floorId().equals(turn.floorId());
        Doorway.Side side = near ? doorway.near() : requireNonNull(doorway.far());
        Doorway.Side beyond = near ? doorway.far() : doorway.near();
        Direction present = wayOut(turn.floorId(), doorway, turn);
        Direction usual = seenFrom(turn.floorId(), doorway, doorway.direction(north));
        double through = doorway.near().outward().times(near ? 1 : -1).bearing() - north;
        DoorDirections.Turn neighbour = beyond == null ? null : turns.get(beyond.floorId());
        boolean settled = neighbour != null && neighbour.isBefore(turn);
        Set<Direction> crowded = beyond == null ? Set.of() : otherWaysInto(beyond.floorId(), turn);

        Map<Direction, Double> options = new EnumMap<>(Direction.class);
        for (Direction direction : List.of(usual, usual.turned(1), usual.turned(-1))) {
            boolean honest = direction.error(through) <= HONEST
                    || (turn.whole() && !turn.pinned() && liesTowards(direction, middle, doorway, beyond));
            boolean crowds = direction != present && crowded.contains(direction);

            boolean allowed = direction == present || (honest && !(crowds && settled));
            if (allowed && !fixed.contains(direction)) {
                double error = direction.error(side.foot().minus(middle).bearing() - north);
                boolean free = direction == usual || doorway.door().access().secret();
                options.put(direction, error * error + (free ? 0 : TURNING) + (crowds ? CROWDING : 0));
            }
        }
        return options;
    }

    /** The directions in which one comes into a floor by those of its doors that are not also this turn's. */
    private Set<Direction> otherWaysInto(String floorId, DoorDirections.Turn turn) {
        List<Doorway> all = doorwaysOf(floorId);
        return all.size() > POINTS
                ? Set.of()
                : all.stream()
                        .filter(doorway -> !doorway.serves(turn.floorId()))
                        .map(doorway -> wayOut(floorId, doorway, turn).opposite())
                        .collect(Collectors.toSet());
    }

    /** Whether all that is beyond a door lies in a direction, which is then honest wherever the node there may be. */
    private boolean liesTowards(Direction direction, Point middle, Doorway doorway, Doorway.@Nullable Side beyond) {
        List<Point> corners = beyond == null
                ? List.of(DoorLink.outside(doorway).node())
                : network.floors().get(beyond.floorId()).outline().shell();
        return corners.stream()
                .allMatch(corner -> direction.error(corner.minus(middle).bearing() - north) <= 45);
    }
}
