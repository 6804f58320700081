package dev.enfilade.formats.importing;

import dev.enfilade.formats.geo.GeoJsonFeature;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.Json;
import dev.enfilade.formats.io.Limits;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.usage.UseNames;
import dev.enfilade.text.Numbers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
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
    public static boolean describe(List<GeoJsonFeature> features) {
        return features.stream()
                .anyMatch(feature -> tag(feature, "indoor").matches("room|corridor|area")
                        || tag(feature, "buildingpart").matches("room|corridor"));
    }

    /** Converters put the tags among the properties, or in one of them. */
    private static String tag(GeoJsonFeature feature, String key) {
        JsonNode properties = feature.properties().node();
        return (properties.has("tags") ? properties.path("tags") : properties)
                .path(key)
                .asString("")
                .strip();
    }

    /** Reads features that have no nodes, where a point is on a way if it lies just at one of its corners. */
    public static void read(RawImport rawImport, List<GeoJsonFeature> features, String claimed) throws FileException {
        Map<Point, List<GeoJsonFeature>> ways = new HashMap<>();
        features.stream()
                .filter(feature -> feature.dimension() == GeoJsonFeature.Dimension.POINT
                        && levels(feature, rawImport.choices()).isEmpty())
                .forEach(feature -> feature.points().forEach(point -> ways.put(point, new ArrayList<>())));
        features.stream()
                .filter(feature -> feature.dimension() != GeoJsonFeature.Dimension.POINT)
                .forEach(way -> way.points().stream()
                        .map(ways::get)
                        .filter(Objects::nonNull)
                        .forEach(through -> through.add(way)));
        read(
                rawImport,
                features,
                claimed,
                node -> node.points().stream()
                        .flatMap(point -> ways.getOrDefault(point, List.of()).stream())
                        .toList());
    }

    /**
     * Reads features onto a raw import.
     *
     * @param waysThrough for a point, the lines and outlines that it is a node of
     */
    public static void read(
            RawImport rawImport,
            List<GeoJsonFeature> features,
            String claimed,
            Function<GeoJsonFeature, List<GeoJsonFeature>> waysThrough)
            throws FileException {
        List<GeoJsonFeature> shaped = features.stream()
                .map(feature -> guess(feature).getValue().isSpace() && !isWay(feature) ? feature.closed() : feature)
                .toList();
        UnaryOperator<Point> toMetres = CoordinateFrame.of(
                rawImport,
                shaped.stream()
                        .filter(feature -> feature.dimension() == GeoJsonFeature.Dimension.POLYGON
                                && guess(feature).getValue().isSpace())
                        .map(GeoJsonFeature::box)
                        .toList(),
                claimed);
        Map<Point, Double> endLevels = levelsAtEndsOfStairs(shaped, rawImport.choices());
        List<TaggedFeatures.Item> items = new ArrayList<>();
        for (GeoJsonFeature feature : shaped) {
            rawImport.work().checkpoint();
            rawImport.noteProperties(feature.properties().node().propertyNames());
            Map.Entry<String, LayerRole> guess = guess(feature);
            LayerRole role = rawImport.role(guess.getKey(), guess.getValue());
            String levels = levels(feature, rawImport.choices());
            if (levels.isEmpty() && feature.dimension() == GeoJsonFeature.Dimension.POINT) {
                levels = sharedLevels(waysThrough.apply(feature), rawImport.choices());
            }
            items.add(item(
                    role.isSpace() && !isWay(feature) ? feature.closed().map(toMetres) : feature.map(toMetres),
                    guess.getKey(),
                    role,
                    levels,
                    stairTags(feature, endLevels),
                    rawImport));
        }
        rawImport.markMap();
        TaggedFeatures.addAll(rawImport, items);
    }

    /** For each end of a way of stairs, the level of a node or a way there that is on just one. */
    private static Map<Point, Double> levelsAtEndsOfStairs(List<GeoJsonFeature> features, ImportChoices choices) {
        Set<Point> ends = features.stream()
                .filter(feature -> isWay(feature) && guess(feature).getValue() == LayerRole.STAIRS)
                .flatMap(way -> endsOf(way).stream())
                .collect(Collectors.toSet());
        Map<Point, Set<Double>> met = new HashMap<>();
        for (GeoJsonFeature feature : ends.isEmpty() ? List.<GeoJsonFeature>of() : features) {
            SortedSet<Double> own = LevelNumbers.parse(levels(feature, choices));
            if (own.size() == 1) {
                feature.points().stream()
                        .filter(ends::contains)
                        .forEach(end -> met.computeIfAbsent(end, fresh -> new HashSet<>())
                                .addAll(own));
            }
        }
        return met.entrySet().stream()
                .filter(end -> end.getValue().size() == 1)
                .collect(Collectors.toMap(Map.Entry::getKey, end -> Collections.min(end.getValue())));
    }

    private static List<Point> endsOf(GeoJsonFeature way) {
        List<Point> points = way.points();
        return points.isEmpty() ? points : List.of(points.get(0), points.get(points.size() - 1));
    }

    /** Stairs without an incline get one from the levels of what their ends join. */
    private static StairTags stairTags(GeoJsonFeature feature, Map<Point, Double> endLevels) {
        StairTags tagged = new StairTags(key -> tag(feature, key), tag(feature, "buildingpart:verticalpassage"));
        List<Double> ends = endLevels.isEmpty()
                ? List.of()
                : endsOf(feature).stream()
                        .flatMap(end -> Stream.ofNullable(endLevels.get(end)))
                        .distinct()
                        .toList();
        if (ends.size() < 2 || tagged.slope() != 0) {
            return tagged;
        }
        String incline = ends.get(0) < ends.get(1) ? "up" : "down";
        return new StairTags(key -> key.equals("incline") ? incline : tag(feature, key), tagged.category());
    }

    /** The levels of a node that names none: those that the rooms it is on have in common, or else all of theirs. */
    private static String sharedLevels(List<GeoJsonFeature> ways, ImportChoices choices) {
        List<GeoJsonFeature> rooms =
                ways.stream().filter(way -> guess(way).getValue().isSpace()).toList();
        List<SortedSet<Double>> each = (rooms.isEmpty() ? ways : rooms)
                .stream()
                        .map(way -> LevelNumbers.parse(levels(way, choices)))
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

    private static boolean isWay(GeoJsonFeature feature) {
        return tag(feature, "indoor").matches("|yes|pathway")
                && tag(feature, "highway").matches("steps|footway|corridor")
                && !tag(feature, "area").equals("yes");
    }

    /** The layer that a feature is in, and what that is likely to be. */
    private static Map.Entry<String, LayerRole> guess(GeoJsonFeature feature) {
        String indoor = tag(feature, "indoor").isEmpty() ? tag(feature, "buildingpart") : tag(feature, "indoor");
        String room = tag(feature, "room");
        String highway = tag(feature, "highway");
        boolean point = feature.dimension() == GeoJsonFeature.Dimension.POINT;
        boolean space = indoor.matches("room|corridor|area|hall|verticalpassage");
        String passage = tag(feature, "buildingpart:verticalpassage");
        if (highway.equals("elevator")
                || tag(feature, "elevator").equals("yes")
                || passage.equals("elevator")
                || room.equals("elevator")
                || indoor.equals("elevator")) {
            return Map.entry("lifts", LayerRole.LIFT);
        }
        if (highway.equals("steps")
                || (space
                        && highway.isEmpty()
                        && !tag(feature, "conveying").matches("|no")
                        && LevelNumbers.parse(tag(feature, "level")).size() > 1)
                || tag(feature, "stairs").equals("yes")
                || passage.matches("stairway|escalator")
                || room.matches("stairs|staircase")
                || indoor.matches("stairs|verticalpassage")) {
            return Map.entry("stairs", LayerRole.STAIRS);
        }
        if (point
                && tag(feature, "entrance").equals("no")
                && (indoor + tag(feature, "door") + tag(feature, "exit")).matches("(no)*")) {
            return Map.entry("entrance=no", LayerRole.SKIP);
        }
        if (indoor.equals("door")
                || (point && !(tag(feature, "door") + tag(feature, "entrance") + tag(feature, "exit")).isEmpty())) {
            return Map.entry("doors", LayerRole.DOOR);
        }
        if (indoor.equals("window")
                || (!tag(feature, "window").matches("|no")
                        && !space
                        && !indoor.equals("wall")
                        && tag(feature, "building").isEmpty())) {
            return Map.entry("windows", LayerRole.WINDOW);
        }
        if (space && !point) {
            return Map.entry("indoor=" + indoor, indoor.equals("room") ? LayerRole.ROOM : LayerRole.CORRIDOR);
        }
        if (!point && (indoor.equals("wall") || tag(feature, "barrier").matches("wall|railing|handrail|fence"))) {
            return Map.entry("walls", LayerRole.WALL);
        }
        if (point
                && POINTS_OF_INTEREST.stream()
                        .anyMatch(key -> !tag(feature, key).isEmpty())) {
            return Map.entry("points of interest", LayerRole.LANDMARK);
        }
        if (point && space) {
            return Map.entry("rooms as points", LayerRole.LABEL);
        }
        if (isWay(feature)
                && !point
                && !tag(feature, "indoor").isEmpty()
                && LevelNumbers.parse(tag(feature, "level")).size() == 1
                && new StairTags(key -> tag(feature, key), "").slope() != 0) {
            return Map.entry("ramps", LayerRole.STAIRS);
        }
        // A path that changes level is a ramp or an escalator.
        return !point
                        && !highway.isEmpty()
                        && LevelNumbers.parse(tag(feature, "level")).size() > 1
                ? Map.entry("ways between levels", LayerRole.STAIRS)
                : Map.entry(point ? "other points" : "other ways", LayerRole.SKIP);
    }

    private static TaggedFeatures.Item item(
            GeoJsonFeature feature,
            String layer,
            LayerRole role,
            String levels,
            StairTags stairs,
            RawImport rawImport) {
        ImportChoices choices = rawImport.choices();
        String name = tag(feature, choices.nameProperty().isEmpty() ? "name" : choices.nameProperty());
        String ref = Stream.of("ref", "local_ref")
                .map(key -> tag(feature, key))
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse("");
        if (name.isEmpty() && role == LayerRole.LANDMARK) {
            name = POINTS_OF_INTEREST.stream()
                    .map(key -> tag(feature, key).equals("yes") ? key : tag(feature, key))
                    .filter(text -> !text.isEmpty())
                    .findFirst()
                    .orElse("")
                    .replace('_', ' ');
        } else if (name.isEmpty() && !ref.isEmpty() && (role.isSpace() || role == LayerRole.LABEL)) {
            name = RoomNames.numbered(role, ref);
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
        return new TaggedFeatures.Item(
                feature,
                layer,
                role,
                tag(feature, "indoor").equals("room")
                        || tag(feature, "buildingpart").equals("room")
                        || role == LayerRole.ROOM
                        || role == LayerRole.LIFT,
                levels,
                name,
                "",
                tag(feature, "description"),
                Landmark.Type.FIXTURE,
                role.isShaft() ? "" : use(feature),
                tag(feature, "door").equals("no") ? Door.State.OPENING : Door.State.CLOSED,
                role == LayerRole.DOOR ? DoorWidths.read(width, rawImport) : 0,
                new AccessTags(key -> tag(feature, key)),
                stairs,
                unknown);
    }

    /** Under most keys the key is the use, and the value only says what the shop sells or whose office it is. */
    private static String use(GeoJsonFeature feature) {
        return USES.stream()
                .filter(key -> !tag(feature, key).matches("|no"))
                .map(key -> key.matches("shop|office") ? key : UseNames.ofCategory(tag(feature, key)))
                .filter(use -> !use.isEmpty())
                .findFirst()
                .orElse("");
    }

    private static String levels(GeoJsonFeature feature, ImportChoices choices) {
        return levels(
                tag(feature, choices.levelProperty().isEmpty() ? "level" : choices.levelProperty()),
                tag(feature, "repeat_on"));
    }

    /** A feature is repeated from each level of {@code repeat_on}, spanning as many as it does from its own. */
    private static String levels(String level, String repeats) {
        SortedSet<Double> own = LevelNumbers.parse(level);
        if (repeats.isEmpty() || own.isEmpty()) {
            return level.isEmpty() ? repeats : level;
        }
        List<Double> starts = Stream.concat(Stream.of(own.first()), LevelNumbers.parse(repeats).stream())
                .toList();
        if (LevelNumbers.isRange(level)) {
            return starts.stream()
                    .map(from -> Numbers.format(from, 3) + "-" + Numbers.format(from + own.last() - own.first(), 3))
                    .collect(Collectors.joining(";"));
        }
        return starts.stream()
                .flatMap(from -> own.stream().map(each -> from + each - own.first()))
                .distinct()
                .limit(Limits.LEVELS.most() + 1L)
                .map(each -> Numbers.format(each, 3))
                .collect(Collectors.joining(";"));
    }
}
