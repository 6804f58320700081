package dev.enfilade.formats.imdf;

import static java.util.Objects.requireNonNull;

import dev.enfilade.formats.io.Json;
import dev.enfilade.formats.planjson.PlanJson;
import dev.enfilade.formats.planjson.ProvenanceJson;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Value;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** An IMDF archive that is being written: its features by type, their ids and the language of their names. */
final class ImdfArchive {
    private static final Pattern LANGUAGE_TAG = Pattern.compile("\\p{Alpha}{2,3}(-\\p{Alnum}{1,8})*");
    private static final Pattern UUID_FORM = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

    private final Plan plan;
    private final String language;

    /** For the id of each element, its id in the archive. */
    private final Map<String, String> featureIds = new HashMap<>();

    private final Map<String, List<ObjectNode>> features = new LinkedHashMap<>();

    ImdfArchive(Plan plan, List<Door> doors) {
        this.plan = plan;
        this.language = plan.properties().get(ImdfWriter.LANGUAGE).orElse(null) instanceof Value.Text tag
                        && LANGUAGE_TAG.matcher(tag.text()).matches()
                ? tag.text()
                : ImdfWriter.USUAL_LANGUAGE;
        giveIds(doors);
        Stream.of("address", "venue", "building", "footprint", "level", "unit", "opening", "amenity", "relationship")
                .forEach(type -> features.put(type, new ArrayList<>()));
    }

    /** An element that came from IMDF keeps its id, and no other gets that. */
    private void giveIds(List<Door> doors) {
        Set<String> taken = new HashSet<>();
        plan.all(PlacedElement.class).forEach(element -> {
            String came = ProvenanceJson.foreign(plan, element).path("id").asString("");
            if (UUID_FORM.matcher(came).matches() && taken.add(came)) {
                featureIds.put(element.id(), came);
            }
        });
        Stream.concat(doors.stream(), plan.all(PlacedElement.class))
                .forEach(element -> featureIds.computeIfAbsent(element.id(), fresh -> {
                    String type = element instanceof Room ? "unit" : element instanceof Door ? "opening" : "amenity";
                    return Stream.iterate(id(type, fresh), clash -> id(type, clash))
                            .filter(taken::add)
                            .findFirst()
                            .orElseThrow();
                }));
    }

    String id(PlacedElement element) {
        return requireNonNull(featureIds.get(element.id()));
    }

    /** An id in the form of a random UUID, as IMDF asks, that is the same on every run. */
    String id(String type, Object key) {
        String named = UUID.nameUUIDFromBytes(
                        (plan.title() + "\n" + type + "\n" + key).getBytes(StandardCharsets.UTF_8))
                .toString();
        return named.substring(0, 14) + "4" + named.substring(15);
    }

    /** Adds a feature, and gives its properties: those named, as null until they are set. */
    ObjectNode add(String type, String id, @Nullable ObjectNode geometry, String... nulls) {
        ObjectNode feature = Json.object()
                .put("id", id)
                .put("type", "Feature")
                .put("feature_type", type)
                .set("geometry", geometry);
        ObjectNode properties = feature.putObject("properties");
        Arrays.stream(nulls).forEach(properties::putNull);
        requireNonNull(features.get(type)).add(feature);
        return properties;
    }

    @Nullable
    ObjectNode labels(String text) {
        return text.isBlank() ? null : Json.object().put(language, text);
    }

    ObjectNode reference(String type, PlacedElement element) {
        return Json.object().put("id", id(element)).put("feature_type", type);
    }

    /**
     * Each file's text, by its name. The time of making is fixed, so that the same plan gives the same bytes.
     *
     * @param placed whether the plan has a place on Earth
     */
    Map<String, String> files(boolean placed) {
        Map<String, String> files = new LinkedHashMap<>();
        files.put(
                "manifest.json",
                Json.document(Json.object()
                        .put("version", "1.0.0")
                        .put("created", "2000-01-01T00:00:00Z")
                        .put("generated_by", ImdfWriter.GENERATOR)
                        .put("language", language)));
        features.forEach((type, all) -> {
            ObjectNode root = Json.object().put("type", "FeatureCollection").put("name", type);
            if (type.equals("venue")) {
                root.set(ImdfWriter.OWN_MEMBER, PlanJson.writeFrame(plan).put("placed", placed));
            }
            files.put(type + ".geojson", Json.document(root.set("features", Json.array(all, feature -> feature))));
        });
        return files;
    }
}
