package dev.enfilade.formats.geo;

import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.Json;
import dev.enfilade.formats.io.JsonValue;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * A GeoJSON feature with its geometry taken apart.
 *
 * @param parts the single geometries of a Multi geometry, each a list of rings or lines; a point is a line of one
 */
public record GeoJsonFeature(JsonValue json, Dimension dimension, List<List<List<Point>>> parts) {
    public enum Dimension {
        NONE,
        POINT,
        LINE,
        POLYGON
    }

    private static final Pattern GEOMETRY =
            Pattern.compile("(?i)(Multi)?(Point|LineString|Polygon)|GeometryCollection");

    /** Whether a value is a geometry, with no feature round it. */
    public static boolean isGeometry(JsonValue json) {
        return GEOMETRY.matcher(json.node().path("type").asString("").strip()).matches();
    }

    /** The features of a collection, or the one that a file is. A bare geometry is a feature without properties. */
    public static List<GeoJsonFeature> allIn(JsonValue root) throws FileException {
        if (root.node().has("geometries")) {
            return root.get("geometries").list(json -> read(json, json));
        }
        if (isGeometry(root) || root.node().path("type").asString("").strip().equalsIgnoreCase("Feature")) {
            return List.of(read(root));
        }
        return (root.node().isArray() ? root : root.get("features")).list(GeoJsonFeature::read);
    }

    private static GeoJsonFeature read(JsonValue json) throws FileException {
        return read(json, isGeometry(json) ? json : json.get("geometry"));
    }

    private static GeoJsonFeature read(JsonValue json, JsonValue geometry) throws FileException {
        if (!json.node().isObject()) {
            throw json.complaint("is not a feature");
        }
        JsonValue coordinates = geometry.get("coordinates");
        if (geometry.isAbsent()
                || (coordinates.isAbsent() && !geometry.node().has("geometries"))
                || (coordinates.node().isArray() && coordinates.node().isEmpty())) {
            return new GeoJsonFeature(json, Dimension.NONE, List.of());
        }
        String type = geometry.get("type").text();
        return switch (type.strip().toLowerCase(Locale.ROOT)) {
            case "point" -> new GeoJsonFeature(json, Dimension.POINT, List.of(List.of(List.of(coordinates.point()))));
            case "multipoint" ->
                new GeoJsonFeature(json, Dimension.POINT, coordinates.list(point -> List.of(List.of(point.point()))));
            case "linestring" -> new GeoJsonFeature(json, Dimension.LINE, List.of(List.of(coordinates.points())));
            case "multilinestring" ->
                new GeoJsonFeature(json, Dimension.LINE, coordinates.list(line -> List.of(line.points())));
            case "polygon" ->
                new GeoJsonFeature(json, Dimension.POLYGON, List.of(coordinates.list(GeoJsonFeature::ring)));
            case "multipolygon" ->
                new GeoJsonFeature(
                        json, Dimension.POLYGON, coordinates.list(polygon -> polygon.list(GeoJsonFeature::ring)));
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

    /** Its {@code id} among its properties, or else beside them; empty if it has none. */
    public String id() {
        String property = label(properties().node().path("id"), "en");
        return property.isEmpty() ? label(json.node().path("id"), "en") : property;
    }

    public List<Point> points() {
        return parts.stream().flatMap(List::stream).flatMap(List::stream).toList();
    }

    /** This in other coordinates. Parts that were cut apart at the 180th meridian are joined again. */
    public GeoJsonFeature map(UnaryOperator<Point> move) {
        List<List<List<Point>>> moved = parts.stream()
                .map(part -> part.stream()
                        .map(line -> line.stream().map(move).toList())
                        .toList())
                .toList();
        return new GeoJsonFeature(
                json,
                dimension,
                Antimeridian.isCut(parts, move) ? Antimeridian.joined(moved, dimension == Dimension.POLYGON) : moved);
    }

    /** Of a collection of geometries, those with the most dimensions. */
    private static GeoJsonFeature collection(JsonValue json, List<GeoJsonFeature> members) {
        Dimension most = members.stream()
                .map(GeoJsonFeature::dimension)
                .max(Comparator.naturalOrder())
                .orElse(Dimension.NONE);
        return new GeoJsonFeature(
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
    public GeoJsonFeature closed() {
        boolean rings = dimension == Dimension.LINE
                && parts.stream()
                        .map(part -> part.get(0))
                        .allMatch(line -> line.size() > 3 && line.get(0).equals(line.get(line.size() - 1)));
        return rings
                ? new GeoJsonFeature(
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
