package dev.enfilade.formats.imdf;

import dev.enfilade.formats.geo.EarthTransform;
import dev.enfilade.formats.geo.GeoJsonFeature;
import dev.enfilade.formats.importing.CoordinateFrame;
import dev.enfilade.formats.importing.DoorFacts;
import dev.enfilade.formats.importing.LayerRole;
import dev.enfilade.formats.importing.RawImport;
import dev.enfilade.formats.importing.Restriction;
import dev.enfilade.formats.importing.Shaft;
import dev.enfilade.formats.importing.StairTags;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.Json;
import dev.enfilade.formats.io.JsonValue;
import dev.enfilade.formats.io.Limits;
import dev.enfilade.formats.planjson.PlanJson;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Level;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.Value;
import dev.enfilade.plan.Wall;
import dev.enfilade.plan.usage.UseNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Reads an IMDF 1.0 archive: units as rooms, openings as doors, amenities as landmarks, and occupants as names. */
public final class ImdfReader {
    private static final Set<String> READ =
            Set.of("level", "unit", "opening", "amenity", "anchor", "occupant", "venue", "relationship");

    private final RawImport rawImport;
    private final Set<String> privateLevels = new HashSet<>();
    private final Map<String, List<GeoJsonFeature>> byType = new TreeMap<>();
    private final Map<String, Integer> levels = new HashMap<>();
    private final Map<String, Integer> unitLevels = new HashMap<>();
    private final Map<String, ImdfRelationships.Member> members = new HashMap<>();
    private String language = ImdfWriter.USUAL_LANGUAGE;

    private ImdfReader(RawImport rawImport) {
        this.rawImport = rawImport;
    }

    /** Units are not enough, since plain GeoJSON often borrows IMDF's names: they must lie on levels that have ordinals. */
    public static boolean recognises(List<JsonValue> files) {
        return Stream.of("unit", "level")
                .allMatch(type -> files.stream()
                        .anyMatch(file -> file.node()
                                .path("features")
                                .valueStream()
                                .anyMatch(feature -> type(feature, file).equals(type)
                                        && feature.path("properties").has(type.equals("unit") ? "level_id" : "ordinal")
                                        && feature.has("id"))));
    }

    private static String type(JsonNode feature, JsonValue file) {
        return feature.path("feature_type")
                .asString(String.valueOf(file.file().getFileName())
                        .toLowerCase(Locale.ROOT)
                        .replaceFirst("s?\\.[^.]*$", ""));
    }

    public static void read(RawImport rawImport, List<JsonValue> files) throws FileException {
        ImdfReader reader = new ImdfReader(rawImport);
        JsonValue own = null;
        for (JsonValue file : files) {
            reader.language = file.node().path("language").asString(reader.language);
            own = file.get(ImdfWriter.OWN_MEMBER).isAbsent() ? own : file.get(ImdfWriter.OWN_MEMBER);
            for (GeoJsonFeature feature :
                    file.node().has("features") ? GeoJsonFeature.allIn(file) : List.<GeoJsonFeature>of()) {
                reader.byType
                        .computeIfAbsent(type(feature.json().node(), file), type -> new ArrayList<>())
                        .add(feature);
            }
        }
        UnaryOperator<Point> toMetres = own == null
                ? CoordinateFrame.of(
                        rawImport,
                        reader.all("unit").stream().map(GeoJsonFeature::box).toList(),
                        "EPSG:4326")
                : reader.ownFrame(own);
        if (!reader.language.equals(ImdfWriter.USUAL_LANGUAGE)) {
            rawImport.change(plan ->
                    plan.withProperties(plan.properties().with(ImdfWriter.LANGUAGE, new Value.Text(reader.language))));
        }
        reader.readLevels();
        reader.readUnits(toMetres);
        reader.readOpenings(toMetres);
        reader.readAmenities(toMetres);
        reader.readRelationships(toMetres);
        reader.readRest(toMetres);
    }

    /** The product's own archive says where its plan's metres count from. */
    private UnaryOperator<Point> ownFrame(JsonValue own) throws FileException {
        PlanJson.checkVersion(own);
        Plan settings = PlanJson.readSettings(own);
        rawImport.change(blank -> settings);
        rawImport.markOwn();
        return Optional.ofNullable(own.get("placed").or(false, JsonValue::truth) ? settings.georeference() : null)
                .flatMap(EarthTransform::of)
                .or(() -> EarthTransform.of(ImdfWriter.NOWHERE))
                .orElseThrow()
                .toMetres();
    }

    private List<GeoJsonFeature> all(String type) {
        return byType.getOrDefault(type, List.of());
    }

    private String text(GeoJsonFeature feature, String property) {
        return GeoJsonFeature.label(feature.properties().node().path(property), language);
    }

    private String name(GeoJsonFeature feature) {
        rawImport.noteProperties(feature.properties().node().propertyNames());
        String name = text(
                feature,
                rawImport.choices().nameProperty().isEmpty()
                        ? "name"
                        : rawImport.choices().nameProperty());
        return name.isEmpty() ? text(feature, "alt_name") : name;
    }

    private static String id(GeoJsonFeature feature) {
        return feature.json().node().path("id").asString("");
    }

    /** Buildings on a slope call one ordinal by different names; then all go by their numbers, since the names would not be in order. */
    private void readLevels() throws FileException {
        Map<Integer, Set<String>> names = new TreeMap<>();
        for (GeoJsonFeature level : all("level")) {
            int ordinal = level.properties().get("ordinal").integer();
            levels.put(id(level), ordinal);
            if (!text(level, "restriction").isEmpty()) {
                privateLevels.add(id(level));
            }
            names.computeIfAbsent(ordinal, fresh -> new TreeSet<>()).add(text(level, "name"));
        }
        Limits.LEVELS.check(names.size(), rawImport.file());
        // Where every level is private, so is the building, and whoever is in it may go about.
        if (privateLevels.size() == levels.size()) {
            privateLevels.clear();
        }
        if (names.size() < levels.size()) {
            rawImport
                    .report()
                    .guessed("Its " + levels.size() + " level features make " + names.size()
                            + " levels, one for each ordinal.");
        }
        boolean agreed = names.values().stream().allMatch(own -> own.size() == 1 && !own.contains(""));
        if (!agreed) {
            rawImport
                    .report()
                    .guessed("Its levels' names disagree or are missing, so they are called by their numbers.");
        }
        names.forEach((ordinal, own) -> rawImport.change(plan ->
                plan.withLevel((agreed ? new Level(ordinal, own.iterator().next()) : Level.numbered(ordinal))
                        .withHeight(plan.level(ordinal).map(Level::height).orElse(Level.USUAL_HEIGHT)))));
        all("venue").stream()
                .map(venue -> text(venue, "name"))
                .filter(name -> !name.isEmpty())
                .findFirst()
                .ifPresent(name -> rawImport.change(plan -> plan.withTitle(name)));
    }

    private OptionalInt level(GeoJsonFeature feature) {
        Integer level = levels.get(text(feature, "level_id"));
        if (level == null || feature.points().isEmpty()) {
            rawImport
                    .report()
                    .skipped(
                            level == null
                                    ? "features on a level that the archive lacks"
                                    : "features without a geometry",
                            name(feature));
            return OptionalInt.empty();
        }
        return OptionalInt.of(level);
    }

    private void readUnits(UnaryOperator<Point> toMetres) throws FileException {
        Map<String, String> anchored = new HashMap<>();
        all("anchor").forEach(anchor -> anchored.put(id(anchor), text(anchor, "unit_id")));
        Map<String, String> occupants = new HashMap<>();
        Map<String, String> trades = new HashMap<>();
        for (GeoJsonFeature occupant : all("occupant")) {
            String unit = anchored.getOrDefault(text(occupant, "anchor_id"), "");
            occupants.putIfAbsent(unit, text(occupant, "name"));
            trades.putIfAbsent(unit, text(occupant, "category"));
        }
        for (GeoJsonFeature unit : all("unit")) {
            String category = text(unit, "category");
            // The product's own archive has its stairs and open borders as features, so none are to be looked for.
            LayerRole role = rawImport.role(
                    "unit: " + category,
                    rawImport.isOwn() && !category.equals("glass") ? LayerRole.ROOM : ImdfCategories.role(category));
            String purpose = UseNames.ofCategory(category).isEmpty() ? trades.getOrDefault(id(unit), "") : category;
            boolean isPrivate = category.equals("nonpublic")
                    || !text(unit, "restriction").isEmpty()
                    || privateLevels.contains(text(unit, "level_id"));
            String name = name(unit).isEmpty() ? occupants.getOrDefault(id(unit), "") : name(unit);
            if (occupants.containsKey(id(unit)) && !name.equals(occupants.get(id(unit)))) {
                rawImport
                        .report()
                        .passedOver("occupants of units that have a name", occupants.getOrDefault(id(unit), ""));
            }
            OptionalInt level = level(unit);
            if (level.isPresent() && role.isSpace() && unit.dimension() == GeoJsonFeature.Dimension.POLYGON) {
                unitLevels.put(id(unit), level.getAsInt());
                // Units that one walks through are open to one another, unless an opening says that there is a wall.
                RawImport.Use use = new RawImport.Use(
                        role,
                        rawImport.isOwn() || (role != LayerRole.CORRIDOR && !category.matches("steps|escalator")),
                        null);
                for (List<List<Point>> part : unit.map(toMetres).parts().stream()
                        .filter(rings -> !rings.isEmpty())
                        .toList()) {
                    rawImport
                            .addRoom(level.getAsInt(), name, Outline.ofRings(part), use)
                            .ifPresent(id -> {
                                members.putIfAbsent(id(unit), new ImdfRelationships.Member(id, level.getAsInt(), null));
                                if (role == LayerRole.STAIRS) {
                                    rawImport.setStairType(id, StairTags.typeOf(category));
                                }
                                rawImport.keep(id, unknown(unit, "unit"));
                                rawImport.setUse(id, UseNames.ofCategory(purpose));
                                rawImport.restrict(id, isPrivate ? Restriction.PRIVATE : Restriction.NONE);
                            });
                }
                unit.parts().stream()
                        .skip(1)
                        .forEach(part -> rawImport
                                .report()
                                .repaired("Rooms added for the further parts of those that have several", name));
            } else if (level.isPresent()) {
                readFloorless(unit.map(toMetres), category, level.getAsInt());
            }
        }
    }

    /** Glass is a wall, and where the floor is open to below, a walkway must have a railing. */
    private void readFloorless(GeoJsonFeature unit, String category, int level) {
        List<List<Point>> rims = unit.parts().stream()
                .flatMap(List::stream)
                .filter(ring -> ring.size() > 1)
                .map(ring ->
                        Stream.concat(ring.stream(), Stream.of(ring.get(0))).toList())
                .toList();
        if (category.equals("glass")) {
            rims.forEach(rim -> rawImport.addWall(level, rim, 0, Wall.Form.GLASS));
            return;
        }
        if (category.equals("opentobelow")) {
            rims.forEach(rim -> rawImport.addDrop(level, rim));
        }
        rawImport.report().passedOver("units of the category “" + category + "”", name(unit));
    }

    private void readRelationships(UnaryOperator<Point> toMetres) {
        Map<String, String> names = new HashMap<>();
        all("amenity").forEach(amenity -> names.put(id(amenity), name(amenity)));
        new ImdfRelationships(rawImport, members, names).read(all("relationship"), toMetres);
    }

    /** What a feature has that the plan has no field for, with its id and type, so that it can be written back as it came. */
    private ObjectNode unknown(GeoJsonFeature feature, String type) {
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

    private void readOpenings(UnaryOperator<Point> toMetres) throws FileException {
        for (GeoJsonFeature opening : all("opening")) {
            OptionalInt level = level(opening);
            if (rawImport.role("opening", LayerRole.DOOR) != LayerRole.DOOR) {
                rawImport.report().passedOver("openings", name(opening));
            } else if (level.isPresent()) {
                JsonNode properties = opening.properties().node();
                String leaf = properties.path("door").path("type").asString("");
                String id = rawImport.addDoor(
                        level.getAsInt(),
                        name(opening),
                        opening.map(toMetres).points(),
                        0,
                        leaf.equals("open") ? Door.State.OPENING : Door.State.CLOSED);
                String category = text(opening, "category");
                Restriction controlled = ImdfCategories.restriction(properties.path("access_control"));
                boolean emergency = category.equals("emergencyexit");
                members.put(
                        id(opening),
                        new ImdfRelationships.Member(
                                id,
                                level.getAsInt(),
                                Polygons.longAxis(opening.map(toMetres).points())
                                        .at(0.5)));
                rawImport.keep(id, unknown(opening, "opening"));
                rawImport.restrict(
                        id,
                        emergency || (category.equals("service") && controlled == Restriction.NONE)
                                ? Restriction.PRIVATE
                                : controlled);
                rawImport.noteDoorFacts(
                        id,
                        new DoorFacts(
                                emergency ? DoorFacts.Flow.OUT : DoorFacts.Flow.BOTH_WAYS,
                                ImdfCategories.formOf(leaf).orElse(null),
                                false,
                                null));
            }
        }
    }

    private void readAmenities(UnaryOperator<Point> toMetres) throws FileException {
        Set<String> related = all("relationship").stream()
                .flatMap(relationship -> ImdfRelationships.references(relationship).stream())
                .collect(Collectors.toSet());
        for (GeoJsonFeature amenity : all("amenity")) {
            // The product's own stairs are told in full by their relationships.
            if (rawImport.isOwn() && related.contains(id(amenity))) {
                continue;
            }
            String category = text(amenity, "category");
            SortedSet<Integer> on = amenity.properties()
                    .node()
                    .path("unit_ids")
                    .valueStream()
                    .map(unit -> unitLevels.get(unit.asString("")))
                    .filter(Objects::nonNull)
                    .collect(Collectors.toCollection(TreeSet::new));
            List<Point> at = amenity.map(toMetres).points();
            LayerRole said = ImdfCategories.role(category);
            LayerRole role = rawImport.role("amenity: " + category, said.isShaft() ? said : LayerRole.LANDMARK);
            if (ImdfEntrances.isOne(amenity) && !rawImport.isOwn()) {
                rawImport.addEntrance(new RawImport.Entrance(
                        name(amenity),
                        at.get(0),
                        on.stream().mapToInt(level -> level).findFirst()));
            }
            if (on.isEmpty() || at.isEmpty()) {
                rawImport.report().skipped("amenities that are in no unit", name(amenity));
            } else if (role.isShaft() && on.size() > 1) {
                rawImport.addShaft(Shaft.of(at, Shaft.Shape.PLACES, on)
                        .withName(rawImport.isOwn() ? name(amenity) : "")
                        .withType(
                                role == LayerRole.LIFT
                                        ? Stairs.Type.LIFT
                                        : StairTags.typeOf(said == role ? category : ""))
                        .withUnknown(unknown(amenity, "amenity")));
            } else if (role == LayerRole.LANDMARK) {
                String name =
                        name(amenity).isEmpty() && !rawImport.isOwn() ? category.replace('.', ' ') : name(amenity);
                rawImport.keep(
                        rawImport.addLandmark(on.first(), name, at.get(0), Landmark.Type.FIXTURE, ""),
                        unknown(amenity, "amenity"));
            } else {
                rawImport.report().passedOver("amenities of the category “" + category + "”", "");
            }
        }
    }

    private void readRest(UnaryOperator<Point> toMetres) {
        byType.forEach((type, features) -> {
            if (!rawImport.isOwn() && !READ.contains(type)) {
                ImdfEntrances.ofPaths(features, levels, toMetres).forEach(rawImport::addEntrance);
                for (GeoJsonFeature feature : features) {
                    if (ImdfEntrances.isOne(feature)) {
                        OptionalInt level = Stream.ofNullable(levels.get(text(feature, "level_id")))
                                .mapToInt(number -> number)
                                .findFirst();
                        rawImport.addEntrance(new RawImport.Entrance(
                                name(feature), feature.map(toMetres).points().get(0), level));
                    } else {
                        rawImport.report().passedOver("features of the type “" + type + "”", "");
                    }
                }
            }
        });
    }
}
