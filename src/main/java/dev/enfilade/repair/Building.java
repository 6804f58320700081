package dev.enfilade.repair;

import dev.enfilade.geometry.Box;
import dev.enfilade.incremental.Indexed;
import dev.enfilade.incremental.Revision;
import dev.enfilade.incremental.Table;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Problem;
import dev.enfilade.plan.Room;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A plan's rooms as clean floors, with its doors attached. Immutable; an update repairs only the rooms that an edit
 * touches and those that they overlap, and refits only the doors near them.
 */
public final class Building {
    public static final Building EMPTY = new Building(
            Indexed.empty(DrawnRoom::box),
            Table.empty(),
            Indexed.empty(Door::box),
            Table.empty(),
            Terrain.EMPTY,
            Table.empty());

    /** Of doors that repeat one another, the one that is shut tightest counts. */
    private static final Comparator<Door> PRECEDENCE =
            Comparator.comparing(Door::state).reversed().thenComparing(Door::id);

    private final Indexed<DrawnRoom> drawn;
    private final Table<RepairedRoom> rooms;
    private final Indexed<Door> doors;
    private final Table<Doorway> fits;
    private final Terrain terrain;
    private final Table<List<Problem>> problems;

    private Building(
            Indexed<DrawnRoom> drawn,
            Table<RepairedRoom> rooms,
            Indexed<Door> doors,
            Table<Doorway> fits,
            Terrain terrain,
            Table<List<Problem>> problems) {
        this.drawn = drawn;
        this.rooms = rooms;
        this.doors = doors;
        this.fits = fits;
        this.terrain = terrain;
        this.problems = problems;
    }

    public Terrain terrain() {
        return terrain;
    }

    /** The doors near a box that are in no room's wall. */
    public List<Door> strayDoors(int level, Box box) {
        return doors.near(box, door -> door.level() == level && !fits.containsKey(door.id()));
    }

    public Stream<Problem> problems() {
        return problems.values().stream().flatMap(List::stream);
    }

    public Building update(List<Plan.Change> changes, Work work) {
        Revision<DrawnRoom> nextDrawn = drawn.revise();
        Revision<Door> nextDoors = doors.revise();
        for (Plan.Change change : changes) {
            nextDrawn.set(change.id(), change.after() instanceof Room room ? DrawnRoom.of(room) : null);
            nextDoors.set(change.id(), change.after() instanceof Door door ? door : null);
        }
        Update update = new Update(drawn.with(nextDrawn), doors.with(nextDoors), work);
        update.repairRooms(nextDrawn);
        return update.fitDoors(nextDoors);
    }

    private final class Update {
        private final Indexed<DrawnRoom> nowDrawn;
        private final Indexed<Door> nowDoors;
        private final Work work;
        private final Revision<RepairedRoom> nextRooms = new Revision<>(rooms);
        private final Revision<Floor> nextFloors = terrain.floors().revise();
        private final Revision<Doorway> nextFits = new Revision<>(fits);
        private final Revision<Doorway> nextDoorways = terrain.doorways().revise();
        private final Revision<List<Problem>> nextProblems = new Revision<>(problems);

        Update(Indexed<DrawnRoom> nowDrawn, Indexed<Door> nowDoors, Work work) {
            this.nowDrawn = nowDrawn;
            this.nowDoors = nowDoors;
            this.work = work;
        }

        void repairRooms(Revision<DrawnRoom> edited) {
            Set<String> ids = new LinkedHashSet<>(edited.changed());
            edited.oldAndNew()
                    .forEach(room -> drawn.near(room.box()).stream()
                            .filter(other -> !ids.contains(other.room().id()) && other.yieldsTo(room))
                            .forEach(other -> ids.add(other.room().id())));
            Map<String, RepairedRoom> repaired = work.each(
                    ids, id -> nowDrawn.find(id).map(room -> RepairedRoom.of(room, nowDrawn.near(room.box()))));
            for (String id : ids) {
                RepairedRoom room = repaired.get(id);
                List<Floor> now = room == null ? List.of() : room.floors();
                terrain.floorsOf(id).forEach(gone -> nextFloors.set(gone.id(), null));
                now.forEach(floor -> nextFloors.set(floor.id(), floor));
                nextRooms.set(id, room);
                report(id, room == null ? List.of() : room.problems());
            }
        }

        Building fitDoors(Revision<Door> edited) {
            Indexed<Floor> nowFloors = terrain.floors().with(nextFloors);
            Set<String> ids = new LinkedHashSet<>(edited.changed());
            Stream.concat(
                            nextFloors.oldAndNew().map(Floor::box),
                            edited.oldAndNew().map(Door::box))
                    .distinct()
                    .forEach(box -> ids.addAll(doors.keysNear(box.grown(DoorFitting.RANGE))));
            Map<String, Doorway> fitted = work.each(
                    ids,
                    id -> nowDoors.find(id)
                            .flatMap(door -> DoorFitting.fit(
                                    door,
                                    nowFloors.near(
                                            door.box().grown(DoorFitting.RANGE),
                                            floor -> floor.level() == door.level()))));
            ids.forEach(id -> nextFits.set(id, fitted.get(id)));
            // A door that has moved may have stopped, or begun, repeating one that has not.
            nextFits.oldAndNew()
                    .forEach(fit -> ids.addAll(doors.keysNear(fit.door().box().grown(DoorFitting.RANGE))));
            ids.forEach(id -> admit(id, nowFloors));
            return new Building(
                    nowDrawn,
                    nextRooms.result(),
                    nowDoors,
                    nextFits.result(),
                    terrain.with(nowFloors, nextFloors, nextDoorways),
                    nextProblems.result());
        }

        private void admit(String id, Indexed<Floor> nowFloors) {
            Doorway fit = nextFits.get(id);
            boolean repeat = fit != null && repeatsAnother(fit);
            nextDoorways.set(id, repeat ? null : fit);
            Optional<Door> door = nowDoors.find(id);
            if (door.isPresent()) {
                report(id, DoorFitting.account(door.get(), fit, repeat, nowFloors::get));
            } else if (nowDrawn.find(id).isEmpty()) {
                report(id, List.of());
            }
        }

        private boolean repeatsAnother(Doorway fit) {
            for (Door door : nowDoors.near(fit.door().box().grown(DoorFitting.RANGE))) {
                Doorway other = PRECEDENCE.compare(door, fit.door()) < 0 ? nextFits.get(door.id()) : null;
                if (other != null && other.coincides(fit)) {
                    return true;
                }
            }
            return false;
        }

        private void report(String id, List<Problem> found) {
            nextProblems.set(id, found.isEmpty() ? null : found);
        }
    }
}
