package dev.enfilade.locations;

import dev.enfilade.Plans;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Anchor;
import dev.enfilade.plan.Delimiter;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.PropertyMap;
import dev.enfilade.plan.parts.DelimiterType;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Seeded fields: fences that cross, bend and enclose, a few huts, and anchors in every awkward arrangement. */
final class RandomOutdoors {
    static final double SIDE = 40;

    private final Random random;
    private final boolean snapped;
    private int serial;

    RandomOutdoors(long seed) {
        random = new Random(seed);
        snapped = random.nextBoolean();
    }

    Plan plan() {
        List<Element> elements = new ArrayList<>();
        for (int i = random.nextInt(6); i > 0; i--) {
            elements.add(delimiter());
        }
        for (int i = random.nextInt(3); i > 0; i--) {
            Point corner = point();
            elements.add(Plans.room(
                    "r" + ++serial,
                    "Hut " + serial,
                    14 * i,
                    corner.y(),
                    14 * i + 4 + random.nextInt(7),
                    corner.y() + 4 + random.nextInt(9)));
        }
        double radius = 4 + random.nextInt(12);
        List<Point> spots = switch (random.nextInt(4)) {
            case 0 ->
                IntStream.range(0, 16)
                        .mapToObj(i -> new Point(8 + 8 * (i & 3), 8 + 8 * (i >> 2)))
                        .toList();
            case 1 ->
                IntStream.range(0, 12)
                        .mapToObj(i ->
                                new Point(20, 20).plus(Point.towards(30.0 * i).times(10)))
                        .toList();
            default -> Stream.generate(this::point).limit(1 + random.nextInt(8)).toList();
        };
        boolean even = random.nextBoolean();
        spots.forEach(spot -> elements.add(anchor(spot, even ? radius : 2 + random.nextInt(20))));
        if (random.nextInt(3) == 0) {
            elements.add(anchor(spots.get(0), random.nextBoolean() ? radius : radius + 3));
        }
        return Plan.EMPTY.withAll(elements);
    }

    /** The plan with anchors on each delimiter: at its end, and half way along its first leg. */
    Plan withAnchorsOnDelimiters(Plan plan) {
        return plan.withAll(plan.all(Delimiter.class)
                .flatMap(line -> Stream.of(
                        anchor(line.points().get(0), 6),
                        anchor(line.legs().get(0).at(0.5), 6)))
                .toList());
    }

    Plan edit(Plan plan) {
        List<PlacedElement> all = plan.all(PlacedElement.class).toList();
        PlacedElement some = all.isEmpty() ? delimiter() : all.get(random.nextInt(all.size()));
        Point step = new Point(random.nextInt(9) - 4, random.nextInt(9) - 4);
        return switch (random.nextInt(8)) {
            case 0 -> plan.without(List.of(some.id()));
            case 1 -> plan.with(delimiter());
            case 2 -> plan.with(anchor(point(), 2 + random.nextInt(12)));
            case 3 ->
                plan.with(new Door(
                        "d" + ++serial,
                        0,
                        "",
                        some.points()
                                .get(0)
                                .part(some.points().get(some.points().size() > 1 ? 1 : 0), 0.5),
                        0.9,
                        Door.State.OPENING));
            case 4 -> plan.with(Plans.thing("l" + ++serial, "stone", point().x(), point().y()));
            default -> plan.with(some.moved(point -> point.plus(step)));
        };
    }

    private Anchor anchor(Point at, double radius) {
        return Plans.anchor("n" + ++serial, "Place " + serial, at.x(), at.y(), radius);
    }

    private Delimiter delimiter() {
        Point start = point();
        List<Point> line = switch (random.nextInt(4)) {
            case 0 ->
                IntStream.rangeClosed(0, 4)
                        .mapToObj(i -> Box.around(start, 4).corners().get(i % 4))
                        .toList();
            case 1 ->
                IntStream.range(0, 9)
                        .mapToObj(i -> start.plus(Point.towards(25.0 * i).times(5)))
                        .toList();
            default ->
                Stream.iterate(
                                start,
                                last -> last.plus(
                                                snapped
                                                        ? Point.towards(90.0 * random.nextInt(4))
                                                                .times(4 + 4 * random.nextInt(3))
                                                        : Point.towards(random.nextDouble(360))
                                                                .times(3 + random.nextDouble(12)))
                                        .rounded())
                        .limit(2 + random.nextInt(3))
                        .toList();
        };
        return new Delimiter(
                "e" + ++serial,
                0,
                "",
                line,
                DelimiterType.STANDARD.get(random.nextInt(DelimiterType.STANDARD.size())),
                PropertyMap.NONE);
    }

    Point point() {
        return snapped
                ? new Point(2 * random.nextInt(20) + 1, 2 * random.nextInt(20) + 1)
                : new Point(random.nextDouble(SIDE), random.nextDouble(SIDE));
    }
}
