package dev.enfilade.formats.imdf;

import dev.enfilade.formats.geo.GeoJsonFeature;
import dev.enfilade.formats.importing.RawImport;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.Json;
import dev.enfilade.formats.io.JsonValue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The features of an IMDF archive that is being read, by type, with their words in the archive's language. */
final class ImdfFeatures {
    private final RawImport rawImport;
    private final Map<String, List<GeoJsonFeature>> byType = new TreeMap<>();
    private String language = ImdfWriter.USUAL_LANGUAGE;

    ImdfFeatures(RawImport rawImport, List<JsonValue> files) throws FileException {
        this.rawImport = rawImport;
        for (JsonValue file : files) {
            language = file.node().path("language").asString(language);
            for (GeoJsonFeature feature :
                    file.node().has("features") ? GeoJsonFeature.allIn(file) : List.<GeoJsonFeature>of()) {
                byType.computeIfAbsent(type(feature.json().node(), file), type -> new ArrayList<>())
                        .add(feature);
            }
        }
    }

    String language() {
        return language;
    }

    Map<String, List<GeoJsonFeature>> byType() {
        return Collections.unmodifiableMap(byType);
    }

    static String type(JsonNode feature, JsonValue file) {
        return feature.path("feature_type")
                .asString(String.valueOf(file.file().getFileName())
                        .toLowerCase(Locale.ROOT)
                        .replaceFirst("s?\\.[^.]*$", ""));
    }

    List<GeoJsonFeature> all(String type) {
        return byType.getOrDefault(type, List.of());
    }

    String text(GeoJsonFeature feature, String property) {
        return GeoJsonFeature.label(feature.properties().node().path(property), language);
    }

    String name(GeoJsonFeature feature) {
        rawImport.noteProperties(feature.properties().node().propertyNames());
        String name = text(
                feature,
                rawImport.choices().nameProperty().isEmpty()
                        ? "name"
                        : rawImport.choices().nameProperty());
        return name.isEmpty() ? text(feature, "alt_name") : name;
    }

    String id(GeoJsonFeature feature) {
        return feature.json().node().path("id").asString("");
    }

    /** What a feature has that the plan has no field for, with its id and type, so that it can be written back as it came. */
    ObjectNode unknown(GeoJsonFeature feature, String type) {
        ObjectNode unknown = Json.object().put("id", id(feature)).put("feature_type", type);
        feature.properties().node().properties().stream()
                .filter(entry -> !entry.getValue().isNull()
                        && !Set.of("level_id", "display_point", "unit_ids").contains(entry.getKey()))
                .filter(entry -> !(entry.getKey().equals("name")
                        && entry.getValue().size() < 2
                        && entry.getValue().has(language)))
                .forEach(entry -> unknown.set(entry.getKey(), entry.getValue()));
        return unknown;
    }
}
