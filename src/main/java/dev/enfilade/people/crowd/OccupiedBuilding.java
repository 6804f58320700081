package dev.enfilade.people.crowd;

import dev.enfilade.furnishing.layout.RoomContents;
import dev.enfilade.geometry.Box;
import dev.enfilade.incremental.Work;
import dev.enfilade.people.knowledge.BehaviourDistribution;
import dev.enfilade.people.knowledge.RoomUse;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Room;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.space.areas.Area;
import dev.enfilade.space.repair.Doorway;
import dev.enfilade.space.repair.FloorNetwork;
import dev.enfilade.space.repair.RoomFloor;
import dev.enfilade.text.Counting;
import dev.enfilade.text.RefusalException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jgrapht.Graph;
import org.jgrapht.alg.connectivity.ConnectivityInspector;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.Pseudograph;

/**
 * The part of a building that a crowd uses. Of the parts that doors and stairs join, it is the one with most of the
 * behaviour distribution.
 */
final class OccupiedBuilding {
    final BuildingProgramme programme;
    final List<CrowdRoom> rooms;
    final List<Navigator.Exit> exits;
    final BehaviourDistribution target;

    /** The rooms that have a share of the distribution, and that nobody can get to. */
    final List<Room> cutOff;

    private final Map<Integer, Barriers> barriers = new HashMap<>();

    /**
     * The building of a programme.
     *
     * @throws RefusalException if no room is for anything
     */
    OccupiedBuilding(BuildingProgramme programme, Work work) {
        this.programme = programme;
        Analysis analysis = programme.analysis();
        FloorNetwork building = analysis.locations().building().floorNetwork();
        BehaviourDistribution all = programme.distribution();
        Set<String> booked = analysis.plan().usage().bookings().stream()
                .flatMap(booking -> programme.roomsCalled(booking.where()).stream())
                .map(use -> use.room().id())
                .collect(Collectors.toSet());
        Set<String> part = new ConnectivityInspector<>(connections(analysis))
                .connectedSets().stream()
                        .max(Comparator.comparingDouble(floors ->
                                floors.stream().sorted().mapToDouble(all::of).sum()))
                        .orElse(Set.of());
        List<RoomUse> wanted = programme.rooms().stream()
                .filter(use -> (all.of(use.room().id()) > 0
                                || booked.contains(use.room().id()))
                        && building.floors().find(use.room().id()).isPresent())
                .toList();
        cutOff = wanted.stream()
                .map(RoomUse::room)
                .filter(room -> !part.contains(room.id()))
                .toList();
        rooms = wanted.stream()
                .filter(use -> part.contains(use.room().id()))
                .map(use -> {
                    work.checkpoint();
                    return new CrowdRoom(
                            use,
                            building.floors().get(use.room().id()),
                            programme,
                            barriers(use.room().level()));
                })
                .toList();
        target = all.among(rooms.stream().map(CrowdRoom::id).toList());
        if (rooms.stream().allMatch(crowdRoom -> target.of(crowdRoom.id()) == 0)) {
            throw new RefusalException(
                    "no room is known to be for anything: name or label some as an office, a classroom, a kitchen and so on");
        }
        exits = analysis
                .floorNetwork()
                .doorways()
                .near(Box.EVERYWHERE, doorway -> doorway.border() == null && isPassable(doorway))
                .stream()
                .flatMap(doorway -> {
                    List<Doorway.Side> indoors = doorway.sides().stream()
                            .filter(side -> !floor(analysis, side).outdoors())
                            .toList();
                    return indoors.stream()
                            .filter(side -> indoors.size() == 1
                                    && part.contains(floor(analysis, side).id()))
                            .map(side -> new Navigator.Exit(doorway, side));
                })
                .toList();
    }

    private static boolean isPassable(Doorway doorway) {
        return doorway.door().state() != Door.State.LOCKED
                && doorway.door().width() >= Navigator.ROUTE_OPTIONS.clearance();
    }

    /** Why nobody can leave, if there are no exits. */
    String whyShutIn() {
        return "no door that is unlocked and wide enough leads out of the building from "
                + Counting.some(
                        rooms.stream().map(room -> room.use.room().label()).toList());
    }

    private static RoomFloor floor(Analysis analysis, Doorway.Side side) {
        return RoomContents.whole(analysis, analysis.floorNetwork().floors().get(side.floorId()));
    }

    private static Graph<String, DefaultEdge> connections(Analysis analysis) {
        Graph<String, DefaultEdge> graph = new Pseudograph<>(DefaultEdge.class);
        Function<String, String> whole = id -> RoomContents.whole(
                        analysis, analysis.floorNetwork().floors().get(id))
                .id();
        analysis.floorsInOrder().forEach(floor -> graph.addVertex(whole.apply(floor.id())));
        for (Doorway doorway : analysis.floorNetwork().doorways().all()) {
            List<String> sides = doorway.joined();
            if (sides.size() == 2 && isPassable(doorway)) {
                graph.addEdge(whole.apply(sides.get(0)), whole.apply(sides.get(1)));
            }
        }
        analysis.stairLinks().stream()
                .filter(stairLink -> !stairLink.stairs().access().locked())
                .forEach(stairLink -> graph.addEdge(
                        whole.apply(Area.floorOf(stairLink.foot().id())),
                        whole.apply(Area.floorOf(stairLink.head().id()))));
        return graph;
    }

    Barriers barriers(int level) {
        return barriers.computeIfAbsent(level, same -> new Barriers(programme.analysis(), level));
    }
}
