package dev.enfilade.space.areas;

import dev.enfilade.incremental.PersistentTable;
import dev.enfilade.plan.Direction;
import dev.enfilade.space.repair.Doorway;
import java.util.Comparator;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The direction of every door. That is the compass point nearest to the way through its wall, unless a floor that is to
 * stay whole has turned it to the next, as an author makes two doors in an east wall northeast and east. A secret door is
 * turned aside on any floor, so that it needs no area of its own.
 *
 * <p>Both sides of a door must agree, so the floors take turns in a fixed order, and none may spoil what an earlier one has.
 * An update gives a turn again only to the floors within two doors of a change. Immutable.
 */
public record DoorDirections(PersistentTable<Turn> turns) {
    static final DoorDirections EMPTY = new DoorDirections(PersistentTable.empty());

    static final Comparator<Turn> ORDER = Comparator.comparing(Turn::wholeness)
            .thenComparingInt(turn -> -turn.doors)
            .thenComparing(Turn::floorId);

    /**
     * One floor's say in the directions of its doors.
     *
     * @param whole whether nothing but its doors could divide it
     * @param pinned whether a pin may put its node anywhere
     * @param turned for each door that it changed, by id, the direction from the near side to the far
     */
    public record Turn(
            String floorId,
            Wholeness wholeness,
            int doors,
            boolean whole,
            boolean pinned,
            Map<String, Direction> turned) {
        Turn with(Map<String, Direction> now) {
            return new Turn(floorId, wholeness, doors, whole, pinned, now);
        }

        boolean isBefore(Turn other) {
            return ORDER.compare(this, other) < 0;
        }
    }

    /** The direction of a door from its near side to its far. */
    Direction of(Doorway doorway, double north) {
        return turns.isEmpty()
                ? doorway.direction(north)
                : of(
                        doorway,
                        north,
                        doorway.sides().stream().flatMap(side -> Stream.ofNullable(turns.get(side.floorId()))));
    }

    /** The same after only some turns. */
    static Direction of(Doorway doorway, double north, Stream<Turn> taken) {
        return taken.filter(turn -> turn.turned.containsKey(doorway.id()))
                .max(ORDER)
                .map(turn -> turn.turned.get(doorway.id()))
                .orElseGet(() -> doorway.direction(north));
    }

    Wholeness wholenessOf(String floorId) {
        Turn turn = turns.get(floorId);
        return turn == null ? Wholeness.NONE : turn.wholeness;
    }
}
