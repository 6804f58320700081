package dev.enfilade.geometry;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/**
 * Moves each edge of an outline inwards by a distance of its own, keeping it parallel to itself. Corners go where the moved
 * edges meet. Two edges that are nearly in line and move by different amounts get a step between them.
 */
public final class EdgeOffset {
    /** Edges whose directions have a smaller sine than this between them would meet too far off. */
    private static final double NEARLY_IN_LINE = 0.3;

    private EdgeOffset() {}

    /**
     * The moved outline; empty if nothing is left of it. Where an edge is too short to survive, the largest valid piece is kept.
     *
     * @param outline oriented
     * @param distance for each edge; negative to move it outwards
     */
    public static Optional<Outline> inwards(Outline outline, ToDoubleFunction<Segment> distance) {
        Outline moved = Outline.ofRings(
                outline.rings().stream().map(ring -> moved(ring, distance)).toList());
        if (Outline.signedArea(moved.shell()) <= 0) {
            return Optional.empty();
        }
        return Polygons.isValid(moved)
                ? Optional.of(moved)
                : Polygons.valid(moved).stream()
                        .max(Comparator.comparingDouble(Outline::area))
                        .map(piece -> piece.map(Point::rounded));
    }

    private static List<Point> moved(List<Point> ring, ToDoubleFunction<Segment> distance) {
        List<Segment> edges = Segment.round(ring);
        double[] distances = edges.stream().mapToDouble(distance).toArray();
        List<Point> points = new ArrayList<>();
        for (int i = 0; i < edges.size(); i++) {
            int before = Math.floorMod(i - 1, edges.size());
            points.addAll(corner(edges.get(before), distances[before], edges.get(i), distances[i]));
        }
        return points;
    }

    private static List<Point> corner(Segment in, double inBy, Segment out, double outBy) {
        Point at = out.from();
        if (inBy == 0 && outBy == 0) {
            return List.of(at);
        }
        Point end = at.minus(in.outward().times(inBy));
        Point start = at.minus(out.outward().times(outBy));
        double sine = in.direction().cross(out.direction());
        boolean onward = in.direction().dot(out.direction()) > 0;
        if (Math.abs(sine) < 1e-6 && end.distance(start) < CornerChain.SAME) {
            return List.of(end.rounded());
        }
        boolean step = Math.abs(sine) < 1e-6
                || (onward && Math.abs(sine) < NEARLY_IN_LINE && Math.abs(inBy - outBy) > CornerChain.SAME);
        return step
                ? List.of(end.rounded(), start.rounded())
                : List.of(end.plus(in.direction().times(start.minus(end).cross(out.direction()) / sine))
                        .rounded());
    }
}
