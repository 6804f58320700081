package dev.enfilade.geometry;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** A convex region, bounded or not, as the half-planes that it lies in. */
public final class ConvexRegion {
    /** A point must be this many metres inside to count, so that shapes that only touch do not meet. */
    private static final double SKIN = 1e-5;

    /** For each half-plane, the x and y of its outward unit normal, and its offset along that. */
    private final double[] planes;

    private ConvexRegion(double[] planes) {
        this.planes = planes;
    }

    /** What lies on the left of each of some lines. */
    public static ConvexRegion leftOf(List<Segment> lines) {
        double[] planes = new double[3 * lines.size()];
        for (int i = 0; i < lines.size(); i++) {
            Point outward = lines.get(i).outward();
            planes[3 * i] = outward.x();
            planes[3 * i + 1] = outward.y();
            planes[3 * i + 2] = outward.dot(lines.get(i).from());
        }
        return new ConvexRegion(planes);
    }

    /** The shifts that make one rectangle overlap another: their Minkowski difference, or no-fit polygon. */
    public static ConvexRegion collisions(OrientedRectangle moving, OrientedRectangle still) {
        boolean square =
                Math.abs(moving.ahead().cross(still.ahead()) * moving.ahead().dot(still.ahead())) < 1e-9;
        List<Point> axes = square
                ? List.of(still.ahead(), still.right())
                : List.of(still.ahead(), still.right(), moving.ahead(), moving.right());
        Point between = still.centre().minus(moving.centre());
        double[] planes = new double[6 * axes.size()];
        int at = 0;
        for (Point axis : axes) {
            double reach = moving.reach(axis.x(), axis.y()) + still.reach(axis.x(), axis.y());
            for (int sign = -1; sign <= 1; sign += 2) {
                planes[at++] = sign * axis.x();
                planes[at++] = sign * axis.y();
                planes[at++] = sign * axis.dot(between) + reach;
            }
        }
        return new ConvexRegion(planes);
    }

    private double beyond(int plane, Point point) {
        return planes[plane] * point.x() + planes[plane + 1] * point.y() - planes[plane + 2];
    }

    public boolean contains(Point point) {
        for (int plane = 0; plane < planes.length; plane += 3) {
            if (beyond(plane, point) > -SKIN) {
                return false;
            }
        }
        return true;
    }

    /** Part of a line, from one fraction of it to another. */
    public record Span(double from, double to) {}

    /** The part of a line that is inside. */
    public Optional<Span> span(Segment line) {
        double from = 0;
        double to = 1;
        for (int plane = 0; plane < planes.length; plane += 3) {
            double start = beyond(plane, line.from()) + SKIN;
            double end = beyond(plane, line.to()) + SKIN;
            if (start > 0 && end > 0) {
                return Optional.empty();
            } else if (start > 0) {
                from = Math.max(from, start / (start - end));
            } else if (end > 0) {
                to = Math.min(to, start / (start - end));
            }
        }
        return from < to ? Optional.of(new Span(from, to)) : Optional.empty();
    }

    /** The part of a convex ring that is inside; no points if there is none. */
    public List<Point> clip(List<Point> ring) {
        List<Point> left = ring;
        for (int plane = 0; plane < planes.length; plane += 3) {
            int side = plane;
            left = cut(left, corner -> beyond(side, corner));
        }
        return left.size() < 3 || Math.abs(Outline.signedArea(left)) < 1e-9 ? List.of() : left;
    }

    /** The part of a convex ring on which a linear function is not above zero. */
    static List<Point> cut(List<Point> ring, ToDoubleFunction<Point> beyond) {
        List<Point> kept = new ArrayList<>();
        for (Segment edge : Segment.round(ring)) {
            double start = beyond.applyAsDouble(edge.from());
            double end = beyond.applyAsDouble(edge.to());
            if (start <= 0) {
                kept.add(edge.from());
            }
            if (start * end < 0) {
                kept.add(edge.at(start / (start - end)));
            }
        }
        return kept;
    }
}
