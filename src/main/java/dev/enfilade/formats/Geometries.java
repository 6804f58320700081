package dev.enfilade.formats;

import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import java.util.List;
import java.util.function.UnaryOperator;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Writes GeoJSON geometries, each point passed through a transformation. */
public record Geometries(UnaryOperator<Point> place) {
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
        return geometry("LineString", positions(points));
    }

    /** A Polygon for one outline, else a MultiPolygon. Shells run counterclockwise, as RFC 7946 asks. */
    public ObjectNode polygons(List<Outline> outlines) {
        return outlines.size() == 1
                ? geometry("Polygon", rings(outlines.get(0)))
                : geometry("MultiPolygon", Json.array(outlines, this::rings));
    }

    private JsonNode rings(Outline outline) {
        return Json.array(
                outline.oriented().rings(), ring -> positions(ring).add(Json.point(place.apply(ring.get(0)))));
    }

    private ArrayNode positions(List<Point> points) {
        return Json.array(points, point -> Json.point(place.apply(point)));
    }
}
