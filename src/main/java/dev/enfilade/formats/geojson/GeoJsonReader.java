package dev.enfilade.formats.geojson;

import dev.enfilade.formats.geo.Crs;
import dev.enfilade.formats.geo.EarthTransform;
import dev.enfilade.formats.geo.GeoJsonFeature;
import dev.enfilade.formats.importing.CoordinateFrame;
import dev.enfilade.formats.importing.ImportChoices;
import dev.enfilade.formats.importing.IndoorTags;
import dev.enfilade.formats.importing.RawImport;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.Json;
import dev.enfilade.formats.io.JsonValue;
import dev.enfilade.formats.planjson.PlanJson;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Reads one plan from one or more GeoJSON files: the product's own, OpenStreetMap's, or anyone's. */
public final class GeoJsonReader {
    private GeoJsonReader() {}

    public static boolean recognises(JsonValue root) {
        JsonNode first = root.node().isArray() ? root.node().path(0) : root.node();
        return first.path("type").asString("").strip().matches("(?i)Feature(Collection)?")
                || GeoJsonFeature.isGeometry(Json.at(root.file(), first));
    }

    /** Whether a file is an analysis or a location graph, which is an export and not a source. */
    public static boolean isAnalysis(JsonValue root) {
        return root.node()
                .path("features")
                .valueStream()
                .map(feature -> feature.path("properties"))
                .anyMatch(properties -> (root.node().has("north") && properties.has("node"))
                        || (properties.path("kind").asString("").equals("location") && properties.has("neighbours")));
    }

    public static void read(RawImport rawImport, List<JsonValue> files) throws FileException {
        List<GeoJsonFeature> features = new ArrayList<>();
        String claimed = "";
        JsonValue own = null;
        for (JsonValue root : files) {
            own = root.get(GeoJsonWriter.OWN_MEMBER).isAbsent() ? own : root.get(GeoJsonWriter.OWN_MEMBER);
            List<GeoJsonFeature> more = GeoJsonFeature.allIn(root);
            refuseMixing(root, claimed, features, more);
            features.addAll(more);
            claimed = claimed.isEmpty() ? claim(root.get("crs").get("properties")) : claimed;
        }
        if (own == null && IndoorTags.describe(features)) {
            IndoorTags.read(rawImport, features, claimed);
            return;
        }
        FeatureReader reader = new FeatureReader(rawImport, features, files.size() > 1);
        if (own != null) {
            PlanJson.checkVersion(own);
            Plan settings = PlanJson.readSettings(own).withAll(PlanJson.readUnplaced(own));
            settings.all(Element.class).forEach(element -> rawImport.reserve(element.id()));
            rawImport.change(blank -> settings);
            rawImport.markOwn();
        }
        ImportChoices choices = rawImport.choices();
        if (own == null || !choices.crs().isEmpty() || choices.unit() > 0) {
            rawImport.change(plan -> plan.withGeoreference(null));
            reader.read(CoordinateFrame.of(rawImport, reader.likelyRooms(), claimed));
        } else {
            // The product names a system only where it could not write degrees.
            reader.read(
                    Optional.ofNullable(claimed.isEmpty() ? rawImport.settings().georeference() : null)
                            .flatMap(EarthTransform::of)
                            .map(EarthTransform::toMetres)
                            .orElse(UnaryOperator.identity()));
        }
    }

    /** The system that a {@code crs} member names, in either of the old forms. */
    private static String claim(JsonValue properties) throws FileException {
        return properties.get("code").isAbsent()
                ? properties.get("name").textOrEmpty()
                : "EPSG:" + properties.get("code").text();
    }

    /** A file without a {@code crs} member may be in its fellows' system, unless only one side's numbers could be degrees. */
    private static void refuseMixing(
            JsonValue root, String claimed, List<GeoJsonFeature> earlier, List<GeoJsonFeature> more)
            throws FileException {
        String own = claim(root.get("crs").get("properties"));
        Function<List<GeoJsonFeature>, Optional<Boolean>> small = some -> some.stream()
                .flatMap(feature -> feature.points().stream())
                .findFirst()
                .map(point -> Math.abs(point.x()) <= 180 && Math.abs(point.y()) <= 90);
        boolean projected = Stream.of(claimed, own).anyMatch(name -> !name.isEmpty() && !Crs.isPlainDegrees(name));
        if (projected
                && !own.equals(claimed)
                && !earlier.isEmpty()
                && !more.isEmpty()
                && (!small.apply(earlier).equals(small.apply(more))
                        || (!own.isEmpty()
                                && !claimed.isEmpty()
                                && !Crs.codeIn(own)
                                        .orElse(own)
                                        .equals(Crs.codeIn(claimed).orElse(claimed))))) {
            throw root.complaint("is in another coordinate system than "
                    + earlier.get(0).json().file().getFileName() + "; save them in the same one");
        }
    }
}
