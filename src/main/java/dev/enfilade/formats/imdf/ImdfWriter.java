package dev.enfilade.formats.imdf;

import static java.util.Objects.requireNonNull;

import dev.enfilade.analysis.Analysis;
import dev.enfilade.formats.Earth;
import dev.enfilade.formats.Geometries;
import dev.enfilade.formats.Json;
import dev.enfilade.formats.PlanJson;
import dev.enfilade.formats.ProvenanceJson;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Georeference;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Level;
import dev.enfilade.plan.Marker;
import dev.enfilade.plan.Placed;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.Swing;
import dev.enfilade.repair.Floor;
import dev.enfilade.repair.Terrain;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Writes IMDF 1.0: rooms as units, doors as openings, and landmarks, stairs and lifts as amenities. IMDF is always in degrees,
 * so a plan with no place on Earth is put where the equator meets the prime meridian.
 */
public final class ImdfWriter {
    static final String OWN_MEMBER = "enfilade";
    static final Georeference.Origin NOWHERE = new Georeference.Origin(0, 0, 0);

    private static final String LANGUAGE = "en";

    /** Rooms that are no further apart than this many metres are within one outline of their level. */
    private static final double WALL = 1.2;

    /** Those of IMDF's categories that a room or a door can have. */
    private static final Pattern UNITS = Pattern.compile(
            "auditorium|classroom|conferenceroom|elevator|escalator|fieldofplay|firstaid|fitnessroom|foodservice|footbridge|huddleroom|kitchen|laboratory|library|lobby|lounge|mailroom|mothersroom|movietheater|movingwalkway|nonpublic|office|parking|phoneroom|platform|privatelounge|ramp|recreation|restroom(\\.family|(\\.(female|male|transgender|unisex))?(\\.wheelchair)?)|road|room|serverroom|shower|smokingarea|stairs|steps|storage|terrace|theater|unenclosedarea|unspecified|waitingroom|walkway(\\.island)?");

    private static final Pattern OPENINGS =
            Pattern.compile("automobile|bicycle|emergencyexit|pedestrian(\\.principal|\\.transit)?|service");

    private final Plan plan;
    private final Terrain terrain;
    private final boolean placed;
    private final Geometries geometries;
    private final Map<String, List<ObjectNode>> features = new LinkedHashMap<>();

    private ImdfWriter(Analysis analysis) {
        this.plan = analysis.plan();
        this.terrain = analysis.locations().building().terrain();
        Optional<Earth> earth = Earth.of(plan);
        this.placed = earth.isPresent();
        this.geometries =
                new Geometries(earth.or(() -> Earth.of(NOWHERE)).orElseThrow().toDegrees());
        Stream.of("address", "venue", "building", "footprint", "level", "unit", "opening", "amenity")
                .forEach(type -> features.put(type, new ArrayList<>()));
    }

    /** Each file's text, by its name. */
    public static Map<String, String> write(Analysis analysis) {
        ImdfWriter writer = new ImdfWriter(analysis);
        writer.addBuilding();
        writer.plan.all(Room.class).forEach(writer::addUnit);
        writer.plan.all(Door.class).forEach(writer::addOpening);
        writer.plan.all(Landmark.class).forEach(thing -> writer.addAmenity(thing, "unspecified"));
        writer.plan
                .all(Stairs.class)
                .forEach(stairs -> writer.addAmenity(stairs, stairs.lift() ? "elevator" : "stairs"));
        return writer.files();
    }

    /** The time of making is fixed, so that the same plan gives the same bytes. */
    private Map<String, String> files() {
        Map<String, String> files = new LinkedHashMap<>();
        files.put(
                "manifest.json",
                Json.document(Json.object()
                        .put("version", "1.0.0")
                        .put("created", "2000-01-01T00:00:00Z")
                        .put("generated_by", "Enfilade")
                        .put("language", LANGUAGE)));
        features.forEach((type, all) -> {
            ObjectNode root = Json.object().put("type", "FeatureCollection").put("name", type);
            if (type.equals("venue")) {
                root.set(OWN_MEMBER, PlanJson.writeFrame(plan).put("placed", placed));
            }
            files.put(type + ".geojson", Json.document(root.set("features", Json.array(all, feature -> feature))));
        });
        return files;
    }

    /** An id in the form of a random UUID, as IMDF asks, that is the same on every run. */
    private String id(String type, Object key) {
        String named = UUID.nameUUIDFromBytes(
                        (plan.title() + "\n" + type + "\n" + key).getBytes(StandardCharsets.UTF_8))
                .toString();
        return named.substring(0, 14) + "4" + named.substring(15);
    }

    /** Adds a feature, and gives its properties: those named, as null until they are set. */
    private ObjectNode add(String type, Object key, @Nullable ObjectNode geometry, String... nulls) {
        ObjectNode feature = Json.object()
                .put("id", id(type, key))
                .put("type", "Feature")
                .put("feature_type", type)
                .set("geometry", geometry);
        ObjectNode properties = feature.putObject("properties");
        Arrays.stream(nulls).forEach(properties::putNull);
        requireNonNull(features.get(type)).add(feature);
        return properties;
    }

    private static @Nullable ObjectNode labels(String text) {
        return text.isBlank() ? null : Json.object().put(LANGUAGE, text);
    }

    private static List<Outline> round(Stream<Floor> floors) {
        return Polygons.closed(Polygons.union(floors.map(Floor::outline).toList()), WALL).stream()
                .map(outline -> Outline.of(outline.shell()))
                .toList();
    }

    private void addBuilding() {
        List<Outline> whole = Polygons.union(round(terrain.floors().all().stream()));
        if (whole.isEmpty()) {
            throw new IllegalArgumentException("IMDF needs at least one room");
        }
        ObjectNode middle = geometries.point(Polygons.interiorPoint(whole.get(0)));
        add("address", "", null, "unit", "province", "postal_code", "postal_code_ext", "postal_code_vanity")
                .put("address", plan.title())
                .put("locality", "Unknown")
                .put("country", "ZZ");
        add("venue", "", geometries.polygons(whole), "restriction", "alt_name", "hours", "phone", "website")
                .put("category", "businesscampus")
                .put("address_id", id("address", ""))
                .set("name", labels(plan.title()))
                .set("display_point", middle);
        add("building", "", null, "alt_name", "restriction", "address_id")
                .put("category", "unspecified")
                .set("name", labels(plan.title()))
                .set("display_point", middle);
        add("footprint", "", geometries.polygons(whole), "name")
                .put("category", "ground")
                .set("building_ids", Json.strings(List.of(id("building", ""))));
        for (Level level : plan.levels()) {
            List<Outline> outline = Polygons.union(round(terrain.floorsNear(level.number(), Box.EVERYWHERE).stream()));
            add(
                            "level",
                            level.number(),
                            geometries.polygons(outline.isEmpty() ? whole : outline),
                            "restriction",
                            "display_point",
                            "address_id")
                    .put("category", "unspecified")
                    .put("outdoor", false)
                    .put("ordinal", level.number())
                    .set("name", labels(level.name()))
                    .set("short_name", labels(String.valueOf(level.number())))
                    .set("building_ids", Json.strings(List.of(id("building", ""))));
        }
    }

    /** Puts back what an element came with, where that has the form that IMDF asks for. */
    private void restore(Placed element, Pattern categories, ObjectNode properties) {
        for (Map.Entry<String, JsonNode> came :
                ProvenanceJson.foreign(plan, element).properties()) {
            JsonNode value = came.getValue();
            boolean fits = switch (came.getKey()) {
                case "category" -> categories.matcher(value.asString("")).matches();
                case "restriction" -> value.asString("").matches("employeesonly|restricted");
                case "accessibility", "access_control" -> value.isArray();
                case "alt_name" -> value.isObject();
                case "name" ->
                    value.isObject()
                            && value.valueStream()
                                    .anyMatch(name -> name.asString("").equals(element.name()));
                case "door" ->
                    value.isObject()
                            && element instanceof Door door
                            && door.swing() == null
                            && door.hasLeaf() != value.path("type").asString("").equals("open");
                default -> false;
            };
            if (fits && properties.has(came.getKey())) {
                properties.set(came.getKey(), value);
            }
        }
    }

    private void addUnit(Room room) {
        ObjectNode unit = add(
                        "unit",
                        room.id(),
                        geometries.polygons(List.of(room.outline())),
                        "restriction",
                        "accessibility",
                        "alt_name",
                        "display_point")
                .put("category", "room")
                .put("level_id", id("level", room.level()))
                .set("name", labels(room.name()));
        restore(room, UNITS, unit);
        terrain.floorsOf(room.id()).stream()
                .findFirst()
                .ifPresent(floor ->
                        unit.set("display_point", geometries.point(floor.walls().middle())));
    }

    private void addOpening(Door door) {
        Segment span = terrain.spanOf(door);
        boolean sliding = Optional.ofNullable(door.swing())
                .filter(swing -> swing.hinge() == Swing.Hinge.SLIDING)
                .isPresent();
        ObjectNode opening = add(
                        "opening",
                        door.id(),
                        geometries.line(List.of(span.from(), span.to())),
                        "accessibility",
                        "access_control",
                        "alt_name",
                        "display_point")
                .put("category", "pedestrian")
                .put("level_id", id("level", door.level()))
                .set("name", labels(door.name()));
        opening.putObject("door")
                .put("type", !door.hasLeaf() ? "open" : sliding ? "sliding" : "swinging")
                .putNull("automatic")
                .putNull("material");
        restore(door, OPENINGS, opening);
    }

    private void addAmenity(Marker marker, String category) {
        List<String> units = plan.levels().stream()
                .filter(level -> marker.isOn(level.number()))
                .flatMap(level -> terrain.floorAt(level.number(), marker.at(), Terrain.IN_THE_WALL).stream())
                .map(floor -> id("unit", floor.room().id()))
                .toList();
        if (!units.isEmpty()) {
            add(
                            "amenity",
                            marker.id(),
                            geometries.point(marker.at()),
                            "accessibility",
                            "alt_name",
                            "hours",
                            "phone",
                            "website",
                            "address_id",
                            "correlation_id")
                    .put("category", category)
                    .set("name", labels(marker.name()))
                    .set("unit_ids", Json.strings(units));
        }
    }
}
