package dev.enfilade.analysis;

import dev.enfilade.areas.Area;
import dev.enfilade.areas.Brief;
import dev.enfilade.areas.Decomposition;
import dev.enfilade.areas.Layout;
import dev.enfilade.areas.Link;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Skeleton;
import dev.enfilade.incremental.Indexed;
import dev.enfilade.incremental.Revision;
import dev.enfilade.incremental.Table;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Delimiter;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Pin;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Problem;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Spot;
import dev.enfilade.repair.Building;
import dev.enfilade.repair.Doorway;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A plan's floors, areas, links and sight lines. It is an immutable, pure function of the plan: {@link #update} gives
 * the same result as {@link #of}, and costs only the rooms that an edit touches.
 */
public final class Analysis {
    public static final Analysis EMPTY = new Analysis(
            Plan.EMPTY,
            Building.EMPTY,
            Indexed.empty(Pin::box),
            Indexed.empty(Delimiter::box),
            Indexed.empty(DividedFloor::box),
            Indexed.empty(Sighting::consulted),
            Table.empty(),
            new Revised(Set.of(), Set.of()));

    /** What an update changed: the floors whose shape, areas, doors or view differ, and the landmarks. */
    public record Revised(Set<String> floors, Set<String> landmarks) {}

    private final Plan plan;
    private final Building building;
    private final Indexed<Pin> pins;
    private final Indexed<Delimiter> delimiters;
    private final Indexed<DividedFloor> floors;
    private final Indexed<Sighting> sightings;
    private final Table<List<Problem>> shortfalls;
    private final Revised revised;

    private Analysis(
            Plan plan,
            Building building,
            Indexed<Pin> pins,
            Indexed<Delimiter> delimiters,
            Indexed<DividedFloor> floors,
            Indexed<Sighting> sightings,
            Table<List<Problem>> shortfalls,
            Revised revised) {
        this.plan = plan;
        this.building = building;
        this.pins = pins;
        this.delimiters = delimiters;
        this.floors = floors;
        this.sightings = sightings;
        this.shortfalls = shortfalls;
        this.revised = revised;
    }

    public static Analysis of(Plan plan) {
        return EMPTY.update(plan, Work.TO_THE_END);
    }

    public Plan plan() {
        return plan;
    }

    public Building building() {
        return building;
    }

    public Indexed<DividedFloor> floors() {
        return floors;
    }

    public Indexed<Sighting> sightings() {
        return sightings;
    }

    public Revised revised() {
        return revised;
    }

    /** The floors in the order of the plan's rooms. */
    public List<DividedFloor> floorsInOrder() {
        return plan.all(Room.class)
                .flatMap(room -> building.floorsOf(room.id()).stream())
                .map(floor -> floors.get(floor.id()))
                .toList();
    }

    /** The passages in the order of the plan's doors. */
    public List<Passage> passagesInOrder() {
        return plan.all(Door.class)
                .flatMap(door -> building.doorways().find(door.id()).flatMap(this::passage).stream())
                .toList();
    }

    /** Every link: those within floors, then those through doors. */
    public Stream<Link> links() {
        return Stream.concat(
                floorsInOrder().stream().flatMap(floor -> floor.layout().links().stream()),
                passagesInOrder().stream().map(Passage::link));
    }

    public List<DividedFloor> floorsNear(int level, Box box) {
        return floors.near(box, floor -> floor.floor().level() == level);
    }

    /** Empty only where a floor was too cramped to give the door an exit, which is among the problems. */
    public Optional<Passage> passage(Doorway doorway) {
        return Passage.of(doorway, floors);
    }

    /** The area that holds a point, or whose wall it lies in. */
    public Optional<Area> areaAt(int level, Point point) {
        return building.floorAt(level, point, Sight.IN_THE_WALL)
                .map(floor -> floors.get(floor.id()).layout().areaAt(point));
    }

    public Optional<Area> area(String id) {
        if (Passage.isOutside(id)) {
            return building.doorways()
                    .find(Passage.doorOf(id))
                    .filter(doorway -> doorway.far() == null)
                    .map(Passage::outside);
        }
        return floors.find(Area.floorOf(id))
                .flatMap(floor -> floor.layout().areas().stream()
                        .filter(area -> area.id().equals(id))
                        .findFirst());
    }

    /** The floor that an area is in or, outside, whose door leads to it. */
    public Optional<String> floorServing(Area area) {
        return floorServing(area, building);
    }

    /** A link that joins two areas, whichever way round. */
    public Optional<Link> linkBetween(String one, String other) {
        return area(one).flatMap(this::floorServing).map(floors::get).stream()
                .flatMap(floor -> Stream.concat(
                        floor.layout().links().stream(),
                        floor.doorways().stream()
                                .flatMap(doorway -> passage(doorway).stream())
                                .map(Passage::link)))
                .filter(link -> link.joins(one, other))
                .findFirst();
    }

    /** The area at a point, or a room's main area. */
    public Optional<Area> areaAt(Spot spot) {
        if (spot instanceof Spot.At at) {
            return areaAt(at.level(), at.point());
        }
        return building.floorsOf(((Spot.InRoom) spot).roomId()).stream()
                .findFirst()
                .map(floor -> floors.get(floor.id()).layout().mainArea());
    }

    /** What was repaired, and where the decomposition fell short, in no particular order. */
    public Stream<Problem> problems() {
        return Stream.concat(building.problems(), shortfalls.values().stream().flatMap(List::stream));
    }

    /**
     * The analysis of another plan, reusing all of this one that still holds.
     *
     * @throws CancellationException if the work is called off
     */
    public Analysis update(Plan next, Work work) {
        List<Plan.Change> changes = next.changesSince(plan);
        Building nextBuilding = building.update(changes, work);
        Revision<Pin> nextPins = pins.revise();
        Revision<Delimiter> nextDelimiters = delimiters.revise();
        for (Plan.Change change : changes) {
            nextPins.set(change.id(), change.after() instanceof Pin pin ? pin : null);
            nextDelimiters.set(change.id(), change.after() instanceof Delimiter delimiter ? delimiter : null);
        }
        Indexed<Pin> nowPins = pins.with(nextPins);
        Indexed<Delimiter> nowDelimiters = delimiters.with(nextDelimiters);

        Revision<DividedFloor> nextFloors = divide(next, nextBuilding, nowPins, nextPins, work);
        Indexed<DividedFloor> nowFloors = floors.with(nextFloors);
        Revision<List<Problem>> nextShortfalls = new Revision<>(shortfalls);
        for (String id : nextFloors.changed()) {
            nextShortfalls.set(
                    id,
                    nowFloors
                            .find(id)
                            .map(DividedFloor::problems)
                            .filter(found -> !found.isEmpty())
                            .orElse(null));
        }

        Set<String> landmarks = new LinkedHashSet<>();
        changes.stream()
                .filter(change -> change.sides(Landmark.class).findAny().isPresent())
                .forEach(change -> landmarks.add(change.id()));
        Stream.concat(
                        nextFloors.oldAndNew().map(DividedFloor::box),
                        nextDelimiters.oldAndNew().map(Delimiter::box))
                .distinct()
                .forEach(box -> landmarks.addAll(sightings.keysNear(box)));
        Sight sight = new Sight(nextBuilding, nowFloors, nowDelimiters);
        Map<String, Sighting> seen =
                work.each(landmarks, id -> next.find(Landmark.class, id).map(sight::of));
        Revision<Sighting> nextSightings = sightings.revise();
        landmarks.forEach(id -> nextSightings.set(id, seen.get(id)));

        Set<String> touched = new LinkedHashSet<>(nextFloors.changed());
        nextSightings
                .oldAndNew()
                .flatMap(sighting -> Stream.concat(Stream.ofNullable(sighting.area()), sighting.visibleFrom().stream()))
                .forEach(area -> floorServing(area, nextBuilding).ifPresent(touched::add));
        return new Analysis(
                next,
                nextBuilding,
                nowPins,
                nowDelimiters,
                nowFloors,
                sightings.with(nextSightings),
                nextShortfalls.result(),
                new Revised(touched, nextSightings.changed()));
    }

    private static Optional<String> floorServing(Area area, Building building) {
        return Optional.ofNullable(area.floorId())
                .or(() -> building.doorways()
                        .find(Passage.doorOf(area.id()))
                        .map(doorway -> doorway.near().floorId()));
    }

    private Revision<DividedFloor> divide(
            Plan next, Building nextBuilding, Indexed<Pin> nowPins, Revision<Pin> editedPins, Work work) {
        Set<String> ids = new LinkedHashSet<>(nextBuilding.revised());
        if (!next.areas().equals(plan.areas()) || next.north() != plan.north()) {
            nextBuilding.floors().all().forEach(floor -> ids.add(floor.id()));
        }
        editedPins
                .oldAndNew()
                .forEach(pin -> nextBuilding.floors().near(pin.box()).forEach(floor -> ids.add(floor.id())));
        Map<String, DividedFloor> divided = work.each(
                ids,
                id -> nextBuilding.floors().find(id).map(floor -> {
                    List<Doorway> doorways = nextBuilding.doorwaysOf(floor);
                    List<Pin> own = nowPins.near(
                            floor.box(),
                            pin -> pin.level() == floor.level() && floor.walls().contains(pin.at()));
                    Brief brief = Brief.of(floor, doorways, own, next.areas(), next.north());
                    Skeleton known = floors.find(id)
                            .filter(old -> old.brief().hasShapeOf(brief))
                            .map(old -> old.layout().skeleton())
                            .orElse(Skeleton.EMPTY);
                    Layout layout = floors.find(id)
                            .filter(old -> old.brief().equals(brief))
                            .map(DividedFloor::layout)
                            .orElseGet(() -> Decomposition.of(brief, known, work));
                    return new DividedFloor(floor, doorways, brief, layout);
                }));
        Revision<DividedFloor> revision = floors.revise();
        ids.forEach(id -> revision.set(id, divided.get(id)));
        return revision;
    }
}
