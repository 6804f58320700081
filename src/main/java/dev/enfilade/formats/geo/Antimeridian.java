package dev.enfilade.formats.geo;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.geometry.Segment;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Cuts shapes in degrees at the 180th meridian, as RFC 7946 asks, so that none goes the long way round the Earth; and joins them again. */
final class Antimeridian {

    /** The two sides of a cut come to lie within this many metres of each other. */
    private static final double SEAM = 0.002;

    private Antimeridian() {}

    /** Whether points in degrees, which lie close together on the ground, are on both sides of the meridian. */
    static boolean isCrossedBy(List<Point> degrees) {
        return Box.of(degrees).width() > 180;
    }

    /** A point with its longitude counted on past 180. */
    private static Point unwrapped(Point degrees) {
        return degrees.x() < 0 ? new Point(degrees.x() + 360, degrees.y()) : degrees;
    }

    static List<Outline> cut(Outline degrees) {
        List<Outline> whole = Polygons.valid(degrees.map(Antimeridian::unwrapped));
        return Stream.concat(
                        Polygons.intersection(whole, Outline.rectangle(0, -90, 180, 90)).stream(),
                        Polygons.intersection(whole, Outline.rectangle(180, -90, 360, 90)).stream()
                                .map(part -> part.map(point -> new Point(point.x() - 360, point.y()))))
                .toList();
    }

    static List<List<Point>> cut(List<Point> degrees) {
        List<List<Point>> lines = new ArrayList<>(List.of(new ArrayList<>(List.of(degrees.get(0)))));
        for (Segment leg : Segment.along(degrees)) {
            if (Math.abs(leg.to().x() - leg.from().x()) > 180) {
                Segment across = new Segment(unwrapped(leg.from()), unwrapped(leg.to()));
                double width = across.to().x() - across.from().x();
                double latitude = across.at(
                                width == 0 ? 0 : (180 - across.from().x()) / width)
                        .y();
                lines.get(lines.size() - 1)
                        .add(new Point(Math.copySign(180, leg.from().x()), latitude));
                lines.add(new ArrayList<>(
                        List.of(new Point(Math.copySign(180, leg.to().x()), latitude))));
            }
            lines.get(lines.size() - 1).add(leg.to());
        }
        return lines;
    }

    /** Whether the parts of a geometry end at 180 and at -180, and those are one place once they are moved. */
    static boolean isCut(List<List<List<Point>>> parts, UnaryOperator<Point> move) {
        List<Point> points = parts.size() < 2
                ? List.of()
                : parts.stream().flatMap(List::stream).flatMap(List::stream).toList();
        return points.stream().anyMatch(point -> point.x() == -180)
                && points.stream()
                        .filter(point -> point.x() == 180)
                        .anyMatch(point -> move.apply(point).distance(move.apply(new Point(-180, point.y()))) < SEAM);
    }

    /** The parts of a cut geometry, now in metres, as one again. */
    static List<List<List<Point>>> joined(List<List<List<Point>>> parts, boolean polygons) {
        if (polygons) {
            return Polygons.union(parts.stream()
                            .filter(rings -> !rings.isEmpty() && rings.stream().allMatch(ring -> ring.size() >= 3))
                            .flatMap(rings -> Polygons.valid(Outline.ofRings(rings)).stream())
                            .toList())
                    .stream()
                    .map(whole -> Polygons.simplified(whole, SEAM).rings())
                    .toList();
        }
        List<List<Point>> lines = new ArrayList<>();
        for (List<Point> line : parts.stream()
                .flatMap(List::stream)
                .filter(line -> !line.isEmpty())
                .toList()) {
            List<Point> last = lines.isEmpty() ? List.of() : lines.get(lines.size() - 1);
            if (last.size() > 1 && last.get(last.size() - 1).distance(line.get(0)) < SEAM) {
                last.remove(last.size() - 1);
                last.addAll(line.subList(1, line.size()));
            } else {
                lines.add(new ArrayList<>(line));
            }
        }
        return lines.stream().map(List::of).toList();
    }
}
