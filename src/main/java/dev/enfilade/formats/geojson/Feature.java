package dev.enfilade.formats.geojson;

import dev.enfilade.formats.FileException;
import dev.enfilade.formats.JsonValue;
import dev.enfilade.geometry.Point;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;

/**
 * A GeoJSON feature with its geometry taken apart.
 *
 * @param parts the single geometries of a Multi geometry, each a list of rings or lines; a point is a line of one
 */
record Feature(JsonValue json, Dimension dimension, List<List<List<Point>>> parts) {
    enum Dimension {
        NONE,
        POINT,
        LINE,
        POLYGON
    }

    static Feature read(JsonValue json) throws FileException {
        if (!json.node().isObject()) {
            throw json.complaint("is not a feature");
        }
        JsonValue geometry = json.get("geometry");
        JsonValue coordinates = geometry.get("coordinates");
        if (geometry.isAbsent()
                || (coordinates.node().isArray() && coordinates.node().isEmpty())) {
            return new Feature(json, Dimension.NONE, List.of());
        }
        String type = geometry.get("type").text();
        return switch (type.strip().toLowerCase(Locale.ROOT)) {
            case "point" -> new Feature(json, Dimension.POINT, List.of(List.of(List.of(coordinates.point()))));
            case "multipoint" ->
                new Feature(json, Dimension.POINT, coordinates.list(point -> List.of(List.of(point.point()))));
            case "linestring" -> new Feature(json, Dimension.LINE, List.of(List.of(coordinates.points())));
            case "multilinestring" ->
                new Feature(json, Dimension.LINE, coordinates.list(line -> List.of(line.points())));
            case "polygon" -> new Feature(json, Dimension.POLYGON, List.of(coordinates.list(Feature::ring)));
            case "multipolygon" ->
                new Feature(json, Dimension.POLYGON, coordinates.list(polygon -> polygon.list(Feature::ring)));
            case "geometrycollection" -> new Feature(json, Dimension.NONE, List.of());
            default -> throw geometry.get("type").complaint("is not a GeoJSON geometry: " + type);
        };
    }

    private static List<Point> ring(JsonValue json) throws FileException {
        List<Point> ring = json.points();
        return ring.size() > 1 && ring.get(0).equals(ring.get(ring.size() - 1))
                ? ring.subList(0, ring.size() - 1)
                : ring;
    }

    JsonValue properties() {
        return json.get("properties");
    }

    List<Point> points() {
        return parts.stream().flatMap(List::stream).flatMap(List::stream).toList();
    }

    Feature map(UnaryOperator<Point> move) {
        return new Feature(
                json,
                dimension,
                parts.stream()
                        .map(part -> part.stream()
                                .map(line -> line.stream().map(move).toList())
                                .toList())
                        .toList());
    }
}
