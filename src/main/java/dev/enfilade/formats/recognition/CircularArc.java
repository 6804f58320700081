package dev.enfilade.formats.recognition;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.BoxIndex;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polylines;
import dev.enfilade.geometry.Segment;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A part of a line that follows a circle. */
public record CircularArc(Point centre, List<Point> points) {
    /** The most that an arc turns at one corner, in radians. */
    private static final double SHARPEST = Math.toRadians(32);

    /** The arcs along a line, of any size, that turn no further than a door does. */
    public static List<CircularArc> swingsAlong(List<Point> line) {
        List<CircularArc> arcs = new ArrayList<>();
        int start = 0;
        for (int end = 1; end < line.size(); end++) {
            if (end + 1 == line.size() || !goesOn(line, start, end)) {
                through(line.subList(start, end + 1))
                        .filter(arc -> arc.degrees() >= 8 && arc.degrees() <= 120)
                        .ifPresent(arcs::add);
                start = end;
            }
        }
        return arcs;
    }

    private static double turnAt(List<Point> line, int corner) {
        Point in = line.get(corner).minus(line.get(corner - 1));
        Point out = line.get(corner + 1).minus(line.get(corner));
        return Math.atan2(in.cross(out), in.dot(out));
    }

    private static boolean goesOn(List<Point> line, int start, int corner) {
        double turn = turnAt(line, corner);
        double ratio = line.get(corner).distance(line.get(corner + 1))
                / line.get(corner).distance(line.get(corner - 1));
        return Math.abs(turn) > 0.004
                && Math.abs(turn) < SHARPEST
                && ratio > 0.3
                && ratio < 3.3
                && (corner == start + 1 || turn * turnAt(line, corner - 1) > 0);
    }

    private static Optional<CircularArc> through(List<Point> points) {
        if (points.size() < 3 || (points.size() == 3 && Math.abs(turnAt(points, 1)) > SHARPEST / 4)) {
            return Optional.empty();
        }
        Point first = points.get(0);
        Point middle = points.get(points.size() / 2).minus(first);
        Point last = points.get(points.size() - 1).minus(first);
        double twice = 2 * middle.cross(last);
        if (twice == 0) {
            return Optional.empty();
        }
        Point centre = first.plus(middle.left()
                .times(last.dot(last))
                .minus(last.left().times(middle.dot(middle)))
                .times(1 / twice));
        double radius = centre.distance(first);
        return Optional.of(new CircularArc(centre, points))
                .filter(arc ->
                        points.stream().allMatch(point -> Math.abs(point.distance(centre) - radius) < 0.04 * radius));
    }

    public double radius() {
        return centre.distance(first());
    }

    double degrees() {
        return Math.toDegrees(Polylines.length(points) / radius());
    }

    Point first() {
        return points.get(0);
    }

    Point last() {
        return points.get(points.size() - 1);
    }

    /** Whether a line runs on smoothly from each of its ends. */
    public boolean roundsACorner(BoxIndex<Segment> lines) {
        double slack = 0.01 * radius();
        return Stream.of(first(), last())
                .allMatch(end -> lines.near(Box.around(end, slack)).stream()
                        .anyMatch(line -> line.distance(end) < slack
                                && line.length() > radius() / 2
                                && Math.abs(line.direction()
                                                .dot(end.minus(centre).unit()))
                                        < 0.05));
    }

    /** Whether a leaf or a jamb ends at its centre. */
    public boolean hasHinge(BoxIndex<Segment> lines) {
        double slack = 0.2 * radius();
        return lines.near(Box.around(centre, slack)).stream()
                .anyMatch(
                        line -> Math.min(line.from().distance(centre), line.to().distance(centre)) < slack);
    }
}
