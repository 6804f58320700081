package dev.enfilade.formats;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * A GeoJSON feature with its geometry taken apart.
 *
 * @param parts the single geometries of a Multi geometry, each a list of rings or lines; a point is a line of one
 */
public record Feature(JsonValue json, Dimension dimension, List<List<List<Point>>> parts) {
    public enum Dimension {
        NONE,
        POINT,
        LINE,
        POLYGON
    }

    /** The features of a collection, or the one that a file is. */
    public static List<Feature> allIn(JsonValue root) throws FileException {
        Limits.FEATURES.check(root.node().path("features").size(), root.file());
        return root.node().path("type").asString("").equalsIgnoreCase("Feature")
                ? List.of(read(root, root.get("geometry")))
                : root.get("features").list(json -> read(json, json.get("geometry")));
    }

    private static Feature read(JsonValue json, JsonValue geometry) throws FileException {
        if (!json.node().isObject()) {
            throw json.complaint("is not a feature");
        }
        JsonValue coordinates = geometry.get("coordinates");
        if (geometry.isAbsent()
                || (coordinates.isAbsent() && !geometry.node().has("geometries"))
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
            case "geometrycollection" ->
                collection(json, geometry.get("geometries").list(each -> read(json, each)));
            default -> throw geometry.get("type").complaint("is not a GeoJSON geometry: " + type);
        };
    }

    private static List<Point> ring(JsonValue json) throws FileException {
        List<Point> ring = json.points();
        return ring.size() > 1 && ring.get(0).equals(ring.get(ring.size() - 1))
                ? ring.subList(0, ring.size() - 1)
                : ring;
    }

    public JsonValue properties() {
        return json.get("properties");
    }

    public List<Point> points() {
        return parts.stream().flatMap(List::stream).flatMap(List::stream).toList();
    }

    public Feature map(UnaryOperator<Point> move) {
        return new Feature(
                json,
                dimension,
                parts.stream()
                        .map(part -> part.stream()
                                .map(line -> line.stream().map(move).toList())
                                .toList())
                        .toList());
    }

    /** Of a collection of geometries, those with the most dimensions. */
    private static Feature collection(JsonValue json, List<Feature> members) {
        Dimension most = members.stream()
                .map(Feature::dimension)
                .max(Comparator.naturalOrder())
                .orElse(Dimension.NONE);
        return new Feature(
                json,
                most,
                members.stream()
                        .filter(member -> member.dimension == most)
                        .flatMap(member -> member.parts.stream())
                        .toList());
    }

    public Box box() {
        return Box.of(points());
    }

    /** This as polygons, if it is lines that all end where they began. */
    public Feature closed() {
        boolean rings = dimension == Dimension.LINE
                && parts.stream()
                        .map(part -> part.get(0))
                        .allMatch(line -> line.size() > 3 && line.get(0).equals(line.get(line.size() - 1)));
        return rings
                ? new Feature(
                        json,
                        Dimension.POLYGON,
                        parts.stream()
                                .map(part -> List.of(
                                        part.get(0).subList(0, part.get(0).size() - 1)))
                                .toList())
                : this;
    }

    /** A property as text: of one given in several languages, the wanted or else the first. The word "null" is none. */
    public static String label(JsonNode value, String language) {
        if (value.isObject()) {
            return Stream.concat(
                            Stream.of(value.path(language), value.path(language.replaceFirst("-.*", ""))),
                            value.valueStream())
                    .filter(JsonNode::isString)
                    .map(JsonNode::asString)
                    .filter(text -> !text.isBlank())
                    .findFirst()
                    .orElse("");
        }
        String text = value.isArray()
                ? value.valueStream().map(item -> label(item, language)).collect(Collectors.joining(";"))
                : value.isFloatingPointNumber()
                        ? Json.line(Json.number(value.asDouble(0)))
                        : value.asString("").strip();
        return value.isNull() || text.matches("null|NULL|<Null>") ? "" : text;
    }
}
