package dev.enfilade.geometry;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A straight line between two points. As an edge of an {@link Outline} it has the inside on its left. */
public record Segment(Point from, Point to) {
    /** The segments of an open line. */
    public static List<Segment> along(List<Point> line) {
        List<Segment> segments = new ArrayList<>();
        for (int i = 1; i < line.size(); i++) {
            segments.add(new Segment(line.get(i - 1), line.get(i)));
        }
        return segments;
    }

    /** The segments of a ring whose first point is not repeated. */
    public static List<Segment> round(List<Point> ring) {
        List<Segment> segments = along(ring);
        if (ring.size() > 1) {
            segments.add(new Segment(ring.get(ring.size() - 1), ring.get(0)));
        }
        return segments;
    }

    public double length() {
        return from.distance(to);
    }

    public Point direction() {
        return to.minus(from).unit();
    }

    /** The unit normal on the right, which for an outline's edge points out of the shape. */
    public Point outward() {
        return from.minus(to).unit().left();
    }

    public Point at(double fraction) {
        return from.part(to, fraction);
    }

    /** How far along, from 0 to 1, this segment comes nearest to a point. */
    public double fraction(Point point) {
        double dx = to.x() - from.x();
        double dy = to.y() - from.y();
        double squared = dx * dx + dy * dy;
        if (squared == 0) {
            return 0;
        }
        double along = ((point.x() - from.x()) * dx + (point.y() - from.y()) * dy) / squared;
        return Math.max(0, Math.min(1, along));
    }

    public Point nearest(Point point) {
        return at(fraction(point));
    }

    public double distance(Point point) {
        return nearest(point).distance(point);
    }

    /** The least distance between the two; zero where they meet. */
    public double distance(Segment other) {
        return meets(other)
                ? 0
                : Math.min(
                        Math.min(distance(other.from), distance(other.to)),
                        Math.min(other.distance(from), other.distance(to)));
    }

    /** Positive where the point lies on the left: its distance from the line, times the segment's length. */
    public double side(Point point) {
        return (to.x() - from.x()) * (point.y() - from.y()) - (to.y() - from.y()) * (point.x() - from.x());
    }

    /** How far along this segment another crosses or touches it, from 0 to 1; NaN where it does neither. */
    public double crossing(Segment other) {
        double start = other.side(from);
        double end = other.side(to);
        if (start * end > 0 || start == end || side(other.from) * side(other.to) > 0) {
            return Double.NaN;
        }
        return start / (start - end);
    }

    public boolean meets(Segment other) {
        return !Double.isNaN(crossing(other));
    }

    /** The part of this segment that lies in a box. */
    public Optional<Segment> within(Box box) {
        double start = 0;
        double end = 1;
        for (Segment wall : round(box.corners())) {
            double before = wall.side(from);
            double after = wall.side(to);
            if (before < 0 && after < 0) {
                return Optional.empty();
            } else if (before < 0) {
                start = Math.max(start, before / (before - after));
            } else if (after < 0) {
                end = Math.min(end, before / (before - after));
            }
        }
        return start < end ? Optional.of(new Segment(at(start), at(end))) : Optional.empty();
    }

    /** The part of this segment that another runs beside, parallel and no further off than a gap. */
    public Optional<Segment> beside(Segment other, double gap) {
        Segment part = new Segment(nearest(other.from), nearest(other.to));
        boolean beside = part.length() > 0.02
                && Math.abs(direction().cross(other.direction())) < 0.02
                && other.distance(part.at(0.5)) <= gap;
        return beside ? Optional.of(part) : Optional.empty();
    }

    public Box box() {
        return Box.of(from, to);
    }
}
