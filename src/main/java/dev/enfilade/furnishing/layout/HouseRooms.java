package dev.enfilade.furnishing.layout;

import dev.enfilade.furnishing.catalogue.PlacementRule;
import dev.enfilade.furnishing.catalogue.RoomPart;
import dev.enfilade.geometry.OrientedRectangle;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.WallOpening;
import dev.enfilade.plan.parts.DoorSwing;
import dev.enfilade.text.Keyword;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The rooms of a house as they have grown, with the doors that its rules ask for.
 *
 * @param wall how many metres lie between floors that share a wall
 * @param fixtures what no new wall or door may be in the way of, with its name
 * @param faults the rules that do not hold, and the rooms that are not whole
 */
record HouseRooms(
        List<LayoutItem> items,
        List<Outline> floors,
        double wall,
        Map<OrientedRectangle, String> fixtures,
        List<Way> doors,
        List<String> faults) {
    private static final double DOOR_WALL = Door.USUAL_WIDTH + 0.1;

    /** A door keeps this many metres from the end of its wall, where it can, and leaves the rest for furniture. */
    private static final double JAMB = 0.2;

    /** The square metres that a flight takes, with the way round it. */
    private static final double STAIRS_AREA = 8;

    /** Where a door goes, and the unit vector into the room that it opens into. */
    record Way(Point at, Point into, DoorSwing.Hinge hinge) {}

    static HouseRooms of(
            List<LayoutItem> items,
            List<List<Outline>> grown,
            Outline outline,
            double wall,
            Map<OrientedRectangle, String> fixtures) {
        List<Outline> floors = new ArrayList<>();
        List<String> faults = new ArrayList<>();
        for (int i = 0; i < items.size(); i++) {
            if (grown.get(i).size() != 1) {
                faults.add("a " + items.get(i).type().name() + " in one piece");
            }
            floors.add(grown.get(i).stream()
                    .max(Comparator.comparingDouble(Outline::area))
                    .orElse(items.get(i).body().outline()));
        }
        List<Segment> walls = floors.stream()
                .flatMap(floor -> floor.edges().stream())
                .filter(edge ->
                        along(edge, outline, 0).mapToDouble(Segment::length).sum() < edge.length() - 0.05)
                .toList();
        fixtures.forEach((shape, name) -> {
            if (walls.stream().anyMatch(face -> shape.gap(OrientedRectangle.along(face, 0)) < -0.01)) {
                faults.add(wallThrough(name));
            }
        });
        HouseRooms house = new HouseRooms(items, floors, wall, fixtures, new ArrayList<>(), faults);
        IntStream.range(0, items.size()).forEach(room -> house.apply(room, outline));
        return house;
    }

    /** The fault of a new wall that runs through a fixture. */
    static String wallThrough(String fixture) {
        return "a wall clear of the " + fixture;
    }

    private void apply(int room, Outline outline) {
        LayoutItem item = items.get(room);
        String name = item.type().name();
        if (item.owner() != LayoutItem.NO_OWNER && !connect(room, item.owner())) {
            faults.add("a door to the " + name);
        }
        for (PlacementRule rule : item.placement().rules()) {
            List<Integer> others = IntStream.range(0, items.size())
                    .filter(other -> other != room && items.get(other).type().isA(rule.target()))
                    .boxed()
                    .toList();
            String target = rule.target().replace('-', ' ');
            if (rule.kind() == PlacementRule.Kind.APART
                    && others.stream()
                            .anyMatch(other ->
                                    shared(floors.get(room), floors.get(other)).isPresent())) {
                faults.add("a " + name + " apart from the " + target);
            } else if (rule.kind() == PlacementRule.Kind.TOUCHING
                    && rule.target().equals(Keyword.of(RoomPart.WALL))) {
                if (floors.get(room).edges().stream()
                                .flatMap(edge -> along(edge, outline, 0))
                                .mapToDouble(Segment::length)
                                .sum()
                        < DOOR_WALL) {
                    faults.add("a window in the " + name);
                }
            } else if (rule.kind() == PlacementRule.Kind.TOUCHING
                    && !others.contains(item.owner())
                    && others.stream().noneMatch(other -> connect(room, other))) {
                faults.add("a " + name + " next to the " + target);
            }
        }
    }

    /** Adds a door in the wall between two rooms: at its far end, unless something is in the way there. */
    private boolean connect(int room, int other) {
        Point middle = floors.get(room).centroid();
        List<Way> places =
                shared(floors.get(room), floors.get(other)).filter(face -> face.length() >= DOOR_WALL).stream()
                        .flatMap(face -> Stream.of(face.from(), face.to())
                                .sorted(Comparator.comparingDouble(end -> -end.distance(middle)))
                                .map(end -> doorAt(face, end)))
                        .toList();
        if (places.isEmpty()) {
            return false;
        }
        Optional<Way> clear =
                places.stream().filter(door -> isClear(door, floors.get(room))).findFirst();
        if (clear.isEmpty()) {
            faults.add("a clear doorway to the " + items.get(room).type().name());
        }
        doors.add(clear.orElse(places.get(0)));
        return true;
    }

    /** Hinged at the corner, the leaf opens against the wall. */
    private Way doorAt(Segment face, Point end) {
        Point seat = WallOpening.seat(face, end, Math.min(face.length() - 1e-6, Door.USUAL_WIDTH + 2 * JAMB));
        return new Way(
                seat.plus(face.outward().times(wall / 2)),
                face.outward().times(-1),
                end.equals(face.from()) ? DoorSwing.Hinge.RIGHT : DoorSwing.Hinge.LEFT);
    }

    /** Whether nothing stands on either side of a door, and its leaf can open into a floor. */
    private boolean isClear(Way door, Outline floor) {
        OrientedRectangle both =
                new OrientedRectangle(door.at, door.into, Door.USUAL_WIDTH, 2 * Door.USUAL_WIDTH + wall);
        OrientedRectangle swing = new OrientedRectangle(
                both.at(0, (Door.USUAL_WIDTH + wall) / 2), door.into, Door.USUAL_WIDTH, Door.USUAL_WIDTH);
        return fixtures.keySet().stream().allMatch(shape -> shape.gap(both) > -0.01)
                && floor.edges().stream().allMatch(edge -> swing.gap(OrientedRectangle.along(edge, 0)) > -0.01);
    }

    /** How ill it suits stairs to start at a point: 0 in a room that leads to others and has the floor to spare. */
    double unsuitedToStairs(Point foot) {
        for (int i = 0; i < items.size(); i++) {
            if (floors.get(i).contains(foot)) {
                int room = i;
                double spare =
                        floors.get(i).area() - items.get(i).body().outline().area();
                return Math.max(0, STAIRS_AREA - spare)
                        + (items.stream().anyMatch(item -> item.owner() == room) ? 0 : STAIRS_AREA);
            }
        }
        return 2 * STAIRS_AREA;
    }

    /** The longest straight wall that two outlines have in common. */
    private Optional<Segment> shared(Outline one, Outline other) {
        return one.edges().stream()
                .flatMap(edge -> along(edge, other, wall))
                .max(Comparator.comparingDouble(Segment::length));
    }

    /** The parts of an edge that run along another outline, in the edge's own direction. */
    private static Stream<Segment> along(Segment edge, Outline other, double gap) {
        return other.edges().stream()
                .flatMap(face -> edge.beside(face, gap + 0.01).stream())
                .map(part -> part.direction().dot(edge.direction()) > 0 ? part : new Segment(part.to(), part.from()));
    }

    /** How far the rooms are from plain, well-proportioned rectangles that have all grown alike. */
    double awkwardness() {
        double growth = floors.stream().mapToDouble(Outline::area).sum()
                / items.stream()
                        .mapToDouble(item -> item.body().outline().area())
                        .sum();
        double total = 0;
        for (int i = 0; i < items.size(); i++) {
            Outline floor = floors.get(i);
            Outline least = items.get(i).body().outline();
            total += 0.15 * (floor.shell().size() - 4)
                    + 4 * Math.max(0, slenderness(floor) - slenderness(least))
                    + 2 * Math.pow(Math.log(floor.area() / least.area() / growth), 2);
        }
        return total;
    }

    private static double slenderness(Outline outline) {
        return outline.perimeter() / (4 * Math.sqrt(outline.area()));
    }
}
