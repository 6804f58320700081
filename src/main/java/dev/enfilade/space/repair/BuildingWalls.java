package dev.enfilade.space.repair;

import static java.util.Objects.requireNonNull;

import dev.enfilade.geometry.Box;
import dev.enfilade.incremental.PersistentTable;
import dev.enfilade.incremental.SpatialTable;
import dev.enfilade.incremental.TableRevision;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Wall;
import dev.enfilade.plan.Window;
import dev.enfilade.plan.settings.WallSettings;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The walls round every floor, with the windows and other apertures in them. Immutable; an update touches only the floors
 * that lie within a wall's thickness of an edit.
 */
public final class BuildingWalls {
    static final BuildingWalls EMPTY = new BuildingWalls(
            WallSettings.USUAL,
            SpatialTable.empty(Wall::box),
            SpatialTable.empty(Window::box),
            PersistentTable.empty(),
            PersistentTable.empty(),
            SpatialTable.empty(Aperture::box),
            List.of());

    /** Things further than this many metres from a floor have no bearing on its walls. */
    private static final double RANGE = WallSettings.THICKEST + 0.01;

    private final WallSettings settings;
    private final SpatialTable<Wall> stretches;
    private final SpatialTable<Window> windows;
    private final PersistentTable<FloorWalls> byFloor;
    private final PersistentTable<StretchOpenings> openings;
    private final SpatialTable<Aperture> apertures;
    private final List<Aperture> revisedApertures;

    private BuildingWalls(
            WallSettings settings,
            SpatialTable<Wall> stretches,
            SpatialTable<Window> windows,
            PersistentTable<FloorWalls> byFloor,
            PersistentTable<StretchOpenings> openings,
            SpatialTable<Aperture> apertures,
            List<Aperture> revisedApertures) {
        this.settings = settings;
        this.stretches = stretches;
        this.windows = windows;
        this.byFloor = byFloor;
        this.openings = openings;
        this.apertures = apertures;
        this.revisedApertures = revisedApertures;
    }

    /** The walls of one of the building's floors, by its id. */
    public FloorWalls of(String floorId) {
        return requireNonNull(byFloor.get(floorId), floorId);
    }

    /** How thick the wall is where an opening meets one of the building's floors, in metres. */
    public double thicknessAt(Doorway.Side side) {
        return of(side.floorId()).faceAt(side.foot()).thicknessAt(side.foot());
    }

    /** Their sides name the building's floors. A window that is in a wall is here under its own id. */
    public SpatialTable<Aperture> apertures() {
        return apertures;
    }

    public List<Aperture> aperturesOf(RoomFloor floor) {
        return apertures.near(floor.box(), aperture -> aperture.serves(floor.id()));
    }

    /** The old and the new version of every aperture that the last update changed. */
    public List<Aperture> revisedApertures() {
        return revisedApertures;
    }

    /** The leafless doors that stand for a stretch of wall, where it is open. */
    public List<Door> doorsOf(Wall stretch) {
        return openings.getOrDefault(stretch.id(), StretchOpenings.NONE).doors();
    }

    /** Whether a door stands for an open stretch of wall, and is no element of the plan. */
    public boolean isOpenEdge(Door door) {
        return door.id().indexOf(Element.RESERVED) >= 0
                || stretches.find(door.id()).isPresent();
    }

    /**
     * The next version.
     *
     * @param edited how the floors differ from the last version's
     * @param doors is told of the doors that open edges gain and lose
     */
    BuildingWalls update(
            WallSettings nowSettings,
            List<Plan.Change> changes,
            SpatialTable<RoomFloor> floors,
            TableRevision<RoomFloor> edited,
            TableRevision<Door> doors,
            Work work) {
        TableRevision<Wall> nextStretches = stretches.revise();
        TableRevision<Window> nextWindows = windows.revise();
        for (Plan.Change change : changes) {
            nextStretches.set(change.id(), change.after() instanceof Wall wall ? wall : null);
            nextWindows.set(change.id(), change.after() instanceof Window window ? window : null);
        }
        SpatialTable<Wall> nowStretches = stretches.with(nextStretches);
        SpatialTable<Window> nowWindows = windows.with(nextWindows);
        List<Box> touched = nowSettings.equals(settings) && !byFloor.isEmpty()
                ? Stream.concat(
                                edited.oldAndNew().map(RoomFloor::box),
                                nextStretches.oldAndNew().map(Wall::box))
                        .distinct()
                        .toList()
                : List.of(Box.EVERYWHERE);

        Set<String> floorIds = near(edited.changed(), touched, RANGE, floors);
        Map<String, FloorWalls> made = work.each(
                floorIds,
                id -> floors.find(id)
                        .map(floor -> new FloorWalls(
                                floor,
                                floorsNear(floors, floor.level(), floor.box().grown(RANGE)),
                                nowStretches.near(
                                        floor.box().grown(RANGE), stretch -> stretch.level() == floor.level()),
                                nowSettings)));
        TableRevision<FloorWalls> nextWalls = new TableRevision<>(byFloor);
        floorIds.forEach(id -> nextWalls.set(id, made.get(id)));

        TableRevision<StretchOpenings> nextOpenings = new TableRevision<>(openings);
        for (String id : near(nextStretches.changed(), touched, 2 * RANGE, nowStretches)) {
            nextOpenings.set(
                    id,
                    nowStretches
                            .find(id)
                            .map(stretch -> StretchOpenings.of(
                                    stretch,
                                    floorsNear(
                                            floors,
                                            stretch.level(),
                                            stretch.box().grown(RANGE)),
                                    floor -> requireNonNull(nextWalls.get(floor.id()))))
                            .orElse(null));
        }
        TableRevision<Aperture> nextApertures = apertures.revise();
        for (String id : nextOpenings.changed()) {
            StretchOpenings old = openings.getOrDefault(id, StretchOpenings.NONE);
            StretchOpenings now = Objects.requireNonNullElse(nextOpenings.get(id), StretchOpenings.NONE);
            old.doors().stream()
                    .filter(door -> door.equals(doors.get(door.id())))
                    .forEach(door -> doors.set(door.id(), null));
            old.apertures().forEach(aperture -> nextApertures.set(aperture.id(), null));
            now.doors().forEach(door -> doors.set(door.id(), door));
            now.apertures().forEach(aperture -> nextApertures.set(aperture.id(), aperture));
        }
        for (String id : near(nextWindows.changed(), touched, DoorFitting.RANGE, nowWindows)) {
            if (nowWindows.find(id).isPresent() || nextOpenings.get(id) == null) {
                nextApertures.set(
                        id,
                        nowWindows
                                .find(id)
                                .flatMap(window -> DoorFitting.fit(
                                        window,
                                        floorsNear(
                                                floors,
                                                window.level(),
                                                window.box().grown(DoorFitting.RANGE))))
                                .orElse(null));
            }
        }
        return new BuildingWalls(
                nowSettings,
                nowStretches,
                nowWindows,
                nextWalls.result(),
                nextOpenings.result(),
                apertures.with(nextApertures),
                nextApertures.oldAndNew().toList());
    }

    /** Some keys, and those of the values that lie within a distance of some boxes. */
    private static Set<String> near(Set<String> keys, List<Box> boxes, double distance, SpatialTable<?> table) {
        Set<String> all = new LinkedHashSet<>(keys);
        if (!table.all().isEmpty()) {
            boxes.forEach(box -> all.addAll(table.keysNear(box.grown(distance))));
        }
        return all;
    }

    private static List<RoomFloor> floorsNear(SpatialTable<RoomFloor> floors, int level, Box box) {
        return floors.near(box, floor -> floor.level() == level);
    }
}
