package dev.enfilade.furnishing.layout;

import dev.enfilade.geometry.IndexedOutline;
import dev.enfilade.geometry.OrientedRectangle;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A room without its furniture, in the form that the layout solver needs.
 *
 * @param walls their inner faces
 * @param street the walls that a house may be entered by; only the outline of a house has any
 * @param fixed the clearances of its entrances, and whatever else is there that is not furniture
 * @param gaps the parts of its edges that are not plain wall
 * @param bearings the ways that a free-standing object can face: square to the main walls
 */
record EmptyRoom(
        IndexedOutline walls,
        List<Segment> edges,
        List<Segment> street,
        List<Entrance> entrances,
        List<PlacedFeature> fixed,
        List<WallGap> gaps,
        List<Point> corners,
        Point middle,
        List<Double> bearings) {

    /** A corner within this many metres of an open edge is a part of it. */
    private static final double OPEN_CORNER = 0.1;

    /** Where someone who has just come in stands. */
    record Entrance(OrientedRectangle threshold, String name) {}

    /** One with nothing in it, and plain walls all round. */
    static EmptyRoom plain(Outline faces, List<Segment> street, List<Entrance> entrances) {
        return of(faces, street, entrances, List.of(), List.of());
    }

    static EmptyRoom of(
            Outline faces,
            List<Segment> street,
            List<Entrance> entrances,
            List<PlacedFeature> fixed,
            List<WallGap> gaps) {
        IndexedOutline walls = new IndexedOutline(faces);
        List<Segment> edges = List.copyOf(faces.edges());
        List<Point> corners = new ArrayList<>();
        for (List<Point> ring : faces.rings()) {
            List<Segment> sides = Segment.round(ring);
            for (int i = 0; i < sides.size(); i++) {
                if (sides.get(i)
                                .direction()
                                .cross(sides.get((i + 1) % sides.size()).direction())
                        > 0.5) {
                    corners.add(sides.get(i).to());
                }
            }
        }
        // Where a wall ends at an open edge, there is no corner to stand in.
        corners.removeIf(corner ->
                gaps.stream().anyMatch(gap -> gap.open() && gap.line().distance(corner) < OPEN_CORNER));
        List<Double> bearings = bearings(edges);
        return new EmptyRoom(
                walls, edges, street, entrances, fixed, gaps, corners, middle(walls, bearings.get(0)), bearings);
    }

    boolean isHouse() {
        return !street.isEmpty();
    }

    /** The four ways that are square to most of the walls, and those of a second family if that has a fifth of their length. */
    private static List<Double> bearings(List<Segment> edges) {
        Map<Long, List<Segment>> families = edges.stream()
                .collect(Collectors.groupingBy(
                        edge -> (long) Math.floorMod(Math.round(edge.direction().bearing()), 90),
                        TreeMap::new,
                        Collectors.toList()));
        ToDoubleFunction<List<Segment>> length =
                family -> family.stream().mapToDouble(Segment::length).sum();
        List<List<Segment>> ranked = families.values().stream()
                .sorted(Comparator.comparingDouble(length).reversed())
                .toList();
        return IntStream.range(0, Math.min(2, ranked.size()))
                .filter(i -> i == 0 || length.applyAsDouble(ranked.get(i)) >= length.applyAsDouble(edges) / 5)
                .mapToObj(i -> Collections.max(ranked.get(i), Comparator.comparingDouble(Segment::length)))
                .flatMap(longest -> Stream.of(0, 90, 180, 270)
                        .map(turn -> longest.direction().bearing() + turn))
                .toList();
    }

    /** The middle of the roomiest part. */
    private static Point middle(IndexedOutline walls, double bearing) {
        Point centroid = walls.outline().centroid();
        if (walls.isConvex()) {
            return centroid;
        }
        OrientedRectangle frame = OrientedRectangle.round(walls.outline().shell(), Point.towards(bearing));
        Stream<Point> lattice =
                IntStream.range(0, 19 * 19).mapToObj(i -> frame.share((1 + i % 19) / 20.0, (1 + i / 19) / 20.0));
        return Stream.concat(Stream.of(walls.middle()), lattice)
                .max(Comparator.comparingDouble(point -> walls.clearance(point) - 0.05 * point.distance(centroid)))
                .orElseThrow();
    }
}
