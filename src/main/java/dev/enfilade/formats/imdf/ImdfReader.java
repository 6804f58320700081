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
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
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

/** Reads an IMDF 1.0 archive: units as rooms, openings as doors, amenities as landmarks, and occupants as names. */
public final class ImdfReader {
    private static final Set<String> READ =
            Set.of("level", "unit", "opening", "amenity", "anchor", "occupant", "venue", "relationship");

    private final RawImport rawImport;
    private final ImdfFeatures archive;
    private final Set<String> privateLevels = new HashSet<>();
    private final Map<String, Integer> levels = new HashMap<>();
    private final Map<String, Integer> unitLevels = new HashMap<>();
    private final Map<String, ImdfRelationships.Member> members = new HashMap<>();

    private ImdfReader(RawImport rawImport, ImdfFeatures archive) {
        this.archive = archive;
        this.rawImport = rawImport;
    }

    /** Units are not enough, since plain GeoJSON often borrows IMDF's names: they must lie on levels that have ordinals. */
    public static boolean recognises(List<JsonValue> files) {
        return Stream.of("unit", "level")
                .allMatch(type -> files.stream()
                        .anyMatch(file -> file.node()
                                .path("features")
                                .valueStream()
                                .anyMatch(feature -> ImdfFeatures.type(feature, file)
                                                .equals(type)
                                        && feature.path("properties").has(type.equals("unit") ? "level_id" : "ordinal")
                                        && feature.has("id"))));
    }

    public static void read(RawImport rawImport, List<JsonValue> files) throws FileException {
        ImdfFeatures archive = new ImdfFeatures(rawImport, files);
        ImdfReader reader = new ImdfReader(rawImport, archive);
        JsonValue own = null;
        for (JsonValue file : files) {
            own = file.get(ImdfWriter.OWN_MEMBER).isAbsent() ? own : file.get(ImdfWriter.OWN_MEMBER);
        }
        UnaryOperator<Point> toMetres = own == null
                ? CoordinateFrame.of(
                        rawImport,
                        archive.all("unit").stream().map(GeoJsonFeature::box).toList(),
                        "EPSG:4326")
                : reader.ownFrame(own);
        if (!archive.language().equals(ImdfWriter.USUAL_LANGUAGE)) {
            rawImport.change(plan -> plan.withProperties(
                    plan.properties().with(ImdfWriter.LANGUAGE, new Value.Text(archive.language()))));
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

    /** Buildings on a slope call one ordinal by different names; then all go by their numbers, since the names would not be in order. */
    private void readLevels() throws FileException {
        Map<Integer, Set<String>> names = new TreeMap<>();
        for (GeoJsonFeature level : archive.all("level")) {
            int ordinal = level.properties().get("ordinal").integer();
            levels.put(archive.id(level), ordinal);
            if (!archive.text(level, "restriction").isEmpty()) {
                privateLevels.add(archive.id(level));
            }
            names.computeIfAbsent(ordinal, fresh -> new TreeSet<>()).add(archive.text(level, "name"));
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
        archive.all("venue").stream()
                .map(venue -> archive.text(venue, "name"))
                .filter(name -> !name.isEmpty())
                .findFirst()
                .ifPresent(name -> rawImport.change(plan -> plan.withTitle(name)));
    }

    private OptionalInt level(GeoJsonFeature feature) {
        Integer level = levels.get(archive.text(feature, "level_id"));
        if (level == null || feature.points().isEmpty()) {
            rawImport
                    .report()
                    .skipped(
                            level == null
                                    ? "features on a level that the archive lacks"
                                    : "features without a geometry",
                            archive.name(feature));
            return OptionalInt.empty();
        }
        return OptionalInt.of(level);
    }

    private void readUnits(UnaryOperator<Point> toMetres) throws FileException {
        Map<String, String> anchored = new HashMap<>();
        archive.all("anchor").forEach(anchor -> anchored.put(archive.id(anchor), archive.text(anchor, "unit_id")));
        Map<String, String> occupants = new HashMap<>();
        Map<String, String> trades = new HashMap<>();
        for (GeoJsonFeature occupant : archive.all("occupant")) {
            String unit = anchored.getOrDefault(archive.text(occupant, "anchor_id"), "");
            occupants.putIfAbsent(unit, archive.text(occupant, "name"));
            trades.putIfAbsent(unit, archive.text(occupant, "category"));
        }
        for (GeoJsonFeature unit : archive.all("unit")) {
            String category = archive.text(unit, "category");
            // The product's own archive has its stairs and open borders as features, so none are to be looked for.
            LayerRole role = rawImport.role(
                    "unit: " + category,
                    rawImport.isOwn() && !category.equals("glass") ? LayerRole.ROOM : ImdfCategories.role(category));
            String purpose =
                    UseNames.ofCategory(category).isEmpty() ? trades.getOrDefault(archive.id(unit), "") : category;
            boolean isPrivate = category.equals("nonpublic")
                    || !archive.text(unit, "restriction").isEmpty()
                    || privateLevels.contains(archive.text(unit, "level_id"));
            String name =
                    archive.name(unit).isEmpty() ? occupants.getOrDefault(archive.id(unit), "") : archive.name(unit);
            if (occupants.containsKey(archive.id(unit)) && !name.equals(occupants.get(archive.id(unit)))) {
                rawImport
                        .report()
                        .passedOver(
                                "occupants of units that have a name", occupants.getOrDefault(archive.id(unit), ""));
            }
            OptionalInt level = level(unit);
            if (level.isPresent() && role.isSpace() && unit.dimension() == GeoJsonFeature.Dimension.POLYGON) {
                unitLevels.put(archive.id(unit), level.getAsInt());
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
                                members.putIfAbsent(
                                        archive.id(unit), new ImdfRelationships.Member(id, level.getAsInt(), null));
                                if (role == LayerRole.STAIRS) {
                                    rawImport.setStairType(id, StairTags.typeOf(category));
                                }
                                rawImport.keep(id, archive.unknown(unit, "unit"));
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
        rawImport.report().passedOver("units of the category “" + category + "”", archive.name(unit));
    }

    private void readRelationships(UnaryOperator<Point> toMetres) {
        Map<String, String> names = new HashMap<>();
        archive.all("amenity").forEach(amenity -> names.put(archive.id(amenity), archive.name(amenity)));
        new ImdfRelationships(rawImport, members, names).read(archive.all("relationship"), toMetres);
    }

    private void readOpenings(UnaryOperator<Point> toMetres) throws FileException {
        for (GeoJsonFeature opening : archive.all("opening")) {
            OptionalInt level = level(opening);
            if (rawImport.role("opening", LayerRole.DOOR) != LayerRole.DOOR) {
                rawImport.report().passedOver("openings", archive.name(opening));
            } else if (level.isPresent()) {
                JsonNode properties = opening.properties().node();
                String leaf = properties.path("door").path("type").asString("");
                String id = rawImport
                        .openings()
                        .addDoor(
                                level.getAsInt(),
                                archive.name(opening),
                                opening.map(toMetres).points(),
                                0,
                                leaf.equals("open") ? Door.State.OPENING : Door.State.CLOSED);
                String category = archive.text(opening, "category");
                Restriction controlled = ImdfCategories.restriction(properties.path("access_control"));
                boolean emergency = category.equals("emergencyexit");
                if (category.equals("pedestrian.principal")) {
                    rawImport.openings().noteMainEntrance(id);
                }
                members.put(
                        archive.id(opening),
                        new ImdfRelationships.Member(
                                id,
                                level.getAsInt(),
                                Polygons.longAxis(opening.map(toMetres).points())
                                        .at(0.5)));
                rawImport.keep(id, archive.unknown(opening, "opening"));
                rawImport.restrict(
                        id,
                        emergency || (category.equals("service") && controlled == Restriction.NONE)
                                ? Restriction.PRIVATE
                                : controlled);
                rawImport
                        .openings()
                        .noteDoorFacts(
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
        Set<String> related = archive.all("relationship").stream()
                .flatMap(relationship -> ImdfRelationships.references(relationship).stream())
                .collect(Collectors.toSet());
        for (GeoJsonFeature amenity : archive.all("amenity")) {
            // The product's own stairs are told in full by their relationships.
            if (rawImport.isOwn() && related.contains(archive.id(amenity))) {
                continue;
            }
            String category = archive.text(amenity, "category");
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
                        archive.name(amenity),
                        at.get(0),
                        on.stream().mapToInt(level -> level).findFirst()));
            }
            if (on.isEmpty() || at.isEmpty()) {
                rawImport.report().skipped("amenities that are in no unit", archive.name(amenity));
            } else if (role.isShaft() && on.size() > 1) {
                rawImport.addShaft(Shaft.of(at, Shaft.Shape.PLACES, on)
                        .withName(rawImport.isOwn() ? archive.name(amenity) : "")
                        .withType(
                                role == LayerRole.LIFT
                                        ? Stairs.Type.LIFT
                                        : StairTags.typeOf(said == role ? category : ""))
                        .withUnknown(archive.unknown(amenity, "amenity")));
            } else if (role == LayerRole.LANDMARK) {
                String name = archive.name(amenity).isEmpty() && !rawImport.isOwn()
                        ? category.replace('.', ' ')
                        : archive.name(amenity);
                rawImport.keep(
                        rawImport.addLandmark(on.first(), name, at.get(0), Landmark.Type.FIXTURE, ""),
                        archive.unknown(amenity, "amenity"));
            } else {
                rawImport.report().passedOver("amenities of the category “" + category + "”", "");
            }
        }
    }

    private void readRest(UnaryOperator<Point> toMetres) {
        archive.byType().forEach((type, features) -> {
            if (!rawImport.isOwn() && !READ.contains(type)) {
                ImdfEntrances.ofPaths(features, levels, toMetres).forEach(rawImport::addEntrance);
                for (GeoJsonFeature feature : features) {
                    if (ImdfEntrances.isOne(feature)) {
                        OptionalInt level = Stream.ofNullable(levels.get(archive.text(feature, "level_id")))
                                .mapToInt(number -> number)
                                .findFirst();
                        rawImport.addEntrance(new RawImport.Entrance(
                                archive.name(feature),
                                feature.map(toMetres).points().get(0),
                                level));
                    } else {
                        rawImport.report().passedOver("features of the type “" + type + "”", "");
                    }
                }
            }
        });
    }
}
