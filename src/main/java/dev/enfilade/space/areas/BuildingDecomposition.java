package dev.enfilade.space.areas;

import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Skeleton;
import dev.enfilade.incremental.PersistentTable;
import dev.enfilade.incremental.SpatialTable;
import dev.enfilade.incremental.TableRevision;
import dev.enfilade.incremental.Work;
import dev.enfilade.locations.Locations;
import dev.enfilade.plan.AreaPin;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.PointElement;
import dev.enfilade.plan.Problem;
import dev.enfilade.plan.Stairs;
import dev.enfilade.space.repair.Doorway;
import dev.enfilade.space.repair.FloorNetwork;
import dev.enfilade.space.repair.RoomFloor;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The areas of every floor of a plan. An update decomposes again only the floors whose {@link DecompositionInput} has
 * changed.
 */
public record BuildingDecomposition(
        SpatialTable<AreaPin> pins,
        SpatialTable<Stairs> stairs,
        SpatialTable<DecomposedFloor> floors,
        PersistentTable<List<Problem>> shortfalls) {
    public static final BuildingDecomposition EMPTY = new BuildingDecomposition(
            SpatialTable.empty(AreaPin::box),
            SpatialTable.empty(Stairs::box),
            SpatialTable.empty(DecomposedFloor::box),
            PersistentTable.empty());

    /** The next version, and how its floors differ. */
    public record Update(BuildingDecomposition decomposition, TableRevision<DecomposedFloor> floors) {}

    public Stream<Problem> problems() {
        return shortfalls.values().stream().flatMap(List::stream);
    }

    public Optional<Area> areaAt(FloorNetwork floorNetwork, int level, Point point) {
        return floorNetwork
                .floorAt(level, point, FloorNetwork.IN_THE_WALL)
                .map(floor -> floors.get(floor.id()).layout().areaAt(point));
    }

    public Update update(Plan before, Locations locations, List<Plan.Change> changes, Work work) {
        Plan plan = locations.plan();
        FloorNetwork floorNetwork = locations.floorNetwork();
        TableRevision<AreaPin> nextPins = pins.revise();
        TableRevision<Stairs> nextStairs = stairs.revise();
        for (Plan.Change change : changes) {
            nextPins.set(change.id(), change.after() instanceof AreaPin pin ? pin : null);
            nextStairs.set(change.id(), change.after() instanceof Stairs stairLink ? stairLink : null);
        }
        BuildingDecomposition marked =
                new BuildingDecomposition(pins.with(nextPins), stairs.with(nextStairs), floors, shortfalls);
        Set<String> ids = new LinkedHashSet<>(locations.revised());
        if (!plan.areas().equals(before.areas()) || plan.north() != before.north()) {
            floorNetwork.floors().all().forEach(floor -> ids.add(floor.id()));
        }
        Stream.<PointElement>concat(nextPins.oldAndNew(), nextStairs.oldAndNew())
                .forEach(element -> ids.addAll(floorNetwork.floors().keysNear(element.box())));
        Map<String, DecomposedFloor> divided = work.each(
                ids, id -> floorNetwork.floors().find(id).map(floor -> marked.divide(floor, locations, work)));
        TableRevision<DecomposedFloor> nextFloors = floors.revise();
        ids.forEach(id -> nextFloors.set(id, divided.get(id)));
        TableRevision<List<Problem>> nextShortfalls = new TableRevision<>(shortfalls);
        for (String id : nextFloors.changed()) {
            nextShortfalls.set(
                    id,
                    Optional.ofNullable(divided.get(id))
                            .map(DecomposedFloor::problems)
                            .filter(found -> !found.isEmpty())
                            .orElse(null));
        }
        return new Update(
                new BuildingDecomposition(marked.pins, marked.stairs, floors.with(nextFloors), nextShortfalls.result()),
                nextFloors);
    }

    private DecomposedFloor divide(RoomFloor floor, Locations locations, Work work) {
        Plan plan = locations.plan();
        List<Doorway> doorways = locations.floorNetwork().doorwaysOf(floor);
        List<AreaPin> own = pins.near(
                floor.box(),
                pin -> pin.level() == floor.level() && floor.walls().contains(pin.at()));
        DecompositionInput input = DecompositionInput.of(
                floor, doorways, own, RequiredSites.of(floor, locations, stairs), plan.areas(), plan.north());
        Optional<DecomposedFloor> old = floors.find(floor.id());
        Skeleton known = old.filter(was -> was.input().hasShapeOf(input))
                .map(was -> was.layout().skeleton())
                .orElse(Skeleton.EMPTY);
        AreaLayout layout = old.filter(was -> was.input().equals(input))
                .map(DecomposedFloor::layout)
                .orElseGet(() -> Decomposition.of(input, known, work));
        return new DecomposedFloor(floor, doorways, input, layout);
    }
}
