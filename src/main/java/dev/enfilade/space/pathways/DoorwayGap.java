package dev.enfilade.space.pathways;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.DiscShortestPath;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.geometry.SegmentIndex;
import dev.enfilade.space.repair.Doorway;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * The gap that is free in a doorway: as wide as the door, or as the free wall on either side of it, whichever is least.
 * A position across it is given in metres to the left of the doorway's near foot.
 *
 * @param clutter the edges of any furniture that may reach into it
 */
record DoorwayGap(Doorway doorway, Mouth near, Mouth far, double right, double left, List<Segment> clutter) {
    /** A wide opening is tried at no more than this many places. */
    private static final int MOST_LANES = 9;

    /** The cosine of the greatest bend that a door follows. It stops at a sharper corner. */
    private static final double SAME_WALL = 0.96;

    private static final double LANE_SPACING = 0.6;

    /** A straight way through, between points at which a disc stands clear of the wall on each side. */
    record Lane(Point near, Point far) {}

    /** The unbroken run of one patch's edges that a doorway opens. */
    record Mouth(WalkablePatch patch, List<Segment> run) {}

    /** A point on one side of a doorway that has free floor before it, and the patch of that floor. */
    record Sill(Doorway.Side side, WalkablePatch patch) {}

    /** Empty where furniture or a delimiter stands right in the doorway. */
    static Optional<DoorwayGap> of(Doorway doorway, Sill nearSill, Sill farSill, List<Segment> clutter) {
        double half = doorway.door().width() / 2;
        Mouth near = mouth(nearSill.patch, nearSill.side, half);
        Mouth far = mouth(farSill.patch, farSill.side, half);
        // The far face of the wall may slant.
        double left = half * Math.abs(farSill.side.outward().dot(doorway.near().outward()));
        double right = -left;
        for (Mouth mouth : List.of(near, far)) {
            DoubleSummaryStatistics across = mouth.run.stream()
                    .flatMap(edge -> Stream.of(edge.from(), edge.to()))
                    .mapToDouble(point -> across(doorway, point))
                    .summaryStatistics();
            right = Math.max(right, across.getMin());
            left = Math.min(left, across.getMax());
        }
        return left - right > 2 * DiscShortestPath.BERTH
                ? Optional.of(new DoorwayGap(doorway, near, far, right, left, clutter))
                : Optional.empty();
    }

    private static Mouth mouth(WalkablePatch patch, Doorway.Side side, double half) {
        Point foot = side.foot();
        List<Segment> facing = patch.walls().edgesWithin(half + 0.1, foot).stream()
                .filter(edge -> edge.outward().dot(side.outward()) > SAME_WALL)
                .toList();
        Deque<Segment> run = new ArrayDeque<>();
        facing.stream()
                .min(Comparator.comparingDouble(edge -> edge.distance(foot)))
                .filter(edge -> edge.distance(foot) < 0.05)
                .ifPresent(run::add);
        for (int before = 0; before < run.size(); ) {
            before = run.size();
            for (Segment edge : facing) {
                if (edge.from().equals(run.getLast().to())) {
                    run.addLast(edge);
                } else if (edge.to().equals(run.getFirst().from())) {
                    run.addFirst(edge);
                }
            }
        }
        return new Mouth(patch, List.copyOf(run));
    }

    private static double across(Doorway doorway, Point point) {
        return doorway.near().outward().cross(point.minus(doorway.near().foot()));
    }

    double width() {
        return left - right;
    }

    /** How far along an edge it is at a place across the gap; outside 0 to 1 if the edge does not reach there. */
    private double fraction(Segment edge, double place) {
        double start = across(doorway, edge.from());
        return (place - start) / (across(doorway, edge.to()) - start);
    }

    private Point on(Mouth mouth, double place) {
        Segment edge =
                Collections.min(mouth.run, Comparator.comparingDouble(each -> Math.abs(fraction(each, place) - 0.5)));
        return edge.at(fraction(edge, place));
    }

    /** The walls of some patches with some gaps opened in them, and those gaps' jambs. */
    static SegmentIndex solids(List<Segment> walls, List<DoorwayGap> gaps) {
        List<Segment> solids = new ArrayList<>();
        Map<Segment, List<DoorwayGap>> pierced = new HashMap<>();
        for (DoorwayGap gap : gaps) {
            Stream.of(gap.near, gap.far)
                    .flatMap(mouth -> mouth.run.stream())
                    .forEach(edge -> pierced.computeIfAbsent(edge, key -> new ArrayList<>())
                            .add(gap));
        }
        for (Segment wall : walls) {
            List<Segment> parts = List.of(wall);
            for (DoorwayGap gap : pierced.getOrDefault(wall, List.of())) {
                parts = parts.stream().flatMap(gap::beside).toList();
            }
            solids.addAll(parts);
        }
        gaps.forEach(gap -> DoubleStream.of(gap.right, gap.left)
                .forEach(place -> solids.add(new Segment(gap.on(gap.near, place), gap.on(gap.far, place)))));
        gaps.forEach(gap -> solids.addAll(gap.clutter));
        return new SegmentIndex(solids);
    }

    private Stream<Segment> beside(Segment wall) {
        double first = Math.min(fraction(wall, right), fraction(wall, left));
        double last = Math.max(fraction(wall, right), fraction(wall, left));
        return Stream.concat(
                first > 1e-9 ? Stream.of(new Segment(wall.from(), wall.at(Math.min(1, first)))) : Stream.empty(),
                last < 1 - 1e-9 ? Stream.of(new Segment(wall.at(Math.max(0, last)), wall.to())) : Stream.empty());
    }

    /** The lanes that a disc can take, the middlemost first; none if it is too wide. */
    List<Lane> lanes(double radius) {
        double berth = Math.max(radius, DiscShortestPath.BERTH);
        if (width() < 2 * DiscShortestPath.margin(radius)) {
            return List.of();
        }
        double play = Math.max(0, width() / 2 - berth);
        int each = play < 0.01 ? 0 : (int) Math.min(MOST_LANES >> 1, Math.ceil(play / LANE_SPACING));
        Box around = doorway.box().grown(4 * berth + 0.1);
        SegmentIndex solids = solids(
                Stream.of(near, far)
                        .flatMap(mouth -> mouth.patch.walls().edgesNear(around).stream())
                        .toList(),
                List.of(this));
        Point outward = doorway.near().outward();
        List<Lane> lanes = new ArrayList<>();
        for (int i = 0; i <= 2 * each; i++) {
            double place = (right + left) / 2 + (i == 0 ? 0 : play * ((i + 1) >> 1) / each * (i % 2 == 0 ? 1 : -1));
            landing(near, place, outward.times(-berth), radius)
                    .flatMap(from ->
                            landing(far, place, outward.times(berth), radius).map(to -> new Lane(from, to)))
                    .filter(lane ->
                            solids.areClearOf(new Segment(lane.near, lane.far), DiscShortestPath.margin(radius)))
                    .ifPresent(lanes::add);
        }
        return lanes;
    }

    /** A wall that slants or curves needs more than a radius of depth. */
    private Optional<Point> landing(Mouth mouth, double place, Point inward, double radius) {
        Point sill = on(mouth, place);
        return DoubleStream.of(1, 1.05, 1.2, 1.5, 2, 3.5)
                .mapToObj(depth -> sill.plus(inward.times(depth)))
                .filter(mouth.patch.paths(radius)::fits)
                .findFirst();
    }
}
