package dev.enfilade.formats.geojson;

import dev.enfilade.formats.FileException;
import dev.enfilade.formats.Imported;
import dev.enfilade.formats.JsonValue;
import dev.enfilade.formats.PlanJson;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Georeference;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Problem;
import java.util.ArrayList;
import java.util.List;

/** Reads one plan from one or more GeoJSON files. */
public final class GeoJsonReader {
    private GeoJsonReader() {}

    public static boolean recognises(JsonValue root) {
        String type = root.node().path("type").asString("");
        return type.equalsIgnoreCase("FeatureCollection") || type.equalsIgnoreCase("Feature");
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

    /**
     * The plan that the files hold together.
     *
     * @param crs {@code metres} or a system's name, to override what the files claim; else empty
     */
    public static Imported read(List<JsonValue> files, String title, String crs) throws FileException {
        List<Feature> features = new ArrayList<>();
        String claimed = "";
        JsonValue own = null;
        for (JsonValue root : files) {
            if (!root.get(GeoJsonWriter.OWN_MEMBER).isAbsent()) {
                own = root.get(GeoJsonWriter.OWN_MEMBER);
                PlanJson.checkVersion(own);
            }
            features.addAll(
                    root.get("type").text().equalsIgnoreCase("Feature")
                            ? List.of(Feature.read(root))
                            : root.get("features").list(Feature::read));
            claimed = claimed.isEmpty()
                    ? root.get("crs").get("properties").get("name").textOrEmpty()
                    : claimed;
        }
        Plan plan = own == null ? Plan.EMPTY.withTitle(title) : PlanJson.readSettings(own);
        List<Problem> problems = new ArrayList<>();
        if (own == null || !crs.isEmpty()) {
            String claim = claimed;
            plan = plan.withGeoreference(
                    files.get(0).checked(root -> Units.of(features, claim, crs)).orElse(null));
            if (plan.georeference() instanceof Georeference.Origin) {
                problems.add(
                        note(
                                "degrees-projected",
                                "Longitudes and latitudes were turned into metres east and north of the plan's southwest corner."));
            } else if (plan.georeference() == null && crs.isEmpty() && !claimed.isEmpty()) {
                problems.add(
                        note(
                                "crs-ignored",
                                "The file claims longitudes and latitudes, but its numbers only make sense as metres, and were read so."));
            }
        }
        if (plan.georeference() instanceof Georeference.Origin origin) {
            features.replaceAll(
                    feature -> feature.map(point -> origin.toMetres(point).rounded()));
        }
        List<Element> unplaced = own == null ? List.of() : PlanJson.readUnplaced(own);
        Features read = new Features(features, unplaced, own != null, files.size() > 1);
        problems.addAll(read.problems());
        if (own == null
                && read.elements().stream()
                        .allMatch(element -> element instanceof Door || element instanceof Landmark)) {
            throw files.get(0)
                    .complaint(
                            "has no rooms. Rooms are polygons; if they are in another file, open the files together");
        }
        return new Imported(plan.withAll(read.elements()).withAll(unplaced), List.copyOf(problems));
    }

    private static Problem note(String code, String message) {
        return new Problem(Problem.Severity.NOTE, code, message, "", 0, null);
    }
}
