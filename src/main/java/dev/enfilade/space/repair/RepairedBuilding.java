package dev.enfilade.space.repair;

import dev.enfilade.geometry.Box;
import dev.enfilade.incremental.PersistentTable;
import dev.enfilade.incremental.SpatialTable;
import dev.enfilade.incremental.TableRevision;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Problem;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Wall;
import dev.enfilade.plan.settings.WallSettings;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A plan's rooms as clean floors, with its walls, and its doors attached. Immutable; an update repairs only the rooms that an edit
 * touches and those that they overlap, and refits only the doors near them.
 */
public final class RepairedBuilding {
    public static final RepairedBuilding EMPTY = new RepairedBuilding(
            SpatialTable.empty(DrawnRoom::box),
            PersistentTable.empty(),
            SpatialTable.empty(Door::box),
            PersistentTable.empty(),
            FloorNetwork.EMPTY,
            BuildingWalls.EMPTY,
            PersistentTable.empty());

    /** Of doors that repeat one another, the one that is shut tightest counts, unless the whole edge is open. */
    private static final Comparator<Door> PRECEDENCE =
            Comparator.comparing(Door::state).reversed().thenComparing(Door::id);

    private final SpatialTable<DrawnRoom> drawn;
    private final PersistentTable<RepairedRoom> rooms;
    private final SpatialTable<Door> doors;
    private final PersistentTable<Doorway> fits;
    private final FloorNetwork floorNetwork;
    private final BuildingWalls walls;
    private final PersistentTable<List<Problem>> problems;

    private RepairedBuilding(
            SpatialTable<DrawnRoom> drawn,
            PersistentTable<RepairedRoom> rooms,
            SpatialTable<Door> doors,
            PersistentTable<Doorway> fits,
            FloorNetwork floorNetwork,
            BuildingWalls walls,
            PersistentTable<List<Problem>> problems) {
        this.drawn = drawn;
        this.rooms = rooms;
        this.doors = doors;
        this.fits = fits;
        this.floorNetwork = floorNetwork;
        this.walls = walls;
        this.problems = problems;
    }

    public static RepairedBuilding of(Plan plan) {
        return EMPTY.update(plan.walls(), plan.changesSince(Plan.EMPTY), Work.TO_THE_END);
    }

    public BuildingWalls walls() {
        return walls;
    }

    public FloorNetwork floorNetwork() {
        return floorNetwork;
    }

    /** Whether a stretch of wall lies along some room's edge, and so has an effect. */
    public boolean follows(Wall stretch) {
        return floorNetwork.floorsNear(stretch.level(), stretch.box().grown(WallSettings.THICKEST)).stream()
                .flatMap(floor -> walls.near(floor.id(), stretch.box()).faces().stream())
                .map(WallFace::stretch)
                .anyMatch(other -> other != null && other.id().equals(stretch.id()));
    }

    /** The doors near a box that are in no room's wall. */
    public List<Door> strayDoors(int level, Box box) {
        return doors.near(box, door -> door.level() == level && !fits.containsKey(door.id()));
    }

    public Stream<Problem> problems() {
        return problems.values().stream().flatMap(List::stream);
    }

    public RepairedBuilding update(WallSettings settings, List<Plan.Change> changes, Work work) {
        TableRevision<DrawnRoom> nextDrawn = drawn.revise();
        TableRevision<Door> nextDoors = doors.revise();
        for (Plan.Change change : changes) {
            nextDrawn.set(change.id(), change.after() instanceof Room room ? DrawnRoom.of(room) : null);
            if (change.sides(Door.class).findAny().isPresent()) {
                nextDoors.set(change.id(), change.after() instanceof Door door ? door : null);
            }
        }
        Update update = new Update(drawn.with(nextDrawn), work);
        update.repairRooms(nextDrawn);
        SpatialTable<RoomFloor> nowFloors = floorNetwork.floors().with(update.nextFloors);
        BuildingWalls nowWalls = walls.update(settings, changes, nowFloors, update.nextFloors, nextDoors);
        return update.fitDoors(nextDoors, nowFloors, nowWalls);
    }

    private final class Update {
        private final SpatialTable<DrawnRoom> nowDrawn;

        private final Work work;
        private final TableRevision<RepairedRoom> nextRooms = new TableRevision<>(rooms);
        private final TableRevision<RoomFloor> nextFloors =
                floorNetwork.floors().revise();
        private final TableRevision<Doorway> nextFits = new TableRevision<>(fits);
        private final TableRevision<Doorway> nextDoorways =
                floorNetwork.doorways().revise();
        private final TableRevision<List<Problem>> nextProblems = new TableRevision<>(problems);

        Update(SpatialTable<DrawnRoom> nowDrawn, Work work) {
            this.nowDrawn = nowDrawn;
            this.work = work;
        }

        void repairRooms(TableRevision<DrawnRoom> edited) {
            Set<String> ids = new LinkedHashSet<>(edited.changed());
            edited.oldAndNew()
                    .forEach(room -> drawn.near(room.box()).stream()
                            .filter(other -> !ids.contains(other.room().id()) && other.yieldsTo(room))
                            .forEach(other -> ids.add(other.room().id())));
            Map<String, RepairedRoom> repaired = work.each(
                    ids, id -> nowDrawn.find(id).map(room -> RepairedRoom.of(room, nowDrawn.near(room.box()))));
            for (String id : ids) {
                RepairedRoom room = repaired.get(id);
                List<RoomFloor> now = room == null ? List.of() : room.floors();
                floorNetwork.floorsOf(id).forEach(gone -> nextFloors.set(gone.id(), null));
                now.forEach(floor -> nextFloors.set(floor.id(), floor));
                nextRooms.set(id, room);
                report(id, room == null ? List.of() : room.problems());
            }
        }

        RepairedBuilding fitDoors(
                TableRevision<Door> edited, SpatialTable<RoomFloor> nowFloors, BuildingWalls nowWalls) {
            SpatialTable<Door> nowDoors = doors.with(edited);
            Set<String> ids = new LinkedHashSet<>(edited.changed());
            Stream.concat(
                            nextFloors.oldAndNew().map(RoomFloor::box),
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
            ids.forEach(id -> admit(id, nowDoors, nowFloors, nowWalls));
            return new RepairedBuilding(
                    nowDrawn,
                    nextRooms.result(),
                    nowDoors,
                    nextFits.result(),
                    floorNetwork.with(nowFloors, nextFloors, nextDoorways),
                    nowWalls,
                    nextProblems.result());
        }

        private void admit(
                String id, SpatialTable<Door> nowDoors, SpatialTable<RoomFloor> nowFloors, BuildingWalls nowWalls) {
            Doorway fit = nextFits.get(id);
            boolean repeat = fit != null && repeatsAnother(fit, nowDoors, nowWalls);
            nextDoorways.set(id, repeat ? null : fit);
            Optional<Door> door = nowDoors.find(id).filter(found -> !nowWalls.isOpenEdge(found));
            if (door.isPresent()) {
                report(id, DoorFitting.account(door.get(), fit, repeat, nowFloors));
            } else if (nowDrawn.find(id).isEmpty()) {
                report(id, List.of());
            }
        }

        private boolean repeatsAnother(Doorway fit, SpatialTable<Door> nowDoors, BuildingWalls nowWalls) {
            Comparator<Door> precedence = Comparator.<Door, Boolean>comparing(door -> !nowWalls.isOpenEdge(door))
                    .thenComparing(PRECEDENCE);
            for (Door door : nowDoors.near(fit.door().box().grown(DoorFitting.RANGE))) {
                Doorway other = precedence.compare(door, fit.door()) < 0 ? nextFits.get(door.id()) : null;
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
