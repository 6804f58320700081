package dev.enfilade;

import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.io.ParseException;
import org.locationtech.jts.io.WKTReader;

/** Outlines from well-known text, and back to JTS for checks that must not rely on our own geometry. */
public final class Shapes {
    private Shapes() {}

    public static Outline outline(String wkt) {
        try {
            Polygon polygon = (Polygon) new WKTReader().read(wkt);
            List<List<Point>> rings = new ArrayList<>(List.of(ring(polygon.getExteriorRing())));
            for (int i = 0; i < polygon.getNumInteriorRing(); i++) {
                rings.add(ring(polygon.getInteriorRingN(i)));
            }
            return Outline.ofRings(rings);
        } catch (ParseException e) {
            throw new IllegalArgumentException(wkt, e);
        }
    }

    /** A shell from x and y in turn. */
    public static Outline outline(double... xy) {
        return Outline.of(IntStream.range(0, xy.length / 2)
                .mapToObj(i -> new Point(xy[2 * i], xy[2 * i + 1]))
                .toList());
    }

    public static Polygon polygon(Outline outline) {
        GeometryFactory factory = new GeometryFactory();
        List<LinearRing> rings = outline.rings().stream()
                .map(ring -> factory.createLinearRing(coordinates(
                        Stream.concat(ring.stream(), Stream.of(ring.get(0))).toList())))
                .toList();
        return factory.createPolygon(rings.get(0), rings.stream().skip(1).toArray(LinearRing[]::new));
    }

    public static Geometry line(List<Point> points) {
        GeometryFactory factory = new GeometryFactory();
        return points.size() == 1
                ? factory.createPoint(coordinates(points)[0])
                : factory.createLineString(coordinates(points));
    }

    public static UnaryOperator<Point> turn(double degrees) {
        Point up = Point.towards(degrees);
        return point -> up.left().times(-point.x()).plus(up.times(point.y())).rounded();
    }

    private static Coordinate[] coordinates(List<Point> points) {
        return points.stream()
                .map(point -> new Coordinate(point.x(), point.y()))
                .toArray(Coordinate[]::new);
    }

    private static List<Point> ring(LinearRing ring) {
        return Arrays.stream(ring.getCoordinates(), 0, ring.getNumPoints() - 1)
                .map(c -> new Point(c.x, c.y))
                .toList();
    }
}
