package dev.enfilade.formats.importing;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.ElementKind;
import dev.enfilade.plan.WallOpening;
import dev.enfilade.space.repair.DoorFitting;
import dev.enfilade.space.repair.Doorway;
import dev.enfilade.space.repair.FloorNetwork;
import dev.enfilade.space.repair.RoomFloor;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Puts a door in the outer wall where a file marks an entrance and draws no door for it. */
final class Entrances {

    /** An entrance's mark is no further than this many metres from its wall, or from the door that it marks. */
    private static final double REACH = 3;

    private Entrances() {}

    static void add(RawImport rawImport, FloorNetwork floorNetwork, ImpliedDoors passages) {
        for (RawImport.Entrance entrance : rawImport.entrances) {
            int level = entrance.level().orElseGet(() -> groundAt(entrance.at(), floorNetwork));
            boolean drawn = passages.crossings().stream()
                    .anyMatch(crossing -> crossing.far() == null
                            && crossing.near().level() == level
                            && crossing.at().distance(entrance.at()) < REACH);
            if (!drawn) {
                Door door = new Door(
                        rawImport.nextId(ElementKind.DOOR),
                        level,
                        entrance.name(),
                        entrance.at(),
                        Door.USUAL_WIDTH,
                        Door.State.CLOSED);
                inOuterWall(door, floorNetwork)
                        .ifPresentOrElse(
                                doorway -> {
                                    rawImport.put(doorway.door());
                                    rawImport.openings().markInferred(door.id());
                                    passages.note(doorway);
                                    rawImport
                                            .report()
                                            .repaired(
                                                    "Doors added where the file marks an entrance, and marked as inferred",
                                                    entrance.name());
                                },
                                () -> rawImport
                                        .report()
                                        .skipped(
                                                "entrances that are not at the outer wall of any room",
                                                entrance.name()));
            }
        }
    }

    /** Of the levels that have floor near a point, the one nearest to level 0. */
    private static int groundAt(Point at, FloorNetwork floorNetwork) {
        return floorNetwork.floors().near(Box.around(at, REACH), floor -> true).stream()
                .map(RoomFloor::level)
                .min(Comparator.<Integer>comparingInt(Math::abs).thenComparing(Comparator.reverseOrder()))
                .orElse(0);
    }

    private static Optional<Doorway> inOuterWall(Door door, FloorNetwork floorNetwork) {
        List<RoomFloor> near = floorNetwork.floorsNear(door.level(), door.box().grown(REACH + DoorFitting.RANGE));
        return near.stream()
                .flatMap(floor -> floor.walls().edgesWithin(REACH, door.at()).stream())
                .filter(wall -> wall.length() >= door.width())
                .sorted(Comparator.comparingDouble(wall -> wall.distance(door.at())))
                .flatMap(wall ->
                        DoorFitting.fit(door.moved(at -> WallOpening.seat(wall, at, door.width())), near).stream())
                .filter(doorway -> doorway.far() == null)
                .findFirst();
    }
}
