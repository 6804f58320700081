package dev.enfilade.survey;

import dev.enfilade.formats.Feature;
import dev.enfilade.formats.FileException;
import dev.enfilade.formats.Json;
import dev.enfilade.formats.Limits;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Numbers;
import dev.enfilade.plan.UseNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Reads features by OpenStreetMap's Simple Indoor Tagging. Their properties are their tags. */
public final class IndoorTags {
    private static final List<String> POINTS_OF_INTEREST =
            List.of("amenity", "shop", "tourism", "office", "emergency", "information");

    /** The tags that say what a room is for, the most particular first. */
    private static final List<String> USES =
            List.of("room", "amenity", "shop", "office", "tourism", "leisure", "craft", "healthcare");

    private IndoorTags() {}

    /** Whether some feature is a room by these tags. */
    public static boolean describe(List<Feature> features) {
        return features.stream()
                .anyMatch(feature -> tag(feature, "indoor").matches("room|corridor|area")
                        || tag(feature, "buildingpart").matches("room|corridor"));
    }

    /** Converters put the tags among the properties, or in one of them. */
    private static String tag(Feature feature, String key) {
        JsonNode properties = feature.properties().node();
        return (properties.has("tags") ? properties.path("tags") : properties)
                .path(key)
                .asString("")
                .strip();
    }

    /** Reads features that have no nodes, where a point is on a way if it lies just at one of its corners. */
    public static void read(Survey survey, List<Feature> features, String claimed) throws FileException {
        Map<Point, List<Feature>> ways = new HashMap<>();
        features.stream()
                .filter(feature -> feature.dimension() == Feature.Dimension.POINT
                        && levels(feature, survey.choices()).isEmpty())
                .forEach(feature -> feature.points().forEach(point -> ways.put(point, new ArrayList<>())));
        features.stream()
                .filter(feature -> feature.dimension() != Feature.Dimension.POINT)
                .forEach(way -> way.points().stream()
                        .map(ways::get)
                        .filter(Objects::nonNull)
                        .forEach(through -> through.add(way)));
        read(
                survey,
                features,
                claimed,
                node -> node.points().stream()
                        .flatMap(point -> ways.getOrDefault(point, List.of()).stream())
                        .toList());
    }

    /**
     * Reads features onto a survey.
     *
     * @param waysThrough for a point, the lines and outlines that it is a node of
     */
    public static void read(
            Survey survey, List<Feature> features, String claimed, Function<Feature, List<Feature>> waysThrough)
            throws FileException {
        List<Feature> shaped = features.stream()
                .map(feature -> guess(feature).getValue().isSpace() && !isWay(feature) ? feature.closed() : feature)
                .toList();
        UnaryOperator<Point> toMetres = Frame.of(
                survey,
                shaped.stream()
                        .filter(feature -> feature.dimension() == Feature.Dimension.POLYGON
                                && guess(feature).getValue().isSpace())
                        .map(Feature::box)
                        .toList(),
                claimed);
        List<Tagged.Item> items = new ArrayList<>();
        for (Feature feature : shaped) {
            survey.work().checkpoint();
            survey.noteProperties(feature.properties().node().propertyNames());
            Map.Entry<String, Role> guess = guess(feature);
            Role role = survey.role(guess.getKey(), guess.getValue());
            String levels = levels(feature, survey.choices());
            if (levels.isEmpty() && feature.dimension() == Feature.Dimension.POINT) {
                levels = sharedLevels(waysThrough.apply(feature), survey.choices());
            }
            items.add(item(
                    role.isSpace() && !isWay(feature) ? feature.closed().map(toMetres) : feature.map(toMetres),
                    guess.getKey(),
                    role,
                    levels,
                    survey));
        }
        survey.markMap();
        Tagged.addAll(survey, items);
    }

    /** The levels of a node that names none: those that the rooms it is on have in common, or else all of theirs. */
    private static String sharedLevels(List<Feature> ways, ImportChoices choices) {
        List<Feature> rooms =
                ways.stream().filter(way -> guess(way).getValue().isSpace()).toList();
        List<SortedSet<Double>> each = (rooms.isEmpty() ? ways : rooms)
                .stream()
                        .map(way -> Storeys.parse(levels(way, choices)))
                        .filter(levels -> !levels.isEmpty())
                        .toList();
        List<Double> all =
                each.stream().flatMap(Set::stream).distinct().sorted().toList();
        List<Double> common = all.stream()
                .filter(level -> each.stream().allMatch(own -> own.contains(level)))
                .toList();
        return (common.isEmpty() ? all : common)
                .stream().map(level -> Numbers.format(level, 3)).collect(Collectors.joining(";"));
    }

    private static boolean isWay(Feature feature) {
        return tag(feature, "indoor").matches("|yes|pathway")
                && tag(feature, "highway").matches("steps|footway|corridor")
                && !tag(feature, "area").equals("yes");
    }

    /** The layer that a feature is in, and what that is likely to be. */
    private static Map.Entry<String, Role> guess(Feature feature) {
        String indoor = tag(feature, "indoor").isEmpty() ? tag(feature, "buildingpart") : tag(feature, "indoor");
        String room = tag(feature, "room");
        String highway = tag(feature, "highway");
        boolean point = feature.dimension() == Feature.Dimension.POINT;
        boolean space = indoor.matches("room|corridor|area|hall|verticalpassage");
        String passage = tag(feature, "buildingpart:verticalpassage");
        if (highway.equals("elevator")
                || tag(feature, "elevator").equals("yes")
                || passage.equals("elevator")
                || room.equals("elevator")
                || indoor.equals("elevator")) {
            return Map.entry("lifts", Role.LIFT);
        }
        if (highway.equals("steps")
                || tag(feature, "stairs").equals("yes")
                || passage.matches("stairway|escalator")
                || room.matches("stairs|staircase")
                || indoor.matches("stairs|verticalpassage")) {
            return Map.entry("stairs", Role.STAIRS);
        }
        if (point
                && tag(feature, "entrance").equals("no")
                && (indoor + tag(feature, "door") + tag(feature, "exit")).matches("(no)*")) {
            return Map.entry("entrance=no", Role.SKIP);
        }
        if (indoor.equals("door")
                || (point && !(tag(feature, "door") + tag(feature, "entrance") + tag(feature, "exit")).isEmpty())) {
            return Map.entry("doors", Role.DOOR);
        }
        if (space && !point) {
            return Map.entry("indoor=" + indoor, indoor.equals("room") ? Role.ROOM : Role.CORRIDOR);
        }
        if (!point && (indoor.equals("wall") || tag(feature, "barrier").matches("wall|railing|handrail|fence"))) {
            return Map.entry("walls", Role.WALL);
        }
        if (point
                && POINTS_OF_INTEREST.stream()
                        .anyMatch(key -> !tag(feature, key).isEmpty())) {
            return Map.entry("points of interest", Role.LANDMARK);
        }
        if (point && space) {
            return Map.entry("rooms as points", Role.LABEL);
        }
        // A path that changes level is a ramp or an escalator.
        return !point
                        && !highway.isEmpty()
                        && Storeys.parse(tag(feature, "level")).size() > 1
                ? Map.entry("ways between levels", Role.STAIRS)
                : Map.entry(point ? "other points" : "other ways", Role.SKIP);
    }

    private static Tagged.Item item(Feature feature, String layer, Role role, String levels, Survey survey) {
        ImportChoices choices = survey.choices();
        String name = tag(feature, choices.nameProperty().isEmpty() ? "name" : choices.nameProperty());
        String ref = Stream.of("ref", "local_ref")
                .map(key -> tag(feature, key))
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse("");
        if (name.isEmpty() && role == Role.LANDMARK) {
            name = POINTS_OF_INTEREST.stream()
                    .map(key -> tag(feature, key).equals("yes") ? key : tag(feature, key))
                    .filter(text -> !text.isEmpty())
                    .findFirst()
                    .orElse("")
                    .replace('_', ' ');
        } else if (name.isEmpty() && !ref.isEmpty() && (role.isSpace() || role == Role.LABEL)) {
            name = Names.numbered(role, ref);
        }
        String width = Stream.of("width", "door:width", "maxwidth:physical", "est_width")
                .map(key -> tag(feature, key))
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse("");
        ObjectNode unknown = feature.properties().node() instanceof ObjectNode all ? all.deepCopy() : Json.object();
        unknown.remove(List.of("name", "description", "level"));
        if (!unknown.has("id") && !feature.id().isEmpty()) {
            unknown.put("id", feature.id());
        }
        return new Tagged.Item(
                feature,
                layer,
                role,
                tag(feature, "indoor").equals("room")
                        || tag(feature, "buildingpart").equals("room")
                        || role == Role.ROOM
                        || role == Role.LIFT,
                levels,
                name,
                "",
                tag(feature, "description"),
                Landmark.Type.FIXTURE,
                role.isShaft() ? "" : use(feature),
                tag(feature, "door").equals("no") ? Door.State.OPENING : Door.State.CLOSED,
                role == Role.DOOR ? DoorWidths.read(width, survey) : 0,
                new AccessTags(key -> tag(feature, key)),
                unknown);
    }

    /** Under most keys the key is the use, and the value only says what the shop sells or whose office it is. */
    private static String use(Feature feature) {
        return USES.stream()
                .filter(key -> !tag(feature, key).matches("|no"))
                .map(key -> key.matches("shop|office") ? key : UseNames.ofCategory(tag(feature, key)))
                .filter(use -> !use.isEmpty())
                .findFirst()
                .orElse("");
    }

    private static String levels(Feature feature, ImportChoices choices) {
        return levels(
                tag(feature, choices.levelProperty().isEmpty() ? "level" : choices.levelProperty()),
                tag(feature, "repeat_on"));
    }

    /** A feature is repeated from each level of {@code repeat_on}, spanning as many as it does from its own. */
    private static String levels(String level, String repeats) {
        SortedSet<Double> own = Storeys.parse(level);
        if (repeats.isEmpty() || own.isEmpty()) {
            return level.isEmpty() ? repeats : level;
        }
        return Stream.concat(Stream.of(own.first()), Storeys.parse(repeats).stream())
                .flatMap(from -> own.stream().map(each -> from + each - own.first()))
                .distinct()
                .limit(Limits.LEVELS.most() + 1L)
                .map(each -> Numbers.format(each, 3))
                .collect(Collectors.joining(";"));
    }
}
