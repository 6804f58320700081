package dev.enfilade.pathways;

import dev.enfilade.geometry.Clearway;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polylines;
import dev.enfilade.geometry.Walls;
import dev.enfilade.incremental.Lazy;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** A connected piece of free ground, with what has been worked out about walking on it. Thread-safe. */
final class Patch {
    private static final int MOST_WIDTHS = 6;

    private final Walls walls;
    private final Lazy<Network> network;
    private final Map<Double, Clearway> clearways = new ConcurrentHashMap<>();

    Patch(Walls walls) {
        this.walls = walls;
        this.network = new Lazy<>(() -> new Network(walls));
    }

    Walls walls() {
        return walls;
    }

    Network network() {
        return network.get();
    }

    Clearway clearway(double radius) {
        if (clearways.size() > MOST_WIDTHS) {
            clearways.clear();
        }
        return clearways.computeIfAbsent(radius, same -> new Clearway(walls, radius));
    }

    /** Where a disc can stand at a point, or close by and on the same side of every wall. */
    Optional<Point> standing(Point point, double radius) {
        Point inside = walls.contains(point) ? point : walls.nearestEdge(point).nearest(point);
        return walls.settle(inside, Clearway.BERTH)
                .flatMap(near -> clearway(radius).fits(near)
                        ? Optional.of(near)
                        : walls.settle(near, radius).filter(spot -> walls.sees(near, spot)));
    }

    /** The walk between two points that a disc can get between. */
    List<Point> walk(Point from, Point to, Manner manner) {
        Clearway clearway = clearway(manner.radius());
        List<Point> shortest = clearway.walk(from, to);
        // Sampling can miss a gap that is only just wide enough, and the pathways then go a long way round.
        return manner.middle()
                ? network()
                        .between(from, to, clearway)
                        .filter(line -> Polylines.length(line) < 2 * Polylines.length(shortest) + 3)
                        .orElse(shortest)
                : shortest;
    }
}
