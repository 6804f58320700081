package dev.enfilade.formats.geo;

import dev.enfilade.formats.io.Json;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Writes GeoJSON geometries, each point passed through a transformation.
 *
 * @param degrees whether that gives longitudes and latitudes
 */
public record GeometryWriter(UnaryOperator<Point> place, boolean degrees) {

    public static GeometryWriter inMetres(UnaryOperator<Point> tidy) {
        return new GeometryWriter(tidy, false);
    }

    public static GeometryWriter on(EarthTransform earth) {
        return new GeometryWriter(earth.toDegrees(), true);
    }

    public static ObjectNode feature(ObjectNode properties, ObjectNode geometry) {
        return Json.object()
                .put("type", "Feature")
                .set("properties", properties)
                .set("geometry", geometry);
    }

    public static ObjectNode geometry(String type, JsonNode coordinates) {
        return Json.object().put("type", type).set("coordinates", coordinates);
    }

    public ObjectNode point(Point point) {
        return geometry("Point", Json.point(place.apply(point)));
    }

    public ObjectNode line(List<Point> points) {
        List<Point> placed = points.stream().map(place).toList();
        return degrees && Antimeridian.isCrossedBy(placed)
                ? geometry("MultiLineString", Json.array(Antimeridian.cut(placed), Json::points))
                : geometry("LineString", Json.points(placed));
    }

    /** A Polygon for one outline, else a MultiPolygon. Shells run counterclockwise, as RFC 7946 asks. */
    public ObjectNode polygons(List<Outline> outlines) {
        List<Outline> placed = outlines.stream()
                .map(outline -> outline.oriented().map(place))
                .flatMap(outline -> degrees && Antimeridian.isCrossedBy(outline.shell())
                        ? Antimeridian.cut(outline).stream().map(Outline::oriented)
                        : Stream.of(outline))
                .toList();
        return placed.size() == 1
                ? geometry("Polygon", rings(placed.get(0)))
                : geometry("MultiPolygon", Json.array(placed, GeometryWriter::rings));
    }

    private static JsonNode rings(Outline outline) {
        return Json.array(outline.rings(), ring -> Json.points(ring).add(Json.point(ring.get(0))));
    }
}
