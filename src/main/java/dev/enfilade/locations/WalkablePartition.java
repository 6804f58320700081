package dev.enfilade.locations;

import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.incremental.Memo;
import dev.enfilade.plan.Delimiter;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Element;
import dev.enfilade.space.repair.DoorFitting;
import dev.enfilade.space.repair.Doorway;
import dev.enfilade.space.repair.RoomFloor;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Partition} in the form that the game walks: a floor for each piece, and a doorway for each open border and
 * each gate.
 */
record WalkablePartition(List<RoomFloor> floors, List<Doorway> doorways) {
    static final WalkablePartition NONE = new WalkablePartition(List.of(), List.of());

    /**
     * The cut of a partition.
     *
     * @param whole for a piece, the floor that it is part of; empty to leave it out
     * @param gates the doors that stand in its delimiters
     */
    static WalkablePartition of(
            Partition partition,
            Function<LocationPiece, Optional<RoomFloor>> whole,
            List<Delimiter> delimiters,
            List<Door> gates,
            Memo memo) {
        Map<Integer, RoomFloor> floors = new LinkedHashMap<>();
        Map<String, Integer> counts = new HashMap<>();
        List<LocationPiece> pieces = partition.pieces();
        SliverAbsorption absorbed = new SliverAbsorption(partition, delimiters, memo);
        // The id of the whole goes to the largest piece of a room's own location, else to the largest of all.
        Comparator<Integer> mainFirst = Comparator.<Integer, Boolean>comparing(
                        i -> pieces.get(i).location().origin() != Location.Origin.ROOM
                                || !pieces.get(i).isRoomy())
                .thenComparingDouble(i -> -pieces.get(i).walls().area());
        for (int index : IntStream.range(0, pieces.size())
                .filter(i -> absorbed.host(i) == i)
                .boxed()
                .sorted(mainFirst)
                .toList()) {
            LocationPiece piece = pieces.get(index);
            whole.apply(piece)
                    .filter(floor -> piece.isRoomy() || (!floor.outdoors() && floors.isEmpty()))
                    .ifPresent(floor -> {
                        int serial = counts.merge(floor.id(), 1, Integer::sum);
                        floors.put(
                                index,
                                new RoomFloor(
                                        serial == 1 ? floor.id() : floor.id() + Element.RESERVED + "p" + serial,
                                        floor.room(),
                                        absorbed.shape(index),
                                        floor.outdoors()));
                    });
        }
        List<Doorway> doorways = new ArrayList<>();
        for (Partition.Contact contact : partition.contacts()) {
            RoomFloor near = floors.get(absorbed.host(contact.one()));
            RoomFloor far = floors.get(absorbed.host(contact.other()));
            Delimiter between = contact.border().delimiter();
            boolean healed = absorbed.host(contact.one()) == absorbed.host(contact.other())
                    && (between == null || between.type().isFree());
            if (near != null && far != null && !healed && contact.border().isTraversable()) {
                String stem = near.id() + Element.RESERVED + "to" + Element.RESERVED + far.id() + Element.RESERVED;
                contact.border()
                        .crossings()
                        .forEach(leg -> doorways.add(
                                over(leg, between, stem + counts.merge(stem, 1, Integer::sum), near, far)));
            }
        }
        List<RoomFloor> all = List.copyOf(floors.values());
        for (Door gate : gates) {
            DoorFitting.fit(
                            gate.name().isBlank() && gate.hasLeaf() ? gate.withName("gate") : gate,
                            all.stream()
                                    .filter(floor -> floor.box().distance(gate.at()) < DoorFitting.RANGE)
                                    .toList())
                    .map(fit -> DoorCrossings.through(fit, true, delimiters))
                    .ifPresent(fit -> {
                        // A gate on a border that can be crossed anyway takes the place of the way over it.
                        doorways.removeIf(
                                other -> other.border() != null && other.at().distance(fit.at()) < gate.width());
                        if (doorways.stream().noneMatch(fit::coincides)) {
                            doorways.add(fit);
                        }
                    });
        }
        return new WalkablePartition(all, List.copyOf(doorways));
    }

    private static Doorway over(Segment leg, @Nullable Delimiter delimiter, String id, RoomFloor near, RoomFloor far) {
        Point foot = leg.from().rounded();
        Point outward = leg.outward();
        Point across = foot.plus(outward.times(delimiter == null ? 0 : Delimiter.THICKNESS));
        Point beyond = far.walls().nearestEdge(across).nearest(across).rounded();
        return new Doorway(
                new Door(id, near.level(), "", foot.part(beyond, 0.5), Door.USUAL_WIDTH, Door.State.OPENING),
                new Doorway.Side(near.id(), foot, outward),
                new Doorway.Side(far.id(), beyond, outward.times(-1)),
                0,
                new Doorway.Border(delimiter),
                List.of());
    }
}
