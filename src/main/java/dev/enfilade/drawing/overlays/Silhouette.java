package dev.enfilade.drawing.overlays;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.BoxIndex;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** How far some lines reach in one direction, at each position across it. It tells what can be seen from that side of a building. */
final class Silhouette {
    /** What is no more than this many metres behind the foremost line is in view. */
    static final double IN_VIEW = 0.1;

    private final BoxIndex<Segment> lines;
    private final Point outward;

    /** Positions and depths are those of a {@link DimensionChain} with the same outward vector. */
    Silhouette(Stream<Segment> lines, Point outward) {
        this.outward = outward;
        UnaryOperator<Point> inFrame = point -> new Point(outward.cross(point), outward.dot(point));
        this.lines = new BoxIndex<>(
                lines.map(line -> new Segment(inFrame.apply(line.from()), inFrame.apply(line.to())))
                        .toList(),
                Segment::box);
    }

    /** The greatest depth within some metres of a position; negative infinity if there is nothing there. */
    double depthAt(double position, double within) {
        Box strip = new Box(position - within, Box.EVERYWHERE.minY(), position + within, Box.EVERYWHERE.maxY());
        double depth = Double.NEGATIVE_INFINITY;
        for (Segment line : lines.near(strip)) {
            depth = Math.max(depth, Math.max(depthOf(line, strip.minX()), depthOf(line, strip.maxX())));
        }
        return depth;
    }

    boolean hides(double position, double depth) {
        return depthAt(position, 0) > depth + IN_VIEW;
    }

    boolean shows(Point point) {
        return !hides(outward.cross(point), outward.dot(point));
    }

    private static double depthOf(Segment line, double position) {
        double run = line.to().x() - line.from().x();
        return Math.abs(run) < 1e-9
                ? Math.max(line.from().y(), line.to().y())
                : line.at(Math.max(0, Math.min(1, (position - line.from().x()) / run)))
                        .y();
    }
}
