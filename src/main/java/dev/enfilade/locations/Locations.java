package dev.enfilade.locations;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.geometry.Walls;
import dev.enfilade.incremental.Indexed;
import dev.enfilade.incremental.Lazy;
import dev.enfilade.incremental.Memo;
import dev.enfilade.incremental.Revision;
import dev.enfilade.incremental.Table;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Anchor;
import dev.enfilade.plan.AreaSettings;
import dev.enfilade.plan.Claim;
import dev.enfilade.plan.Claimant;
import dev.enfilade.plan.Delimiter;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Placed;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Spot;
import dev.enfilade.repair.Building;
import dev.enfilade.repair.DoorFitting;
import dev.enfilade.repair.Floor;
import dev.enfilade.repair.Terrain;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A plan's locations, and the terrain that they make for the game. Immutable; an update surveys again only the floors
 * that an edit touches, and outdoors only the anchors near it.
 */
public final class Locations {
    public static final Locations EMPTY = new Locations(
            Plan.EMPTY,
            Building.EMPTY,
            Indexed.empty(Anchor::box),
            Indexed.empty(Delimiter::box),
            Table.empty(),
            Map.of(),
            Building.EMPTY.terrain(),
            Set.of());

    private final Plan plan;
    private final Building building;
    private final Indexed<Anchor> anchors;
    private final Indexed<Delimiter> delimiters;
    private final Table<Indoors> indoors;

    /** By level, for those that have an anchor or a delimiter outdoors. */
    private final Map<Integer, Grounds> grounds;

    private final Terrain terrain;
    private final Set<String> revised;

    /** The enclosures among the rooms of the other levels. They are not played, so they are found only when asked for. */
    private final Map<Integer, Partition> yards = new ConcurrentHashMap<>();

    private final Lazy<LocationGraph> graph = new Lazy<>(() -> new LocationGraph(this));

    private Locations(
            Plan plan,
            Building building,
            Indexed<Anchor> anchors,
            Indexed<Delimiter> delimiters,
            Table<Indoors> indoors,
            Map<Integer, Grounds> grounds,
            Terrain terrain,
            Set<String> revised) {
        this.plan = plan;
        this.building = building;
        this.anchors = anchors;
        this.delimiters = delimiters;
        this.indoors = indoors;
        this.grounds = grounds;
        this.terrain = terrain;
        this.revised = revised;
    }

    public Plan plan() {
        return plan;
    }

    public Building building() {
        return building;
    }

    /** What the game walks: the rooms as delimiters cut them, and the outdoor locations. */
    public Terrain terrain() {
        return terrain;
    }

    /** The ids of the terrain's floors whose shape, doorways, locations or delimiters the last update changed. */
    public Set<String> revised() {
        return revised;
    }

    public LocationGraph graph() {
        return graph.get();
    }

    public List<Delimiter> delimitersNear(int level, Box box) {
        return delimiters.near(box.grown(Delimiter.THICKNESS), delimiter -> delimiter.level() == level);
    }

    /** What the terrain has for one of the building's floors. */
    public List<Floor> floorsOf(Floor floor) {
        Indoors surveyed = indoors.get(floor.id());
        return surveyed == null ? List.of(floor) : surveyed.cut().floors();
    }

    /** The building's floor that one of the terrain's, indoors, is or was cut from. */
    public Floor wholeOf(Floor piece) {
        return building.terrain()
                .floors()
                .find(piece.id())
                .orElseGet(() -> building.terrain().floorsOf(piece.room().id()).stream()
                        .filter(whole -> floorsOf(whole).contains(piece))
                        .findFirst()
                        .orElseThrow());
    }

    /** The pieces of the locations that share the room's floor which one of the terrain's is part of; none if it is one location. */
    public List<Piece> piecesIn(Floor floor) {
        Indoors surveyed = indoors.isEmpty() || floor.outdoors()
                ? null
                : indoors.get(wholeOf(floor).id());
        return surveyed == null ? List.of() : surveyed.partition().pieces();
    }

    /** The terrain's floors outdoors on a level. */
    public List<Floor> outdoorFloors(int level) {
        return grounds.getOrDefault(level, Grounds.NONE).cut().floors();
    }

    /** The pieces of the locations that reach into a box, apart from enclosures on a level with nothing else outdoors. */
    public List<Piece> piecesNear(int level, Box box) {
        return Stream.concat(
                        building.terrain().floorsNear(level, box).stream()
                                .flatMap(floor -> partition(floor).pieces().stream()),
                        grounds.getOrDefault(level, Grounds.NONE).partition().pieces().stream())
                .filter(piece -> piece.walls().box().meets(box))
                .toList();
    }

    /** Those of {@link #piecesNear} that are not simply a whole room, each with one of some colours, unlike its neighbours' where there are enough. */
    public Map<Piece, Integer> colouredNear(int level, Box box, int colours) {
        Map<Piece, Integer> coloured = new LinkedHashMap<>();
        Stream.concat(
                        indoors.values().stream().map(Indoors::partition),
                        Stream.of(grounds.getOrDefault(level, Grounds.NONE).partition()))
                .filter(partition -> partition.pieces().stream()
                        .anyMatch(piece -> piece.location().level() == level
                                && piece.walls().box().meets(box)
                                && (partition.pieces().size() > 1
                                        || piece.location().origin() != Location.Origin.ROOM)))
                .forEach(partition -> {
                    Map<String, Integer> byId = partition.colouring(colours);
                    partition.pieces().stream()
                            .filter(piece -> piece.walls().box().meets(box))
                            .forEach(piece -> coloured.put(
                                    piece, byId.getOrDefault(piece.location().id(), 0)));
                });
        return coloured;
    }

    /** The location at a point. It can be slow once for a point that only rooms enclose. */
    public Location at(int level, Point point) {
        Location found = Piece.locate(piecesNear(level, Box.around(point, Piece.ON_THE_LINE)), point);
        return found.equals(Location.VOID) && !grounds.containsKey(level) && isHemmedIn(level, point)
                ? Piece.locate(outdoors(level).pieces(), point)
                : found;
    }

    /** Whether rooms lie to all four sides, as they do from any enclosure. */
    private boolean isHemmedIn(int level, Point point) {
        return Direction.COMPASS.stream()
                .filter(way -> way.number() % 2 == 0)
                .allMatch(way -> !building.terrain()
                        .floorsNear(
                                level,
                                Box.of(
                                                point,
                                                point.plus(Point.towards(way.bearing())
                                                        .times(Claim.GREATEST_RADIUS)))
                                        .grown(DoorFitting.THICKEST_WALL))
                        .isEmpty());
    }

    /** The location of a point on one of the terrain's floors. */
    public Location at(Floor floor, Point point) {
        Location found = floor.outdoors() ? at(floor.level(), point) : Piece.locate(piecesIn(floor), point);
        return found.equals(Location.VOID) ? Location.of(floor) : found;
    }

    /** The location that a spot stands for: of a room that anchors have claimed all of, the one in its middle. */
    public Optional<Location> find(Spot spot) {
        if (spot instanceof Spot.At at) {
            return Optional.of(at(at.level(), at.point())).filter(found -> !found.equals(Location.VOID));
        }
        String id = ((Spot.In) spot).id();
        Optional<Anchor> anchor = anchors.find(id);
        Optional<Floor> floor = building.terrain().floors().find(id);
        return anchor
                .map(found -> piecesNear(found.level(), found.reach()))
                .or(() -> floor.map(found -> partition(found).pieces()))
                .stream()
                .flatMap(List::stream)
                .map(Piece::location)
                .filter(location -> location.id().equals(id))
                .findFirst()
                .or(() -> floor.map(found -> at(found, found.walls().middle())));
    }

    Partition partition(Floor floor) {
        Indoors surveyed = indoors.get(floor.id());
        return surveyed == null ? new Partition(List.of(Piece.of(floor)), List.of()) : surveyed.partition();
    }

    Partition outdoors(int level) {
        Grounds surveyed = grounds.get(level);
        return surveyed != null
                ? surveyed.partition()
                : yards.computeIfAbsent(
                        level,
                        same -> Grounds.NONE
                                .update(
                                        new Grounds.Contents(level, List.of(), List.of(), List.of()),
                                        building.terrain(),
                                        true,
                                        Work.TO_THE_END)
                                .partition());
    }

    /**
     * The locations of another plan, reusing all of these that still hold.
     *
     * @throws CancellationException if the work is called off
     */
    public Locations update(Plan next, List<Plan.Change> changes, Work work) {
        Revision<Anchor> nextAnchors = anchors.revise();
        Revision<Delimiter> nextDelimiters = delimiters.revise();
        for (Plan.Change change : changes) {
            nextAnchors.set(change.id(), Claimant.anchorOf(change.after()).orElse(null));
            nextDelimiters.set(change.id(), change.after() instanceof Delimiter delimiter ? delimiter : null);
        }
        Update update = new Update(
                next, building.update(changes, work), anchors.with(nextAnchors), delimiters.with(nextDelimiters), work);
        if (update.isPlain() && indoors.isEmpty() && grounds.isEmpty()) {
            Terrain rooms = update.rooms;
            return new Locations(
                    next,
                    update.nowBuilding,
                    update.nowAnchors,
                    update.nowDelimiters,
                    indoors,
                    grounds,
                    rooms,
                    rooms.revisedFloors());
        }
        List<Placed> edited = Stream.of(
                        nextAnchors.oldAndNew(),
                        nextDelimiters.oldAndNew(),
                        changes.stream().flatMap(change -> change.sides(Door.class)))
                .<Placed>flatMap(elements -> elements)
                .toList();
        return update.apply(edited);
    }

    private final class Update {
        private final Plan next;
        private final Building nowBuilding;
        private final Terrain rooms;
        private final Indexed<Anchor> nowAnchors;
        private final Indexed<Delimiter> nowDelimiters;
        private final Work work;
        private final Retread retread;

        Update(
                Plan next,
                Building nowBuilding,
                Indexed<Anchor> nowAnchors,
                Indexed<Delimiter> nowDelimiters,
                Work work) {
            this.next = next;
            this.nowBuilding = nowBuilding;
            this.rooms = nowBuilding.terrain();
            this.nowAnchors = nowAnchors;
            this.nowDelimiters = nowDelimiters;
            this.work = work;
            this.retread = new Retread(terrain, rooms);
        }

        boolean isPlain() {
            return nowAnchors.all().isEmpty() && nowDelimiters.all().isEmpty();
        }

        Locations apply(List<Placed> edited) {
            Set<String> floors = new LinkedHashSet<>(rooms.revisedFloors());
            edited.forEach(
                    element -> rooms.floorsNear(element.level(), element.box().grown(DoorFitting.RANGE))
                            .forEach(floor -> floors.add(floor.id())));
            if (byLocation(next) != byLocation(plan) || next.north() != plan.north()) {
                floors.addAll(indoors.keySet());
            }
            // A floor that comes or goes may take an anchor from the one beside it.
            rooms.revisedFloors()
                    .forEach(id -> Stream.of(building.terrain(), rooms)
                            .flatMap(version -> version.floors().find(id).stream())
                            .flatMap(floor -> nowAnchors.near(floor.box().grown(Piece.ON_THE_LINE)).stream())
                            .forEach(anchor -> floors.addAll(
                                    rooms.floors().keysNear(anchor.box().grown(Piece.ON_THE_LINE)))));
            Table<Indoors> nowIndoors = surveyIndoors(floors);
            Map<Integer, Grounds> nowGrounds = surveyGrounds(edited);
            Terrain walked = retread.result(
                    id -> Optional.ofNullable(nowIndoors.get(id))
                            .map(surveyed -> surveyed.cut().floors())
                            .orElse(List.of()),
                    nowDelimiters,
                    edited.stream()
                            .filter(Delimiter.class::isInstance)
                            .map(Placed::box)
                            .toList());
            Set<String> touched = new LinkedHashSet<>(walked.revisedFloors());
            floors.stream()
                    .filter(id -> indoors.containsKey(id) || nowIndoors.containsKey(id))
                    .forEach(id -> cut(id, nowIndoors, rooms).floors().forEach(floor -> touched.add(floor.id())));
            edited.stream()
                    .filter(Delimiter.class::isInstance)
                    .forEach(delimiter -> touched.addAll(
                            walked.floors().keysNear(delimiter.box().grown(Delimiter.THICKNESS))));
            return new Locations(next, nowBuilding, nowAnchors, nowDelimiters, nowIndoors, nowGrounds, walked, touched);
        }

        private static boolean byLocation(Plan of) {
            return of.areas().method() != AreaSettings.Method.ROOMS;
        }

        private Table<Indoors> surveyIndoors(Set<String> floors) {
            Map<String, Indoors> surveyed =
                    work.each(floors, id -> rooms.floors().find(id).flatMap(this::survey));
            Map<String, Optional<Indoors>> edits = new LinkedHashMap<>();
            floors.stream()
                    .filter(id -> surveyed.containsKey(id) || indoors.containsKey(id))
                    .forEach(id -> edits.put(id, Optional.ofNullable(surveyed.get(id))));
            Table<Indoors> now = indoors.with(edits);
            floors.forEach(id -> retread.replace(cut(id, indoors, building.terrain()), cut(id, now, rooms)));
            return now;
        }

        private static Cut cut(String floorId, Table<Indoors> surveyed, Terrain whole) {
            Indoors found = surveyed.get(floorId);
            return found != null
                    ? found.cut()
                    : new Cut(whole.floors().find(floorId).stream().toList(), List.of());
        }

        private Optional<Indoors> survey(Floor floor) {
            Box box = floor.box().grown(Piece.ON_THE_LINE);
            List<Anchor> own = nowAnchors.near(
                    box,
                    anchor -> anchor.level() == floor.level() && home(anchor).equals(Optional.of(floor)));
            List<Delimiter> lines = nowDelimiters.near(
                    box, delimiter -> delimiter.level() == floor.level() && enters(delimiter, floor.walls()));
            if (own.isEmpty() && lines.isEmpty()) {
                return Optional.empty();
            }
            Memo memo = Optional.ofNullable(indoors.get(floor.id()))
                    .map(old -> old.memo().next())
                    .orElseGet(Memo::new);
            List<Door> gates = gates(lines).stream()
                    .filter(gate -> floor.walls().contains(gate.at()))
                    .toList();
            return Optional.of(Indoors.of(floor, own, lines, gates, byLocation(next), next.north(), memo, work));
        }

        private Optional<Floor> home(Anchor anchor) {
            return rooms.floorAt(anchor.level(), anchor.at(), 0.001);
        }

        /** Whether a delimiter runs through a floor, and not merely along its wall or up to it. */
        private static boolean enters(Delimiter delimiter, Walls walls) {
            return delimiter.legs().stream()
                    .flatMap(leg -> walls.stretches(leg).stream())
                    .anyMatch(part -> walls.clearance(part.at(0.5)) > Delimiter.THICKNESS);
        }

        private boolean leavesTheRooms(Delimiter delimiter) {
            List<Segment> parts = delimiter.legs();
            for (Floor floor : rooms.floorsNear(delimiter.level(), delimiter.box())) {
                parts = parts.stream()
                        .flatMap(part -> floor.walls().stretches(part).stream())
                        .filter(part -> floor.walls().clearance(part.at(0.5)) < -Delimiter.THICKNESS)
                        .toList();
            }
            return !parts.isEmpty();
        }

        private List<Door> gates(List<Delimiter> lines) {
            return lines.stream()
                    .flatMap(line ->
                            nowBuilding.strayDoors(line.level(), line.box().grown(Crossings.IN_THE_FENCE)).stream()
                                    .filter(door -> line.distance(door.at()) <= Crossings.IN_THE_FENCE))
                    .distinct()
                    .toList();
        }

        private Map<Integer, Grounds> surveyGrounds(List<Placed> edited) {
            Set<Integer> rebuilt = rooms.revisedFloors().stream()
                    .flatMap(id ->
                            Stream.of(building.terrain(), rooms).flatMap(version -> version.floors().find(id).stream()))
                    .map(Floor::level)
                    .collect(Collectors.toSet());
            Set<Integer> levels = new TreeSet<>(rebuilt);
            edited.forEach(element -> levels.add(element.level()));
            Map<Integer, Grounds> now = new HashMap<>(grounds);
            for (int level : levels) {
                Grounds old = grounds.getOrDefault(level, Grounds.NONE);
                Grounds.Contents contents = contents(level);
                now.compute(
                        level,
                        (same, was) -> contents.isEmpty()
                                ? null
                                : old.update(contents, rooms, was == null || rebuilt.contains(level), work));
                retread.replace(old.cut(), now.getOrDefault(level, Grounds.NONE).cut());
            }
            return Map.copyOf(now);
        }

        private Grounds.Contents contents(int level) {
            List<Delimiter> lines = nowDelimiters.all().stream()
                    .filter(delimiter -> delimiter.level() == level && leavesTheRooms(delimiter))
                    .sorted(Comparator.comparing(Delimiter::id))
                    .toList();
            return new Grounds.Contents(
                    level,
                    nowAnchors.all().stream()
                            .filter(anchor ->
                                    anchor.level() == level && home(anchor).isEmpty())
                            .sorted(Comparator.comparing(Anchor::id))
                            .toList(),
                    lines,
                    gates(lines).stream()
                            .filter(gate -> rooms.floorAt(level, gate.at(), 0).isEmpty())
                            .toList());
        }
    }
}
