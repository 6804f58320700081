package dev.enfilade.formats.geojson;

import dev.enfilade.formats.geo.GeoJsonFeature;
import dev.enfilade.formats.geo.GeoJsonFeature.Dimension;
import dev.enfilade.formats.importing.AccessTags;
import dev.enfilade.formats.importing.DoorFacts;
import dev.enfilade.formats.importing.DoorWidths;
import dev.enfilade.formats.importing.ImportChoices;
import dev.enfilade.formats.importing.LayerRole;
import dev.enfilade.formats.importing.LevelNumbers;
import dev.enfilade.formats.importing.RawImport;
import dev.enfilade.formats.importing.Restriction;
import dev.enfilade.formats.importing.RoomNames;
import dev.enfilade.formats.importing.StairTags;
import dev.enfilade.formats.importing.TaggedFeatures;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.Json;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.usage.UseNames;
import dev.enfilade.text.Keyword;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Says what each feature is: by its {@code kind}, else by its category, else by the name of its file, else by its geometry. */
final class FeatureReader {
    private static final Pattern SENTENCE = Pattern.compile("(?s).*([!?。！？]|\\s.*\\.)[\"'”’)]*|(\\S+\\s+){6,}\\S+");
    private static final Pattern DOOR_NAME = Pattern.compile("(?i)(.*\\s)?(door|doorway|entrance)(\\s\\d+)?");
    private static final Pattern ONE_WORD = Pattern.compile("\\p{L}\\p{Ll}*|\\p{Lu}+");
    private static final Set<String> DERIVED = Set.of("link", "skeleton", "location", "edge", "pathway", "clearance");
    private static final List<String> CATEGORY = List.of(
            "kind",
            "category",
            "use_type",
            "usetype",
            "space_type",
            "spacetype",
            "room_type",
            "roomtype",
            "type",
            "class",
            "use",
            "usage",
            "function",
            "feature_type",
            "featuretype",
            "layer");
    /** The properties that say what a room is for, whatever their words. Under other names, only a use that we know counts. */
    private static final List<String> USE = List.of(
            "use",
            "usage",
            "function",
            "use_type",
            "usetype",
            "space_type",
            "spacetype",
            "room_type",
            "roomtype",
            "category",
            "amenity");

    /** A longer id is a code that nobody would call a room by. */
    private static final int LONGEST_ID = 20;

    private static final List<String> NAME = List.of(
            "name",
            "room_name",
            "roomname",
            "name_long",
            "long_name",
            "longname",
            "display_name",
            "label",
            "title",
            "name_en",
            "nom",
            "nombre",
            "raumname",
            "bezeichnung",
            "naam",
            "nome",
            "alt_name");
    private static final List<String> NUMBER = List.of(
            "room_number", "roomnumber", "room_no", "roomno", "number", "ref", "short_name", "room_id", "roomid");
    private static final List<String> LEVEL = List.of(
            "level",
            "floor",
            "storey",
            "story",
            "level_number",
            "floor_number",
            "ordinal",
            "level_id",
            "levelid",
            "floor_id",
            "floorid",
            "lvl",
            "etage",
            "geschoss",
            "level_name",
            "floor_name");

    private final RawImport rawImport;
    private final List<GeoJsonFeature> features;
    private final boolean severalFiles;
    private final Map<String, List<LayerRole>> spoken = new HashMap<>();
    private final Map<String, Optional<LayerRole>> categories = new HashMap<>();
    private final boolean anyPolygons;

    /** For the id of a level that is a feature of its own, its number. */
    private final Map<String, String> levelNumbers = new HashMap<>();

    private final Map<String, String> fileLevels = new HashMap<>();

    FeatureReader(RawImport rawImport, List<GeoJsonFeature> features, boolean severalFiles) {
        this.rawImport = rawImport;
        this.features = features;
        this.severalFiles = severalFiles;
        this.anyPolygons = features.stream()
                .anyMatch(feature -> feature.dimension() == Dimension.POLYGON
                        && guess(feature, true).isSpace());
    }

    List<Box> likelyRooms() {
        List<Box> rooms = features.stream()
                .filter(feature -> shaped(feature).dimension() == Dimension.POLYGON)
                .map(GeoJsonFeature::box)
                .toList();
        return rooms.isEmpty()
                ? List.of(features.stream().map(GeoJsonFeature::box).reduce(Box.EMPTY, Box::union))
                : rooms;
    }

    /** In a file that has other rooms, a closed line is an outline or a detail, unless it has a name and no category. */
    private GeoJsonFeature shaped(GeoJsonFeature feature) {
        return anyPolygons
                        && (text(feature, NAME).isEmpty()
                                || !text(feature, CATEGORY).isEmpty())
                ? feature
                : feature.closed();
    }

    void read(UnaryOperator<Point> toMetres) throws FileException {
        OwnFeatureReader stated = new OwnFeatureReader(rawImport, features);
        for (GeoJsonFeature feature : features) {
            String number = text(feature, List.of("vertical_order", "ordinal", "level_number"));
            if (!number.isEmpty()) {
                String levelId = text(feature, List.of("level_id"));
                levelNumbers.putIfAbsent(
                        levelId.isEmpty() && guess(feature, true) == LayerRole.SKIP ? feature.id() : levelId, number);
            }
            fileLevels.computeIfAbsent(stem(feature), LevelNumbers::inFileName);
        }
        levelNumbers.remove("");
        if (fileLevels.values().stream()
                        .filter(level -> !level.isEmpty())
                        .distinct()
                        .count()
                < 2) {
            fileLevels.clear();
        }
        List<TaggedFeatures.Item> items = new ArrayList<>();
        for (GeoJsonFeature drawn : features) {
            rawImport.work().checkpoint();
            rawImport.noteProperties(drawn.properties().node().propertyNames());
            if (OwnFeatureReader.isOurs(drawn, rawImport.isOwn())) {
                stated.add(drawn.map(toMetres));
            } else {
                String layer = layer(drawn);
                LayerRole guess = guess(shaped(drawn), anyPolygons);
                LayerRole role = rawImport.role(layer, guess);
                items.add(item(
                        (role != guess && role.isSpace() ? drawn.closed() : shaped(drawn)).map(toMetres), layer, role));
            }
        }
        if (!rawImport.isOwn() && !rawImport.hasRooms() && RoomsFromWalls.areNeeded(items)) {
            RoomsFromWalls.addAll(rawImport, items);
        } else {
            TaggedFeatures.addAll(rawImport, items);
        }
    }

    /** The text of the first of some properties that has one. */
    private static String text(GeoJsonFeature feature, List<String> keys) {
        return key(feature, keys)
                .map(key -> GeoJsonFeature.label(feature.properties().node().get(key), "en"))
                .orElse("");
    }

    private static Optional<String> key(GeoJsonFeature feature, List<String> keys) {
        JsonNode properties = feature.properties().node();
        for (String wanted : keys) {
            for (String key : properties.propertyNames()) {
                if (key.strip().equalsIgnoreCase(wanted)
                        && !GeoJsonFeature.label(properties.get(key), "en").isEmpty()) {
                    return Optional.of(key);
                }
            }
        }
        return Optional.empty();
    }

    private List<LayerRole> spokenOf(String words) {
        return spoken.computeIfAbsent(words, LayerRole::spokenOf);
    }

    private static String stem(GeoJsonFeature feature) {
        return String.valueOf(feature.json().file().getFileName()).replaceFirst("\\.[^.]*$", "");
    }

    private String layer(GeoJsonFeature feature) {
        String category = text(feature, CATEGORY);
        return (severalFiles ? stem(feature) + ": " : "") + (category.isEmpty() ? "" : category + " ")
                + Keyword.of(feature.dimension()) + "s";
    }

    /** What a room is for; empty if its properties do not say. */
    static String use(GeoJsonFeature feature) {
        return Stream.concat(
                        USE.stream().map(key -> UseNames.ofCategory(text(feature, List.of(key)))),
                        CATEGORY.stream().flatMap(key -> UseNames.named(text(feature, List.of(key))).stream()))
                .filter(use -> !use.isEmpty())
                .findFirst()
                .orElse("");
    }

    /** Whether a room or a door says, in other words than a plan file's, who may pass, how wide it is, or that it is no plain room. */
    static boolean saysMoreThanOurFields(GeoJsonFeature feature) {
        JsonNode plainWidth = feature.properties().node().path("width");
        return access(feature).restriction() != Restriction.NONE
                || !access(feature).doorFacts().equals(DoorFacts.NONE)
                || !(width(feature).isEmpty()
                        || (plainWidth.isNumber() && DoorWidths.isInMetres(plainWidth.asDouble())))
                || LayerRole.ofCategory(text(feature, USE))
                        .filter(role -> role == LayerRole.SKIP || role == LayerRole.WALL || role.isShaft())
                        .isPresent();
    }

    private static AccessTags access(GeoJsonFeature feature) {
        return new AccessTags(key -> text(feature, List.of(key)));
    }

    /** A feature of the kind "room" or "unit" is stairs or solid concrete if another of its properties says so. */
    private Optional<LayerRole> statedRole(GeoJsonFeature feature) {
        Function<String, Optional<LayerRole>> role = words -> categories.computeIfAbsent(words, LayerRole::ofCategory);
        Optional<LayerRole> first = role.apply(text(feature, CATEGORY));
        return first.filter(said -> said == LayerRole.ROOM && feature.dimension() == Dimension.POLYGON)
                .flatMap(room -> role.apply(text(feature, USE)))
                .filter(closer -> closer.isSpace() || closer == LayerRole.SKIP || closer == LayerRole.WALL)
                .or(() -> first);
    }

    private LayerRole guess(GeoJsonFeature feature, boolean polygons) {
        String category = text(feature, CATEGORY);
        if (DERIVED.contains(category) || feature.properties().node().has("node")) {
            return LayerRole.SKIP;
        }
        if (feature.dimension() == Dimension.LINE && StairTags.typeOf(category) == Stairs.Type.RAMP) {
            return LayerRole.STAIRS;
        }
        List<LayerRole> said = statedRole(feature).stream().toList();
        List<LayerRole> filed = spokenOf(stem(feature)).stream()
                .filter(role -> role != LayerRole.SKIP
                        || (severalFiles && ONE_WORD.matcher(stem(feature)).matches()))
                .toList();
        boolean polygon = feature.dimension() == Dimension.POLYGON;
        if (!said.isEmpty()
                && !(filed.equals(List.of(LayerRole.DOOR)) && said.get(0).isSpace())
                && !(filed.equals(List.of(LayerRole.LANDMARK)) && said.get(0).isSpace())) {
            return said.get(0);
        }
        if (filed.size() == 1 && (severalFiles || (polygon && filed.get(0) == LayerRole.DOOR))) {
            return filed.get(0);
        }
        if (polygon || feature.dimension() == Dimension.NONE) {
            return LayerRole.ROOM;
        }
        if (feature.dimension() == Dimension.LINE) {
            return polygons && feature.closed().dimension() == Dimension.POLYGON ? LayerRole.SKIP : LayerRole.DOOR;
        }
        String words = text(feature, NAME).isEmpty() ? text(feature, List.of("description")) : text(feature, NAME);
        if (words.isEmpty()) {
            return category.isEmpty()
                            || UseNames.words(category).matches("(.* )?(entrance|entry|(emergency)?exit|gate)s?( .*)?")
                    ? LayerRole.DOOR
                    : LayerRole.SKIP;
        }
        return DOOR_NAME.matcher(words).matches() ? LayerRole.DOOR : LayerRole.LANDMARK;
    }

    private String level(GeoJsonFeature feature, String stated) {
        String filed = fileLevels.getOrDefault(stem(feature), "");
        if (stated.isEmpty() && !filed.isEmpty()) {
            rawImport.report().guessed("Levels were taken from the names of the files.");
            return filed;
        }
        return levelNumbers.getOrDefault(stated, stated);
    }

    private TaggedFeatures.Item item(GeoJsonFeature feature, String layer, LayerRole role) {
        ImportChoices choices = rawImport.choices();
        List<String> nameKeys = choices.nameProperty().isEmpty() ? NAME : List.of(choices.nameProperty());
        List<String> levelKeys = choices.levelProperty().isEmpty() ? LEVEL : List.of(choices.levelProperty());
        String name = text(feature, nameKeys);
        String description =
                text(feature, role == LayerRole.LANDMARK ? List.of("description", "text") : List.of("description"));
        String number = text(feature, NUMBER);
        String id = feature.id().length() > LONGEST_ID ? "" : feature.id();
        double width = role == LayerRole.DOOR ? DoorWidths.read(width(feature), rawImport) : 0;
        ObjectNode unknown = feature.properties().node() instanceof ObjectNode all ? all.deepCopy() : Json.object();
        Stream.of("name", "description", "level", role == LayerRole.DOOR ? "width" : "name")
                .forEach(key -> key(feature, List.of(key)).ifPresent(unknown::remove));
        if (role == LayerRole.WINDOW) {
            Stream.of("width", "sill", "height")
                    .forEach(key -> key(feature, List.of(key)).ifPresent(unknown::remove));
        }
        if (!unknown.has("id") && feature.json().node().hasNonNull("id")) {
            unknown.set("id", feature.json().node().get("id"));
        }
        Landmark.Type type = Landmark.Type.PORTABLE;
        if (role == LayerRole.LANDMARK) {
            // A sentence is what a sign says; a short name is a thing.
            boolean both = !name.isEmpty() && !description.isEmpty();
            String words = description.isEmpty() ? name : description;
            boolean sign = words.length() > 200 || SENTENCE.matcher(words).matches();
            type = sign
                    ? Landmark.Type.SIGN
                    : text(feature, CATEGORY).matches("(?i)|landmark") ? type : Landmark.Type.FIXTURE;
            description = sign || both ? words : "";
            name = both ? name : sign ? "" : words;
        } else if (role == LayerRole.LABEL && name.isEmpty()) {
            name = text(feature, List.of("text"));
        }
        return new TaggedFeatures.Item(
                feature,
                layer,
                role,
                role != LayerRole.CORRIDOR,
                level(feature, text(feature, levelKeys)),
                name,
                !number.isEmpty()
                        ? RoomNames.numbered(role, number)
                        : id.isEmpty() ? "" : RoomNames.numbered(LayerRole.ROOM, id),
                description,
                type,
                role.isShaft() ? "" : use(feature),
                Keyword.parse(Door.State.class, text(feature, List.of("state"))).orElse(Door.State.CLOSED),
                width,
                access(feature),
                new StairTags(key -> text(feature, List.of(key)), text(feature, CATEGORY) + " " + text(feature, USE)),
                unknown);
    }

    /** A property's name may give the unit, as {@code width_mm} does. */
    private static String width(GeoJsonFeature feature) {
        for (String name : List.of("width", "door_width", "clear_width")) {
            for (String unit : List.of("", "m", "cm", "mm", "in", "ft")) {
                String width = text(feature, List.of(unit.isEmpty() ? name : name + "_" + unit));
                if (!width.isEmpty()) {
                    return width.matches(".*\\d") ? width + unit : width;
                }
            }
        }
        return "";
    }
}
