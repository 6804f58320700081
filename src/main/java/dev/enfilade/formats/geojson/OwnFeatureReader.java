package dev.enfilade.formats.geojson;

import dev.enfilade.formats.geo.GeoJsonFeature;
import dev.enfilade.formats.importing.RawImport;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.Json;
import dev.enfilade.formats.io.JsonValue;
import dev.enfilade.formats.planjson.ElementCodec;
import dev.enfilade.formats.planjson.ProvenanceJson;
import dev.enfilade.formats.planjson.ShapeType;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.ElementKind;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.WallOpening;
import dev.enfilade.text.Keyword;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Reads the features that say their {@code kind} as the product does, and so have a plan file's fields. */
final class OwnFeatureReader {

    private final RawImport rawImport;

    OwnFeatureReader(RawImport rawImport, List<GeoJsonFeature> features) throws FileException {
        this.rawImport = rawImport;
        for (GeoJsonFeature feature : features) {
            if (isOurs(feature, rawImport.isOwn())) {
                rawImport.reserve(givenId(feature));
            }
        }
    }

    private static Optional<ElementKind> kind(GeoJsonFeature feature) {
        JsonValue properties = feature.properties();
        String said = properties.any("kind").node().asString("");
        return said.equals(GeoJsonWriter.FURNITURE) && properties.node().has("footprint")
                ? Optional.of(ElementKind.LANDMARK)
                : Keyword.parse(ElementKind.class, said).filter(ElementKind::isPlaced);
    }

    /** Someone else's file may say "room" or "door" too, and mean its other properties otherwise. Ours give an id and a whole level. */
    static boolean isOurs(GeoJsonFeature feature, boolean ownFile) {
        JsonNode properties = feature.properties().node();
        return kind(feature)
                .filter(kind ->
                        ownFile || ElementCodec.ofPlaced(kind).recognises(properties, () -> looksLikeOurs(feature)))
                .isPresent();
    }

    private static boolean looksLikeOurs(GeoJsonFeature feature) {
        JsonNode properties = feature.properties().node();
        return !FeatureReader.saysMoreThanOurFields(feature)
                && properties.path("id").isString()
                && properties.path("level").asString("").matches("-?\\d{1,6}");
    }

    private static String givenId(GeoJsonFeature feature) throws FileException {
        return feature.properties().get("id").or(feature.json().get("id").textOrEmpty(), JsonValue::text);
    }

    void add(GeoJsonFeature feature) throws FileException {
        ElementKind kind = kind(feature).orElseThrow();
        String name = GeoJsonFeature.label(feature.properties().node().path("name"), "en");
        if (feature.points().isEmpty()) {
            rawImport.report().skipped("features without a geometry", name);
            return;
        }
        ShapeType type = ElementCodec.ofPlaced(kind).shapeType();
        if (type == ShapeType.OUTLINE && feature.closed().dimension() != GeoJsonFeature.Dimension.POLYGON) {
            rawImport.report().skipped(ElementCodec.ofPlaced(kind).listName() + " that are not polygons", name);
            return;
        }
        boolean polygon = feature.dimension() == GeoJsonFeature.Dimension.POLYGON;
        List<List<List<Point>>> parts = switch (type) {
            case POINT ->
                List.of(List.of(List.of(
                        isPointLine(kind, feature)
                                ? feature.points().get(0)
                                : middle(feature, polygon && kind == ElementKind.LANDMARK))));
            case LINE -> feature.parts();
            case OUTLINE -> feature.closed().parts();
        };
        for (List<List<Point>> part : parts) {
            if (part.isEmpty() || part.get(0).size() < type.leastPoints()) {
                rawImport.report().skipped("shapes with too few points", name);
            } else if (type == ShapeType.LINE && polygon) {
                List<Point> ring = part.get(0);
                add(
                        kind,
                        feature,
                        List.of(Stream.concat(ring.stream(), Stream.of(ring.get(0)))
                                .toList()));
            } else {
                add(
                        kind,
                        feature,
                        part.stream()
                                .filter(line -> line.size() >= type.leastPoints())
                                .toList());
            }
        }
    }

    private static boolean isPointLine(ElementKind kind, GeoJsonFeature feature) {
        return PointLines.isPossibleFor(kind)
                && feature.dimension() == GeoJsonFeature.Dimension.LINE
                && feature.points().size() > 1;
    }

    /** The point that stands for a feature: the centre of a footprint, or else the middle of its long axis. */
    private static Point middle(GeoJsonFeature feature, boolean footprint) {
        return footprint
                ? Box.of(feature.points()).centre().rounded()
                : Polygons.longAxis(feature.points()).at(0.5);
    }

    private void add(ElementKind kind, GeoJsonFeature feature, List<List<Point>> shape) throws FileException {
        String given = givenId(feature);
        String id = Element.isValidId(given) && !rawImport.has(given) ? given : rawImport.nextId(kind);
        JsonValue properties = feature.properties();
        PlacedElement element = ElementCodec.ofPlaced(kind).read(id, properties, shape);
        double drawn = Polygons.longAxis(feature.points()).length();
        if (isPointLine(kind, feature)) {
            element = PointLines.along(element, feature.points());
        } else if (element instanceof WallOpening opening
                && properties.get("width").isAbsent()
                && drawn > 0.1) {
            element = opening.resized(Math.rint(drawn * 1000) / 1000);
        } else if (element instanceof Room room && room.name().isBlank() && !rawImport.isOwn()) {
            element = room.withName("Room " + id);
        }
        rawImport.add(element);
        if (element instanceof Room room && room.use().isEmpty() && !rawImport.isOwn()) {
            rawImport.setUse(id, FeatureReader.use(feature));
        }
        if (properties.get(ProvenanceJson.INFERRED).node().asBoolean(false)) {
            rawImport.openings().markInferred(id);
        }
        ObjectNode unknown = Json.object();
        List<String> ours = GeoJsonWriter.ownNames(kind);
        properties.node().properties().stream()
                .filter(entry -> !ours.contains(entry.getKey()))
                .forEach(entry -> {
                    String bare = entry.getKey().replaceFirst("^" + GeoJsonWriter.DISPLACED, "");
                    unknown.set(ours.contains(bare) ? bare : entry.getKey(), entry.getValue());
                });
        rawImport.keep(id, unknown);
    }
}
