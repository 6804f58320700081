package dev.enfilade.people.crowd;

import static java.util.Objects.requireNonNull;

import dev.enfilade.furnishing.catalogue.Catalogue;
import dev.enfilade.furnishing.catalogue.FurnitureClass;
import dev.enfilade.furnishing.layout.RoomContents;
import dev.enfilade.geometry.OrientedRectangle;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.people.knowledge.Ontology;
import dev.enfilade.people.knowledge.RoomUse;
import dev.enfilade.people.knowledge.Suggestion;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Spot;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.usage.Activity;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.space.repair.RoomFloor;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A room as the simulation sees it, with the seats and standing spots that people can take. */
final class CrowdRoom {
    /** People stand at least this many metres apart, and this far from a door. */
    private static final double STANDING = 0.75;

    private static final double DOORWAY = 1.2;

    /** A room without seats is taken to have one on every so many square metres. */
    private static final double PER_PLACE = 3;

    private static final double CLEAR = 0.25;
    private static final int MOST_STANDING = 1500;
    private static final int MOST_APPROACHES = 8;

    final RoomUse use;
    final RoomFloor floor;
    final List<Spot.At> entrances;
    final List<PersonSpot> seats = new ArrayList<>();
    final List<PersonSpot> standing = new ArrayList<>();

    /** Where a lecturer stands, and where food is fetched. */
    final List<PersonSpot> boards = new ArrayList<>();

    final List<PersonSpot> larders = new ArrayList<>();
    final Map<Activity, GroupActivity> groups = new EnumMap<>(Activity.class);

    private final Barriers barriers;
    private final List<Outline> flights;

    CrowdRoom(RoomUse use, RoomFloor floor, BuildingProgramme programme, Barriers barriers) {
        this.use = use;
        this.floor = floor;
        this.barriers = barriers;
        Analysis analysis = programme.analysis();
        List<Stairs> stairs = analysis.plan()
                .on(floor.level(), Stairs.class)
                .filter(each -> each.box().meets(floor.box()))
                .toList();
        flights = stairs.stream()
                .filter(each -> each.flight() != null)
                .map(Stairs::footprint)
                .toList();
        List<Spot.At> ways = Stream.concat(
                        analysis.locations().building().floorNetwork().doorwaysOf(floor).stream()
                                .filter(doorway -> doorway.door().state() != Door.State.LOCKED)
                                .flatMap(doorway -> doorway.sides().stream())
                                .filter(side -> side.floorId().equals(floor.id()))
                                .map(side -> side.foot().minus(side.outward().times(0.3))),
                        stairs.stream()
                                .filter(each -> !each.access().locked())
                                .flatMap(each -> endsOn(floor.level(), each))
                                .filter(floor.walls()::contains))
                .map(point -> new Spot.At(floor.level(), point))
                .toList();
        addStanding(ways);
        entrances = ways.isEmpty()
                ? standing.stream()
                        .limit(1)
                        .map(spot -> new Spot.At(floor.level(), spot.at))
                        .toList()
                : ways.stream().limit(4).toList();
        Catalogue catalogue = Catalogue.of(analysis.plan());
        new RoomContents(analysis, floor)
                .furniture()
                .forEach(piece ->
                        add(piece, catalogue.classOf(requireNonNull(piece.furniture())), programme.ontology()));
        if (seats.isEmpty()) {
            int places =
                    (int) Math.min(standing.size(), Math.max(1, floor.walls().area() / PER_PLACE));
            for (int i = places - 1; i >= 0; i--) {
                seats.add(standing.remove(i * (standing.size() + places - 1 - i) / places));
            }
        }
    }

    /** Where one stands to get on to some stairs from a level. */
    private static Stream<Point> endsOn(int level, Stairs stairs) {
        return stairs.shape()
                .map(shape -> Stream.of(false, true)
                        .filter(atHead -> stairs.hasEndOn(level, atHead))
                        .map(atHead -> shape.wayOff(atHead).at(0.5)))
                .orElseGet(() -> Stream.of(stairs.at()));
    }

    private void addStanding(List<Spot.At> ways) {
        OrientedRectangle frame = OrientedRectangle.round(
                floor.outline().shell(),
                Collections.max(floor.outline().edges(), Comparator.comparingDouble(Segment::length))
                        .direction());
        for (Point at : frame.lattice(STANDING, MOST_STANDING)) {
            if (isClear(at) && ways.stream().allMatch(way -> way.point().distance(at) > DOORWAY)) {
                standing.add(new PersonSpot(this, at, null, () -> List.of(at)));
            }
        }
    }

    private boolean isClear(Point at) {
        return floor.walls().contains(at)
                && barriers.clearance(at) >= CLEAR
                && flights.stream().noneMatch(flight -> flight.contains(at));
    }

    private void add(Landmark piece, FurnitureClass type, Ontology ontology) {
        OrientedRectangle body = piece.body().orElseThrow();
        standing.removeIf(spot -> piece.obstacle().isPresent() && body.distance(spot.at) == 0);
        int count = piece.traits().seat() ? (int) Math.max(1, Math.min(20, type.property(FurnitureClass.SEATS))) : 0;
        for (int i = 0; i < count; i++) {
            Point at = body.share((i + 0.5) / count, 0.55);
            seats.add(new PersonSpot(this, at, piece, () -> round(body, at)));
        }
        Point before = body.at(0, (type.isA("lectern") ? -1 : 1) * (body.depth() / 2 + 0.4));
        Activity main = ontology.activitiesAt(type.id()).stream()
                .findFirst()
                .map(Suggestion::subject)
                .orElse(Activity.WORK);
        if (count == 0
                && !type.isA("table")
                && piece.traits().within() == null
                && isClear(before)
                && (main == Activity.LECTURE || main == Activity.EAT)) {
            (main == Activity.EAT ? larders : boards).add(new PersonSpot(this, before, null, () -> List.of(before)));
        }
    }

    private List<Point> round(OrientedRectangle body, Point seat) {
        return body.grown(CLEAR + 0.02).outline().edges().stream()
                .flatMap(side -> IntStream.range(0, 6).mapToObj(step -> side.at(step / 6.0)))
                .filter(point -> isClear(point) && floor.walls().sees(point, seat))
                .sorted(Comparator.comparingDouble(seat::distance))
                .limit(MOST_APPROACHES)
                .toList();
    }

    String id() {
        return use.room().id();
    }

    static int free(List<PersonSpot> spots) {
        int free = 0;
        for (PersonSpot spot : spots) {
            free += spot.isFree() ? 1 : 0;
        }
        return free;
    }
}
