package dev.enfilade.formats.geojson;

import dev.enfilade.formats.Feature;
import dev.enfilade.formats.Feature.Dimension;
import dev.enfilade.formats.FileException;
import dev.enfilade.formats.Json;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Keyword;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.UseNames;
import dev.enfilade.survey.AccessTags;
import dev.enfilade.survey.DoorFacts;
import dev.enfilade.survey.DoorWidths;
import dev.enfilade.survey.ImportChoices;
import dev.enfilade.survey.Names;
import dev.enfilade.survey.Restriction;
import dev.enfilade.survey.Role;
import dev.enfilade.survey.Storeys;
import dev.enfilade.survey.Survey;
import dev.enfilade.survey.Tagged;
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
final class Features {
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

    private final Survey survey;
    private final List<Feature> features;
    private final boolean severalFiles;
    private final Map<String, List<Role>> spoken = new HashMap<>();
    private final Map<String, Optional<Role>> categories = new HashMap<>();
    private final boolean anyPolygons;

    /** For the id of a level that is a feature of its own, its number. */
    private final Map<String, String> levelNumbers = new HashMap<>();

    private final Map<String, String> fileLevels = new HashMap<>();

    Features(Survey survey, List<Feature> features, boolean severalFiles) {
        this.survey = survey;
        this.features = features;
        this.severalFiles = severalFiles;
        this.anyPolygons = features.stream()
                .anyMatch(feature -> feature.dimension() == Dimension.POLYGON
                        && guess(feature, true).isSpace());
    }

    List<Box> likelyRooms() {
        List<Box> rooms = features.stream()
                .filter(feature -> shaped(feature).dimension() == Dimension.POLYGON)
                .map(Feature::box)
                .toList();
        return rooms.isEmpty() ? List.of(features.stream().map(Feature::box).reduce(Box.EMPTY, Box::union)) : rooms;
    }

    /** In a file that has other rooms, a closed line is an outline or a detail, unless it has a name and no category. */
    private Feature shaped(Feature feature) {
        return anyPolygons
                        && (text(feature, NAME).isEmpty()
                                || !text(feature, CATEGORY).isEmpty())
                ? feature
                : feature.closed();
    }

    void read(UnaryOperator<Point> toMetres) throws FileException {
        StatedFeatures stated = new StatedFeatures(survey, features);
        for (Feature feature : features) {
            String number = text(feature, List.of("vertical_order", "ordinal", "level_number"));
            if (!number.isEmpty()) {
                String levelId = text(feature, List.of("level_id"));
                levelNumbers.putIfAbsent(
                        levelId.isEmpty() && guess(feature, true) == Role.SKIP ? feature.id() : levelId, number);
            }
            fileLevels.computeIfAbsent(stem(feature), Storeys::inFileName);
        }
        levelNumbers.remove("");
        if (fileLevels.values().stream()
                        .filter(level -> !level.isEmpty())
                        .distinct()
                        .count()
                < 2) {
            fileLevels.clear();
        }
        List<Tagged.Item> items = new ArrayList<>();
        for (Feature drawn : features) {
            survey.work().checkpoint();
            survey.noteProperties(drawn.properties().node().propertyNames());
            if (StatedFeatures.isOurs(drawn, survey.isOwn())) {
                stated.add(drawn.map(toMetres));
            } else {
                String layer = layer(drawn);
                Role guess = guess(shaped(drawn), anyPolygons);
                Role role = survey.role(layer, guess);
                items.add(item(
                        (role != guess && role.isSpace() ? drawn.closed() : shaped(drawn)).map(toMetres), layer, role));
            }
        }
        Tagged.addAll(survey, items);
    }

    /** The text of the first of some properties that has one. */
    private static String text(Feature feature, List<String> keys) {
        return key(feature, keys)
                .map(key -> Feature.label(feature.properties().node().get(key), "en"))
                .orElse("");
    }

    private static Optional<String> key(Feature feature, List<String> keys) {
        JsonNode properties = feature.properties().node();
        for (String wanted : keys) {
            for (String key : properties.propertyNames()) {
                if (key.strip().equalsIgnoreCase(wanted)
                        && !Feature.label(properties.get(key), "en").isEmpty()) {
                    return Optional.of(key);
                }
            }
        }
        return Optional.empty();
    }

    private List<Role> spokenOf(String words) {
        return spoken.computeIfAbsent(words, Role::spokenOf);
    }

    private static String stem(Feature feature) {
        return String.valueOf(feature.json().file().getFileName()).replaceFirst("\\.[^.]*$", "");
    }

    private String layer(Feature feature) {
        String category = text(feature, CATEGORY);
        return (severalFiles ? stem(feature) + ": " : "") + (category.isEmpty() ? "" : category + " ")
                + Keyword.of(feature.dimension()) + "s";
    }

    /** What a room is for; empty if its properties do not say. */
    static String use(Feature feature) {
        return Stream.concat(
                        USE.stream().map(key -> UseNames.ofCategory(text(feature, List.of(key)))),
                        CATEGORY.stream().flatMap(key -> UseNames.named(text(feature, List.of(key))).stream()))
                .filter(use -> !use.isEmpty())
                .findFirst()
                .orElse("");
    }

    /** Whether a room or a door says, in other words than a plan file's, who may pass, how wide it is, or that it is no plain room. */
    static boolean saysMoreThanOurFields(Feature feature) {
        JsonNode plainWidth = feature.properties().node().path("width");
        return access(feature).restriction() != Restriction.NONE
                || !access(feature).doorFacts().equals(DoorFacts.NONE)
                || !(width(feature).isEmpty()
                        || (plainWidth.isNumber() && DoorWidths.isInMetres(plainWidth.asDouble())))
                || Role.ofCategory(text(feature, USE))
                        .filter(role -> role == Role.SKIP || role == Role.WALL || role.isShaft())
                        .isPresent();
    }

    private static AccessTags access(Feature feature) {
        return new AccessTags(key -> text(feature, List.of(key)));
    }

    /** A feature of the kind "room" or "unit" is stairs or solid concrete if another of its properties says so. */
    private Optional<Role> statedRole(Feature feature) {
        Function<String, Optional<Role>> role = words -> categories.computeIfAbsent(words, Role::ofCategory);
        Optional<Role> first = role.apply(text(feature, CATEGORY));
        return first.filter(said -> said == Role.ROOM && feature.dimension() == Dimension.POLYGON)
                .flatMap(room -> role.apply(text(feature, USE)))
                .filter(closer -> closer.isSpace() || closer == Role.SKIP || closer == Role.WALL)
                .or(() -> first);
    }

    private Role guess(Feature feature, boolean polygons) {
        String category = text(feature, CATEGORY);
        if (DERIVED.contains(category) || feature.properties().node().has("node")) {
            return Role.SKIP;
        }
        List<Role> said = statedRole(feature).stream().toList();
        List<Role> filed = spokenOf(stem(feature)).stream()
                .filter(role -> role != Role.SKIP
                        || (severalFiles && ONE_WORD.matcher(stem(feature)).matches()))
                .toList();
        boolean polygon = feature.dimension() == Dimension.POLYGON;
        if (!said.isEmpty()
                && !(filed.equals(List.of(Role.DOOR)) && said.get(0).isSpace())
                && !(filed.equals(List.of(Role.LANDMARK)) && said.get(0).isSpace())) {
            return said.get(0);
        }
        if (filed.size() == 1 && (severalFiles || (polygon && filed.get(0) == Role.DOOR))) {
            return filed.get(0);
        }
        if (polygon || feature.dimension() == Dimension.NONE) {
            return Role.ROOM;
        }
        if (feature.dimension() == Dimension.LINE) {
            return polygons && feature.closed().dimension() == Dimension.POLYGON ? Role.SKIP : Role.DOOR;
        }
        String words = text(feature, NAME).isEmpty() ? text(feature, List.of("description")) : text(feature, NAME);
        if (words.isEmpty()) {
            return category.isEmpty()
                            || UseNames.words(category).matches("(.* )?(entrance|entry|(emergency)?exit|gate)s?( .*)?")
                    ? Role.DOOR
                    : Role.SKIP;
        }
        return DOOR_NAME.matcher(words).matches() ? Role.DOOR : Role.LANDMARK;
    }

    private String level(Feature feature, String stated) {
        String filed = fileLevels.getOrDefault(stem(feature), "");
        if (stated.isEmpty() && !filed.isEmpty()) {
            survey.report().guessed("Levels were taken from the names of the files.");
            return filed;
        }
        return levelNumbers.getOrDefault(stated, stated);
    }

    private Tagged.Item item(Feature feature, String layer, Role role) {
        ImportChoices choices = survey.choices();
        List<String> nameKeys = choices.nameProperty().isEmpty() ? NAME : List.of(choices.nameProperty());
        List<String> levelKeys = choices.levelProperty().isEmpty() ? LEVEL : List.of(choices.levelProperty());
        String name = text(feature, nameKeys);
        String description =
                text(feature, role == Role.LANDMARK ? List.of("description", "text") : List.of("description"));
        String number = text(feature, NUMBER);
        String id = feature.id().length() > LONGEST_ID ? "" : feature.id();
        double width = role == Role.DOOR ? DoorWidths.read(width(feature), survey) : 0;
        ObjectNode unknown = feature.properties().node() instanceof ObjectNode all ? all.deepCopy() : Json.object();
        Stream.of("name", "description", "level", role == Role.DOOR ? "width" : "name")
                .forEach(key -> key(feature, List.of(key)).ifPresent(unknown::remove));
        if (!unknown.has("id") && feature.json().node().hasNonNull("id")) {
            unknown.set("id", feature.json().node().get("id"));
        }
        Landmark.Type type = Landmark.Type.PORTABLE;
        if (role == Role.LANDMARK) {
            // A sentence is what a sign says; a short name is a thing.
            boolean both = !name.isEmpty() && !description.isEmpty();
            String words = description.isEmpty() ? name : description;
            boolean sign = words.length() > 200 || SENTENCE.matcher(words).matches();
            type = sign
                    ? Landmark.Type.SIGN
                    : text(feature, CATEGORY).matches("(?i)|landmark") ? type : Landmark.Type.FIXTURE;
            description = sign || both ? words : "";
            name = both ? name : sign ? "" : words;
        } else if (role == Role.LABEL && name.isEmpty()) {
            name = text(feature, List.of("text"));
        }
        return new Tagged.Item(
                feature,
                layer,
                role,
                role != Role.CORRIDOR,
                level(feature, text(feature, levelKeys)),
                name,
                !number.isEmpty() ? Names.numbered(role, number) : id.isEmpty() ? "" : Names.numbered(Role.ROOM, id),
                description,
                type,
                role.isShaft() ? "" : use(feature),
                Keyword.parse(Door.State.class, text(feature, List.of("state"))).orElse(Door.State.CLOSED),
                width,
                access(feature),
                unknown);
    }

    /** A property's name may give the unit, as {@code width_mm} does. */
    private static String width(Feature feature) {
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
