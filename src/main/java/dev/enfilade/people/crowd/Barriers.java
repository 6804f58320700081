package dev.enfilade.people.crowd;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.ConvexRegion;
import dev.enfilade.geometry.OrientedRectangle;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Delimiter;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Stairs;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.space.repair.Doorway;
import dev.enfilade.space.repair.FloorNetwork;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What people cannot walk through on one level: walls apart from their doorways, furniture, flights of stairs, and
 * delimiters that cannot be crossed.
 */
final class Barriers {
    /** Each cell of a metre lists the barriers within this many metres of it. */
    private static final double RANGE = 0.3;

    /** Steps within this many metres of an outer door belong to it. */
    private static final double DOORSTEPS = 2;

    private static final Segment[] NONE = {};

    /** Cells share slots where the level is vast, which costs only a few needless tests. */
    private static final int SLOTS = 1 << 18;

    private static final int STRIDE = 1621;

    private final Segment[][] cells = new Segment[SLOTS][];

    Barriers(Analysis analysis, int level) {
        Arrays.fill(cells, NONE);
        FloorNetwork floorNetwork = analysis.floorNetwork();
        Predicate<Doorway> open = doorway -> doorway.border() == null
                && doorway.door().level() == level
                && doorway.door().state() != Door.State.LOCKED;
        Stream.concat(
                        analysis.locations().building().floorNetwork().floorsNear(level, Box.EVERYWHERE).stream()
                                .flatMap(floor -> floor.outline().edges().stream()),
                        analysis.plan()
                                .on(level, Delimiter.class)
                                .filter(line -> !line.type().traversable())
                                .flatMap(line -> line.legs().stream()))
                .forEach(wall -> pierced(
                                wall, floorNetwork.doorways().near(wall.box().grown(RANGE), open))
                        .forEach(this::add));
        for (Doorway doorway : floorNetwork.doorways().near(Box.EVERYWHERE, open)) {
            Doorway.Side far = doorway.far();
            if (far != null && far.foot().distance(doorway.near().foot()) > 0.01) {
                Segment one = doorway.near().span(doorway.door().width());
                Segment other = far.span(doorway.door().width());
                add(new Segment(one.from(), other.to()));
                add(new Segment(one.to(), other.from()));
            }
        }
        analysis.plan()
                .on(level, Landmark.class)
                .flatMap(piece -> piece.obstacle().stream())
                .forEach(shape -> shape.edges().forEach(this::add));
        analysis.plan()
                .on(level, Stairs.class)
                .filter(stairs -> !areDoorsteps(stairs, floorNetwork))
                .flatMap(stairs -> analysis.pathways().obstacleOf(stairs, level).stream())
                .forEach(shape -> shape.edges().forEach(this::add));
    }

    /** People come and go by an outer door without a route, so they simply walk over any steps or ramp that it has. */
    private static boolean areDoorsteps(Stairs stairs, FloorNetwork floorNetwork) {
        return stairs.withinLevel()
                && floorNetwork
                        .doorways()
                        .near(
                                stairs.box().grown(DOORSTEPS),
                                doorway -> doorway.border() == null
                                        && doorway.door().level() == stairs.level())
                        .stream()
                        .filter(doorway -> doorway.sides().stream()
                                        .filter(side -> !floorNetwork
                                                .floors()
                                                .get(side.floorId())
                                                .outdoors())
                                        .count()
                                == 1)
                        .anyMatch(doorway -> stairs.footprint().distance(doorway.at()) <= DOORSTEPS);
    }

    private static List<Segment> pierced(Segment wall, List<Doorway> doorways) {
        List<ConvexRegion.Span> gaps = new ArrayList<>(List.of(new ConvexRegion.Span(1, 1)));
        for (Doorway doorway : doorways) {
            // An imported plan may have a sliver of a third room within the wall that a door goes through.
            double thickness = doorway.sides()
                    .get(doorway.sides().size() - 1)
                    .foot()
                    .distance(doorway.near().foot());
            ConvexRegion.leftOf(new OrientedRectangle(
                                    doorway.at(),
                                    doorway.near().outward(),
                                    doorway.door().width() - 0.01,
                                    Math.max(0.002, thickness))
                            .outline()
                            .edges())
                    .span(wall)
                    .ifPresent(gaps::add);
            for (Doorway.Side side : doorway.sides()) {
                if (Math.abs(wall.outward().dot(side.outward())) > 0.7) {
                    ConvexRegion.leftOf(new OrientedRectangle(
                                            side.foot(),
                                            side.outward(),
                                            doorway.door().width(),
                                            RANGE)
                                    .outline()
                                    .edges())
                            .span(wall)
                            .ifPresent(gaps::add);
                }
            }
        }
        gaps.sort(Comparator.comparingDouble(ConvexRegion.Span::from));
        List<Segment> left = new ArrayList<>();
        double from = 0;
        for (ConvexRegion.Span gap : gaps) {
            if (gap.from() > from) {
                left.add(new Segment(wall.at(from), wall.at(gap.from())));
            }
            from = Math.max(from, gap.to());
        }
        return left;
    }

    private void add(Segment barrier) {
        int steps = (int) Math.ceil(barrier.length()) + 1;
        Set<Integer> keys = new HashSet<>();
        for (int step = 0; step < steps; step++) {
            Box box = Box.of(barrier.at((double) step / steps), barrier.at((step + 1.0) / steps))
                    .grown(RANGE);
            for (double x = Math.floor(box.minX()); x <= box.maxX(); x++) {
                for (double y = Math.floor(box.minY()); y <= box.maxY(); y++) {
                    keys.add(key(x, y));
                }
            }
        }
        for (int key : keys) {
            Segment[] old = cells[key];
            Segment[] more = Arrays.copyOf(old, old.length + 1);
            more[old.length] = barrier;
            cells[key] = more;
        }
    }

    private static int key(double x, double y) {
        return (int) (((long) Math.floor(x) + STRIDE * (long) Math.floor(y)) & (SLOTS - 1));
    }

    /** Whether the boxes of a barrier and a line come within a margin, which is far quicker to tell than their distance. */
    private static boolean mayBeNear(Segment barrier, Point from, Point to, double margin) {
        return overlap(barrier.from().x(), barrier.to().x(), from.x(), to.x(), margin)
                && overlap(barrier.from().y(), barrier.to().y(), from.y(), to.y(), margin);
    }

    private static boolean overlap(double a, double b, double c, double d, double margin) {
        return (a < b ? a : b) - margin <= (c < d ? d : c) && (c < d ? c : d) - margin <= (a < b ? b : a);
    }

    private Segment[] near(Point point) {
        return cells[key(point.x(), point.y())];
    }

    /** Whether a line keeps a margin, of no more than 0.2 m, from every barrier. */
    boolean allow(Point from, Point to, double margin) {
        Segment line = new Segment(from, to);
        int steps = (int) Math.ceil(line.length() / (2 * (RANGE - margin)));
        Segment[] last = NONE;
        for (int step = 0; step <= steps; step++) {
            Segment[] here = near(steps == 0 ? from : line.at((double) step / steps));
            for (int i = 0; here != last && i < here.length; i++) {
                if (mayBeNear(here[i], from, to, margin)
                        && (margin == 0 ? here[i].meets(line) : here[i].distance(line) < margin)) {
                    return false;
                }
            }
            last = here;
        }
        return true;
    }

    /** The distance to the nearest barrier, up to {@link #RANGE}. */
    double clearance(Point point) {
        double least = RANGE;
        for (Segment barrier : near(point)) {
            least = Math.min(least, barrier.distance(point));
        }
        return least;
    }

    /** Where a step ends: it slides along what it meets, and is not taken at all if it would pass through. */
    Point slide(Point from, Point wanted, double radius) {
        Segment[] near = near(wanted);
        Point to = wanted;
        for (Segment barrier : near) {
            if (!mayBeNear(barrier, to, to, radius)) {
                continue;
            }
            Point nearest = barrier.nearest(to);
            double distance = nearest.distance(to);
            if (distance < radius && distance > 0) {
                to = nearest.part(to, radius / distance);
            }
        }
        Segment step = new Segment(from, to);
        for (Segment barrier : near) {
            if (mayBeNear(barrier, from, to, radius)
                    && barrier.distance(step) < Math.min(0.75 * radius, 0.99 * barrier.distance(from))) {
                return from;
            }
        }
        return to;
    }
}
