package dev.enfilade.space.pathways;

import dev.enfilade.geometry.DiscShortestPath;
import dev.enfilade.geometry.IndexedOutline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polylines;
import dev.enfilade.incremental.Lazy;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A connected piece of a {@link FreeSpace}, with its pathways and shortest paths, which are worked out when first
 * needed. Thread-safe.
 */
final class WalkablePatch {
    private static final int MOST_WIDTHS = 6;

    private final IndexedOutline walls;
    private final Lazy<PathwayNetwork> network;
    private final Map<Double, DiscShortestPath> paths = new ConcurrentHashMap<>();

    WalkablePatch(IndexedOutline walls) {
        this.walls = walls;
        this.network = new Lazy<>(() -> new PathwayNetwork(walls));
    }

    IndexedOutline walls() {
        return walls;
    }

    PathwayNetwork network() {
        return network.get();
    }

    DiscShortestPath paths(double radius) {
        if (paths.size() > MOST_WIDTHS) {
            paths.clear();
        }
        return paths.computeIfAbsent(radius, same -> new DiscShortestPath(walls, radius));
    }

    /** Where a disc can stand at a point, or close by and on the same side of every wall. */
    Optional<Point> standing(Point point, double radius) {
        Point inside = walls.contains(point) ? point : walls.nearestEdge(point).nearest(point);
        return walls.settle(inside, DiscShortestPath.BERTH)
                .flatMap(near -> paths(radius).fits(near)
                        ? Optional.of(near)
                        : walls.settle(near, radius).filter(spot -> walls.sees(near, spot)));
    }

    /** The walk between two points that a disc can get between. */
    List<Point> walk(Point from, Point to, RouteOptions options) {
        DiscShortestPath paths = paths(options.radius());
        List<Point> shortest = paths.walk(from, to);
        // Sampling can miss a gap that is only just wide enough, and the pathways then go a long way round.
        return options.middle()
                ? network()
                        .between(from, to, paths)
                        .filter(line -> Polylines.length(line) < 2 * Polylines.length(shortest) + 3)
                        .orElse(shortest)
                : shortest;
    }
}
