package dev.enfilade.space.analysis;

import dev.enfilade.Plans;
import dev.enfilade.Shapes;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Anchor;
import dev.enfilade.plan.AreaPin;
import dev.enfilade.plan.Delimiter;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.PropertyMap;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.parts.DelimiterType;
import dev.enfilade.plan.settings.AreaSettings;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Seeded buildings and edits: blocks, curves and holes, crowded with doors, at any angle and any distance from zero. */
public final class RandomBuildings {
    private final Random random;
    private int serial;

    public RandomBuildings(long seed) {
        random = new Random(seed);
    }

    public Plan plan() {
        List<Outline> outlines = switch (random.nextInt(4)) {
            case 0 -> grid();
            case 1 -> curved();
            case 2 -> maze();
            default -> heap();
        };
        UnaryOperator<Point> turn =
                Shapes.turn(List.of(0.0, 22.5, random.nextDouble(360)).get(random.nextInt(3)));
        Point shift = random.nextInt(4) == 0 ? new Point(480_000, 5_700_000) : Point.ORIGIN;
        Plan plan = Plan.EMPTY
                .withNorth(random.nextInt(4) == 0 ? random.nextDouble(360) : 0)
                .withAreas(settings());
        for (Outline outline : outlines) {
            plan = plan.with(Plans.room(
                    id("r"),
                    "Room " + serial,
                    outline.map(corner -> turn.apply(corner).plus(shift))));
        }
        for (int i = random.nextInt(45); i > 0; i--) {
            plan = plan.with(door(plan));
        }
        for (int i = random.nextInt(10); i > 0; i--) {
            plan = plan.with(extra(plan));
        }
        return plan;
    }

    public Plan edit(Plan plan) {
        if (plan.all(Room.class).findAny().isEmpty()) {
            return plan();
        }
        PlacedElement some = pick(plan.all(PlacedElement.class).toList());
        Room room = pick(plan.all(Room.class).toList());
        Point corner = pick(room.points());
        Point step = new Point(random.nextInt(9) - 4, random.nextInt(9) - 4).times(0.5);
        return switch (random.nextInt(10)) {
            case 0 -> plan.without(List.of(some.id()));
            case 1, 2 -> plan.with(some.moved(point -> point.plus(step)));
            case 3, 4 -> plan.with(room.moved(point -> point.equals(corner) ? point.plus(step) : point));
            case 5 -> plan.with(door(plan));
            case 6 -> plan.with(extra(plan));
            case 7 ->
                plan.with(
                        some instanceof Door door
                                ? door.withState(pick(List.of(Door.State.values())))
                                : room.withName("Renamed " + ++serial));
            case 8 ->
                plan.with(Plans.room(
                        id("r"),
                        "New " + serial,
                        Outline.of(Box.around(corner.plus(step), 1.5).corners())));
            default -> random.nextBoolean() ? plan.withAreas(settings()) : plan.withNorth(random.nextInt(360));
        };
    }

    private AreaSettings settings() {
        return new AreaSettings(
                pick(List.of(AreaSettings.Method.values())),
                pick(List.of(0.0, 0.05, 0.3)),
                pick(List.of(0.5, 1.0, 2.0)),
                pick(List.of(0.0, 6.0, 30.0)));
    }

    /** Rooms grown over the cells of a grid, so that they interlock and enclose one another. */
    private List<Outline> grid() {
        double cell = pick(List.of(1.5, 2.0, 3.0));
        int rooms = 2 + random.nextInt(5);
        int[][] owner = new int[8][8];
        for (int i = 0; i < 18; i++) {
            int x = random.nextInt(8);
            int y = random.nextInt(8);
            int room = random.nextInt(rooms);
            for (int column = x; column < Math.min(8, x + 1 + i % 4); column++) {
                Arrays.fill(owner[column], y, Math.min(8, y + 1 + i % 3), room);
            }
        }
        return IntStream.range(0, rooms)
                .mapToObj(room -> Polygons.union(IntStream.range(0, 64)
                        .filter(i -> owner[i / 8][i % 8] == room)
                        .mapToObj(i -> Outline.of(Box.around(new Point(i >> 3, i & 7).times(cell), cell / 2)
                                .corners()))
                        .toList()))
                .flatMap(List::stream)
                .toList();
    }

    /** A round hall with pillars, and a curved corridor part of the way round it. */
    private List<Outline> curved() {
        double radius = 4 + random.nextInt(8);
        int corners = 16 + random.nextInt(60);
        List<Point> circle = IntStream.range(0, corners)
                .mapToObj(i -> Point.towards(360.0 * i / corners))
                .toList();
        List<List<Point>> pillars = IntStream.range(0, random.nextInt(5))
                .mapToObj(i -> Box.around(Point.towards(90.0 * i).times(radius / 2), 0.3)
                        .corners())
                .toList();
        List<Point> arc = circle.subList(0, corners / 3 + random.nextInt(corners / 2));
        Deque<Point> corridor = new ArrayDeque<>();
        for (Point way : arc) {
            corridor.addFirst(way.times(radius));
            corridor.addLast(way.times(radius + 2.2));
        }
        return List.of(
                new Outline(circle.stream().map(way -> way.times(radius)).toList(), pillars),
                Outline.of(List.copyOf(corridor)));
    }

    /** Narrow corridors that cross, with thin walls between them. */
    private List<Outline> maze() {
        List<Outline> strips = new ArrayList<>();
        for (int i = 0; i < 9; i++) {
            double across = 1.4 * random.nextInt(10);
            double along = 1.4 * random.nextInt(8);
            double length = 3 + random.nextInt(10);
            strips.add(
                    i % 2 == 0
                            ? Outline.rectangle(along, across, along + length, across + 1.2)
                            : Outline.rectangle(across, along, across + 1.2, along + length));
        }
        return Polygons.union(strips);
    }

    /** Ragged rooms thrown over one another, some crossing themselves. */
    private List<Outline> heap() {
        List<Outline> outlines = new ArrayList<>();
        for (int i = 2 + random.nextInt(4); i > 0; i--) {
            Point centre = new Point(random.nextDouble(20), random.nextDouble(20));
            int corners = 3 + random.nextInt(16);
            outlines.add(Outline.of(IntStream.range(0, corners)
                    .mapToObj(k -> centre.plus(Point.towards(360.0 * k / corners + random.nextDouble(30))
                            .times(2 + random.nextDouble(7))))
                    .toList()));
        }
        return outlines;
    }

    private Door door(Plan plan) {
        Segment wall = pick(pick(plan.all(Room.class).toList()).outline().edges());
        Point at = wall.at(random.nextInt(8) == 0 ? 0 : random.nextDouble())
                .plus(wall.outward().times(random.nextInt(5) == 0 ? random.nextDouble(-0.2, 0.2) : 0));
        return new Door(
                id("d"), 0, "", at, 0.7 + random.nextDouble(2), pick(List.of(Door.State.OPENING, Door.State.CLOSED)));
    }

    private PlacedElement extra(Plan plan) {
        Box box = pick(plan.all(Room.class).toList()).box();
        Point at = new Point(
                box.minX() + random.nextDouble() * box.width(), box.minY() + random.nextDouble() * box.height());
        return switch (random.nextInt(7)) {
            case 0 ->
                new Delimiter(
                        id("e"),
                        0,
                        "",
                        List.of(
                                at,
                                at.plus(Point.towards(random.nextDouble(360)).times(3))),
                        pick(DelimiterType.STANDARD),
                        PropertyMap.NONE);
            case 2 -> new Anchor(id("n"), 0, "Anchor " + serial, at, 1 + random.nextInt(8));
            case 1 -> new AreaPin(id("p"), 0, "", at, random.nextBoolean());
            default -> new Landmark(id("l"), 0, "thing", at, pick(List.of(Landmark.Type.values())), "");
        };
    }

    private String id(String prefix) {
        return prefix + ++serial;
    }

    private <T> T pick(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }
}
