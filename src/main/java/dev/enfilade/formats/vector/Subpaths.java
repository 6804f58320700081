package dev.enfilade.formats.vector;

import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.geometry.Polylines;
import dev.enfilade.geometry.Segment;
import java.awt.Shape;
import java.awt.geom.Area;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes lines and outlines of the paths that PDF and SVG paint. */
final class Subpaths {
    /** In degrees: the most that a curve turns from one of its straight pieces to the next. */
    private static final double TURN = 7.5;

    /** A cusp turns sharply however finely it is cut. */
    private static final int MOST_PIECES = 96;

    /** A fill of more rings is read by how they nest, since working out how they cross takes quadratic time. */
    private static final int MOST_CROSSING_RINGS = 300;

    /** One unbroken line of a path. A closed one ends on its first point. */
    record Subpath(List<Point> points, boolean curved) {}

    private Subpaths() {}

    /** The lines of a path, without any that has no length or is not finite. No curve is cut into pieces shorter than a grain. */
    static List<Subpath> of(Shape path, double grain) {
        List<Subpath> all = new ArrayList<>();
        List<Point> points = new ArrayList<>();
        boolean curved = false;
        double[] numbers = new double[6];
        for (PathIterator steps = path.getPathIterator(null); !steps.isDone(); steps.next()) {
            int step = steps.currentSegment(numbers);
            Point first = new Point(numbers[0], numbers[1]);
            Point second = new Point(numbers[2], numbers[3]);
            Point last = points.isEmpty() ? first : points.get(points.size() - 1);
            switch (step) {
                case PathIterator.SEG_LINETO -> append(points, first);
                case PathIterator.SEG_QUADTO ->
                    curved |= appendCurve(
                            points,
                            List.of(last, last.part(first, 2 / 3.0), second.part(first, 2 / 3.0), second),
                            grain);
                case PathIterator.SEG_CUBICTO ->
                    curved |=
                            appendCurve(points, List.of(last, first, second, new Point(numbers[4], numbers[5])), grain);
                default -> {
                    Point next = step == PathIterator.SEG_CLOSE && !points.isEmpty() ? points.get(0) : first;
                    if (step == PathIterator.SEG_CLOSE) {
                        append(points, next);
                    }
                    all.add(new Subpath(points, curved));
                    points = new ArrayList<>(List.of(next));
                    curved = false;
                }
            }
        }
        all.add(new Subpath(points, curved));
        all.removeIf(line -> line.points.size() < 2 || !line.points.stream().allMatch(point -> point.length() < 1e12));
        return all;
    }

    /** Whether a pattern of dashes leaves gaps. */
    static boolean hasGaps(float @Nullable [] dashes) {
        return dashes != null
                && IntStream.range(0, dashes.length)
                        .anyMatch(i -> dashes[i] > 0 && (i % 2 == 1 || dashes.length % 2 == 1));
    }

    private static void append(List<Point> points, Point next) {
        if (points.isEmpty() || !points.get(points.size() - 1).equals(next)) {
            points.add(next);
        }
    }

    /** Appends a cubic Bézier curve, and says whether it bends. */
    private static boolean appendCurve(List<Point> points, List<Point> controls, double grain) {
        int most = (int) Math.max(1, Math.min(MOST_PIECES, Polylines.length(controls) / grain));
        int count = Math.max(1, Math.min(most, (int) Math.ceil(turns(controls).sum() / TURN - 1e-3)));
        List<Point> pieces = pieces(controls, count);
        while (count < most && turns(pieces).anyMatch(turn -> turn > TURN)) {
            count += 1 + count / 16;
            pieces = pieces(controls, count);
        }
        pieces.forEach(point -> append(points, point));
        return count > 1;
    }

    private static List<Point> pieces(List<Point> controls, int count) {
        List<Point> points = new ArrayList<>(List.of(controls.get(0)));
        for (int i = 1; i < count; i++) {
            double t = (double) i / count;
            Point middle = controls.get(1).part(controls.get(2), t);
            points.add(controls.get(0)
                    .part(controls.get(1), t)
                    .part(middle, t)
                    .part(middle.part(controls.get(2).part(controls.get(3), t), t), t));
        }
        points.add(controls.get(3));
        return points;
    }

    private static DoubleStream turns(List<Point> line) {
        List<Point> legs = Segment.along(line).stream()
                .filter(leg -> leg.length() > 0)
                .map(Segment::direction)
                .toList();
        return IntStream.range(1, legs.size())
                .mapToDouble(i -> Math.toDegrees(Math.abs(Math.atan2(
                        legs.get(i - 1).cross(legs.get(i)), legs.get(i - 1).dot(legs.get(i))))));
    }

    /** The valid shapes that some lines fill by one of {@link Path2D}'s winding rules. They may overlap. */
    static List<Outline> filled(List<Subpath> lines, int rule) {
        List<List<Point>> rings = rings(lines);
        boolean oneWay = rings.stream()
                        .map(ring -> Outline.signedArea(ring) > 0)
                        .distinct()
                        .count()
                < 2;
        List<Outline> shapes = rings.size() == 1 || (oneWay && rule == Path2D.WIND_NON_ZERO)
                ? rings.stream().map(Outline::of).toList()
                : Outline.evenOdd(rings.size() > MOST_CROSSING_RINGS ? rings : uncrossed(rings, rule));
        return shapes.stream()
                .flatMap(shape -> shape.isConvex() ? Stream.of(shape.oriented()) : Polygons.valid(shape).stream())
                .toList();
    }

    private static List<List<Point>> rings(List<Subpath> lines) {
        return lines.stream()
                .map(Subpath::points)
                .map(line -> line.get(0).equals(line.get(line.size() - 1)) ? line.subList(1, line.size()) : line)
                .filter(ring -> ring.size() >= 3)
                .toList();
    }

    private static List<List<Point>> uncrossed(List<List<Point>> rings, int rule) {
        Path2D path = new Path2D.Double(rule);
        for (List<Point> ring : rings) {
            path.moveTo(ring.get(0).x(), ring.get(0).y());
            ring.stream().skip(1).forEach(point -> path.lineTo(point.x(), point.y()));
            path.closePath();
        }
        return rings(of(new Area(path), 1));
    }
}
