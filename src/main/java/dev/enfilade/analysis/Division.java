package dev.enfilade.analysis;

import dev.enfilade.areas.Area;
import dev.enfilade.areas.Brief;
import dev.enfilade.areas.Decomposition;
import dev.enfilade.areas.Layout;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Skeleton;
import dev.enfilade.incremental.Indexed;
import dev.enfilade.incremental.Revision;
import dev.enfilade.incremental.Table;
import dev.enfilade.incremental.Work;
import dev.enfilade.locations.Locations;
import dev.enfilade.plan.Marker;
import dev.enfilade.plan.Pin;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Problem;
import dev.enfilade.plan.Stairs;
import dev.enfilade.repair.Doorway;
import dev.enfilade.repair.Floor;
import dev.enfilade.repair.Terrain;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Every floor, divided into areas. An update divides again only those whose brief has changed. */
record Division(
        Indexed<Pin> pins, Indexed<Stairs> stairs, Indexed<DividedFloor> floors, Table<List<Problem>> shortfalls) {
    static final Division EMPTY = new Division(
            Indexed.empty(Pin::box), Indexed.empty(Stairs::box), Indexed.empty(DividedFloor::box), Table.empty());

    /** The next version, and how its floors differ. */
    record Update(Division division, Revision<DividedFloor> floors) {}

    Stream<Problem> problems() {
        return shortfalls.values().stream().flatMap(List::stream);
    }

    Optional<Area> areaAt(Terrain terrain, int level, Point point) {
        return terrain.floorAt(level, point, Terrain.IN_THE_WALL)
                .map(floor -> floors.get(floor.id()).layout().areaAt(point));
    }

    Update update(Plan before, Locations locations, List<Plan.Change> changes, Work work) {
        Plan plan = locations.plan();
        Terrain terrain = locations.terrain();
        Revision<Pin> nextPins = pins.revise();
        Revision<Stairs> nextStairs = stairs.revise();
        for (Plan.Change change : changes) {
            nextPins.set(change.id(), change.after() instanceof Pin pin ? pin : null);
            nextStairs.set(change.id(), change.after() instanceof Stairs flight ? flight : null);
        }
        Division marked = new Division(pins.with(nextPins), stairs.with(nextStairs), floors, shortfalls);
        Set<String> ids = new LinkedHashSet<>(locations.revised());
        if (!plan.areas().equals(before.areas()) || plan.north() != before.north()) {
            terrain.floors().all().forEach(floor -> ids.add(floor.id()));
        }
        Stream.<Marker>concat(nextPins.oldAndNew(), nextStairs.oldAndNew())
                .forEach(marker -> ids.addAll(terrain.floors().keysNear(marker.box())));
        Map<String, DividedFloor> divided =
                work.each(ids, id -> terrain.floors().find(id).map(floor -> marked.divide(floor, locations, work)));
        Revision<DividedFloor> nextFloors = floors.revise();
        ids.forEach(id -> nextFloors.set(id, divided.get(id)));
        Revision<List<Problem>> nextShortfalls = new Revision<>(shortfalls);
        for (String id : nextFloors.changed()) {
            nextShortfalls.set(
                    id,
                    Optional.ofNullable(divided.get(id))
                            .map(DividedFloor::problems)
                            .filter(found -> !found.isEmpty())
                            .orElse(null));
        }
        return new Update(
                new Division(marked.pins, marked.stairs, floors.with(nextFloors), nextShortfalls.result()), nextFloors);
    }

    private DividedFloor divide(Floor floor, Locations locations, Work work) {
        Plan plan = locations.plan();
        List<Doorway> doorways = locations.terrain().doorwaysOf(floor);
        List<Pin> own = pins.near(
                floor.box(),
                pin -> pin.level() == floor.level() && floor.walls().contains(pin.at()));
        Brief brief = Brief.of(floor, doorways, own, Seats.of(floor, locations, stairs), plan.areas(), plan.north());
        Optional<DividedFloor> old = floors.find(floor.id());
        Skeleton known = old.filter(was -> was.brief().hasShapeOf(brief))
                .map(was -> was.layout().skeleton())
                .orElse(Skeleton.EMPTY);
        Layout layout = old.filter(was -> was.brief().equals(brief))
                .map(DividedFloor::layout)
                .orElseGet(() -> Decomposition.of(brief, known, work));
        return new DividedFloor(floor, doorways, brief, layout);
    }
}
