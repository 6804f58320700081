package dev.enfilade.checks;

import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.ElementKind;
import dev.enfilade.plan.Problem;
import dev.enfilade.plan.Quest;
import dev.enfilade.plan.Rule;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.space.repair.DoorFitting;
import dev.enfilade.space.repair.Doorway;
import dev.enfilade.space.repair.FloorNetwork;
import dev.enfilade.space.repair.RoomFloor;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Finds the buildings that nobody can leave, in which no evacuation ends and no visitor's route begins. */
final class WaysOut {

    private WaysOut() {}

    /** Whether a door lets people out of the building. A locked one does if it has a key. */
    private static boolean leadsOut(Doorway doorway) {
        Door door = doorway.door();
        boolean opens = door.state() != Door.State.LOCKED || door.access().key() != null;
        return opens
                && doorway.far() == null
                && door.access().allows(doorway.near().outward());
    }

    /**
     * The problem with some floors that are joined to one another, if they have doors and none of those leads out. A game may be meant
     * to be shut in, so a plan with a quest or a rule has none.
     */
    static Optional<Problem> missingFrom(List<RoomFloor> building, Analysis analysis) {
        FloorNetwork floorNetwork = analysis.floorNetwork();
        if (analysis.plan().all(Quest.class).findAny().isPresent()
                || analysis.plan().all(Rule.class).findAny().isPresent()
                || building.stream()
                        .anyMatch(floor -> floor.outdoors()
                                || floorNetwork.doorwaysOf(floor).stream().anyMatch(WaysOut::leadsOut))
                || building.stream()
                        .flatMap(floor -> floorNetwork.doorwaysOf(floor).stream())
                        .noneMatch(doorway -> doorway.border() == null)) {
            return Optional.empty();
        }
        // A front door is likeliest on the ground, in the room that most doors open from.
        List<RoomFloor> likeliest = building.stream()
                .sorted(Comparator.<RoomFloor>comparingInt(floor -> Math.abs(floor.level()))
                        .thenComparingInt(
                                floor -> -floorNetwork.doorwaysOf(floor).size()))
                .toList();
        RoomFloor hall = likeliest.get(0);
        Problem problem = Problem.of(
                Problem.Severity.WARNING,
                "no-way-out",
                hall.room(),
                hall.walls().middle(),
                "The building round " + hall.room().label()
                        + " has no way out: no door that can be opened leads outside.");
        return Optional.of(likeliest.stream()
                .filter(floor -> floor.level() == hall.level())
                .flatMap(floor -> frontDoor(floor, analysis)
                        .map(door -> new Problem.Fix(
                                "Add a door from " + floor.room().label() + " to the outside", List.of(door)))
                        .stream())
                .findFirst()
                .map(problem::withFix)
                .orElse(problem));
    }

    /** A door in the middle of a floor's longest outer wall. */
    private static Optional<Door> frontDoor(RoomFloor floor, Analysis analysis) {
        FloorNetwork floorNetwork = analysis.floorNetwork();
        List<RoomFloor> near =
                floorNetwork.floorsNear(floor.level(), floor.box().grown(DoorFitting.RANGE));
        String id = analysis.plan().nextId(ElementKind.DOOR);
        return Segment.round(floor.outline().shell()).stream()
                .filter(wall -> wall.length() > Door.USUAL_WIDTH)
                .sorted(Comparator.comparingDouble(wall -> -wall.length()))
                .map(wall ->
                        new Door(id, floor.level(), "", wall.at(0.5).rounded(), Door.USUAL_WIDTH, Door.State.CLOSED))
                .filter(door -> DoorFitting.fit(door, near)
                        .filter(doorway -> doorway.far() == null
                                && floorNetwork.doorwaysOf(floor).stream()
                                        .noneMatch(other -> other.box().meets(doorway.box())))
                        .isPresent())
                .findFirst();
    }
}
