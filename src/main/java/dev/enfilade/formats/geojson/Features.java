package dev.enfilade.formats.geojson;

import dev.enfilade.formats.ElementJson;
import dev.enfilade.formats.FileException;
import dev.enfilade.formats.JsonValue;
import dev.enfilade.formats.LocationJson;
import dev.enfilade.formats.TellingJson;
import dev.enfilade.formats.geojson.Feature.Dimension;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Access;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.ElementKind;
import dev.enfilade.plan.Keyword;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.LocationData;
import dev.enfilade.plan.Lore;
import dev.enfilade.plan.Problem;
import dev.enfilade.plan.Room;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns features into elements: by their {@code kind}, else by the name of their file, else by their geometry. */
final class Features {
    private static final Pattern SENTENCE = Pattern.compile("(?s).*([!?。！？]|\\s.*\\.)[\"'”’)]*|(\\S+\\s+){6,}\\S+");

    private static final Pattern DOOR_NAME = Pattern.compile("(?i)(.*\\s)?(door|doorway|entrance)(\\s\\d+)?");

    private final Set<String> claimed = new HashSet<>();
    private final Set<String> used = new HashSet<>();
    private final Map<ElementKind, Integer> serials = new EnumMap<>(ElementKind.class);
    private final List<Element> elements = new ArrayList<>();
    private final Map<String, Integer> skipped = new LinkedHashMap<>();
    private final Map<Path, Set<ElementKind>> kindsByFile = new HashMap<>();
    private final boolean severalFiles;
    private final boolean ours;
    private int rooms;

    /**
     * Reads the features, keeping clear of the ids of the elements that have no shape.
     *
     * @param ours whether the product wrote the file, so that a missing name is the designer's choice
     */
    Features(List<Feature> features, List<Element> unplaced, boolean ours, boolean severalFiles) throws FileException {
        this.severalFiles = severalFiles;
        this.ours = ours;
        unplaced.forEach(element -> used.add(element.id()));
        for (Feature feature : features) {
            if (statedKind(feature).isPresent()) {
                claimed.add(givenId(feature));
            }
        }
        for (Feature feature : features) {
            add(feature);
        }
    }

    List<Element> elements() {
        return elements;
    }

    List<Problem> problems() {
        return skipped.entrySet().stream()
                .map(entry -> new Problem(
                        Problem.Severity.WARNING,
                        "features-skipped",
                        entry.getKey() + ": " + entry.getValue() + " left out.",
                        "",
                        0,
                        null))
                .toList();
    }

    private void add(Feature feature) throws FileException {
        Optional<ElementKind> stated = statedKind(feature);
        ElementKind kind = stated.orElse(guessedKind(feature));
        Dimension dimension = feature.dimension();
        if (feature.points().isEmpty()) {
            skip(feature, "features without a geometry");
        } else if (isDerived(feature)) {
            skip(feature, "features of an analysis, which is worked out afresh");
        } else if (feature.properties().node().path("kind").asString("").equals("furniture")) {
            skip(feature, "furniture, which a plan cannot hold");
        } else if (!hasWholeLevel(feature)) {
            skip(feature, "features whose level is not one whole number");
        } else if (kind == ElementKind.ROOM && dimension != Dimension.POLYGON) {
            skip(feature, "rooms that are not polygons");
        } else if (kind == ElementKind.DELIMITER && dimension == Dimension.POINT) {
            skip(feature, "delimiters that are not lines");
        } else if (kind == ElementKind.ROOM || kind == ElementKind.DELIMITER) {
            for (List<List<Point>> part : feature.parts()) {
                addShape(kind, feature, part, stated.isPresent());
            }
        } else {
            addMarker(kind, feature, stated.isPresent());
        }
    }

    private void addShape(ElementKind kind, Feature feature, List<List<Point>> part, boolean stated)
            throws FileException {
        if (part.isEmpty() || part.get(0).size() < (kind == ElementKind.ROOM ? 3 : 2)) {
            skip(feature, "shapes with too few points");
        } else if (kind == ElementKind.DELIMITER) {
            List<Point> line = new ArrayList<>(part.get(0));
            if (feature.dimension() == Dimension.POLYGON) {
                line.add(line.get(0));
            }
            elements.add(ElementJson.read(kind, id(kind, feature, stated), feature.properties(), List.of(line)));
        } else {
            rooms++;
            JsonValue properties = feature.properties();
            String name = properties.any("name").textOrEmpty();
            String description = properties.any("description").textOrEmpty();
            if (!ours && name.isBlank()) {
                JsonValue id = properties.get("id");
                name = "Room " + (id.isAbsent() ? String.valueOf(rooms) : id.text());
            }
            Outline outline = Outline.ofRings(
                    part.stream().filter(ring -> ring.size() >= 3).toList());
            LocationData data = stated ? LocationJson.readData(properties) : LocationData.NONE;
            elements.add(new Room(
                    id(kind, feature, stated), level(feature), name, data.withDescription(description), outline));
        }
    }

    private void addMarker(ElementKind kind, Feature feature, boolean stated) throws FileException {
        JsonValue properties = feature.properties();
        Segment extent = extent(feature.points());
        Point at = extent.at(0.5);
        String id = id(kind, feature, stated);
        String name = properties.any("name").textOrEmpty();
        if (kind == ElementKind.DOOR) {
            double drawn = extent.length() > 0.1 ? Math.rint(extent.length() * 1000) / 1000 : Door.USUAL_WIDTH;
            Door.State state = stated
                    ? properties.get("state").or(Door.State.CLOSED, value -> value.keyword(Door.State.class))
                    : Door.State.CLOSED;
            elements.add(properties.checked(json -> new Door(
                    id,
                    level(feature),
                    name,
                    at,
                    json.any("width").or(drawn, JsonValue::number),
                    state,
                    stated ? ElementJson.readSwing(json) : null,
                    stated ? ElementJson.readAccess(json) : Access.ANY,
                    stated ? TellingJson.readLore(json) : Lore.NONE)));
        } else if (kind == ElementKind.LANDMARK
                && !(stated && !properties.get("type").isAbsent())) {
            elements.add(landmark(
                    id,
                    level(feature),
                    name,
                    at,
                    properties.any("description", "text").textOrEmpty()));
        } else {
            elements.add(ElementJson.read(kind, id, properties, List.of(List.of(at))));
        }
    }

    /** A sentence is what a sign says; a short name is a thing. */
    private static Landmark landmark(String id, int level, String name, Point at, String description) {
        boolean both = !name.isBlank() && !description.isBlank();
        String words = (description.isBlank() ? name : description).strip();
        if (words.length() > 200 || SENTENCE.matcher(words).matches()) {
            return new Landmark(id, level, both ? name : "", at, Landmark.Type.SIGN, words);
        }
        return new Landmark(id, level, both ? name : words, at, Landmark.Type.PORTABLE, both ? words : "");
    }

    /** The long axis of a shape that stands for a door or a point. */
    private static Segment extent(List<Point> points) {
        List<Point> frame = points.size() < 3 ? List.of() : Polygons.smallestRectangle(points);
        if (frame.size() != 4) {
            return new Segment(
                    Collections.min(points, Point.WEST_TO_EAST), Collections.max(points, Point.WEST_TO_EAST));
        }
        List<Point> middles =
                Segment.round(frame).stream().map(side -> side.at(0.5)).toList();
        return Collections.max(
                List.of(new Segment(middles.get(0), middles.get(2)), new Segment(middles.get(1), middles.get(3))),
                Comparator.comparingDouble(Segment::length));
    }

    private static boolean hasWholeLevel(Feature feature) {
        JsonValue level = feature.properties().any("level");
        return level.isAbsent() || level.node().asString("").matches("\\s*[-+]?\\d{1,6}(\\.0*)?\\s*");
    }

    private static int level(Feature feature) throws FileException {
        return feature.properties().any("level").or(0, JsonValue::integer);
    }

    private static Optional<ElementKind> statedKind(Feature feature) {
        return Keyword.parse(
                        ElementKind.class,
                        feature.properties().any("kind").node().asString(""))
                .filter(ElementKind::isPlaced);
    }

    private static boolean isDerived(Feature feature) {
        return Set.of("area", "link", "skeleton", "location", "edge", "pathway", "clearance")
                .contains(feature.properties().node().path("kind").asString(""));
    }

    /** A file's name counts only among several files, and only if it speaks of one kind. */
    private ElementKind guessedKind(Feature feature) {
        Set<ElementKind> named = kindsByFile.computeIfAbsent(feature.json().file(), Features::kindsNamed);
        if (severalFiles && named.size() == 1) {
            return named.iterator().next();
        }
        if (feature.dimension() == Dimension.POLYGON) {
            return named.equals(Set.of(ElementKind.DOOR)) ? ElementKind.DOOR : ElementKind.ROOM;
        }
        String words = feature.properties().any("name", "description").node().asString("");
        return feature.dimension() == Dimension.POINT
                        && !words.isEmpty()
                        && !DOOR_NAME.matcher(words).matches()
                ? ElementKind.LANDMARK
                : ElementKind.DOOR;
    }

    private static Set<ElementKind> kindsNamed(Path file) {
        String name = String.valueOf(file.getFileName())
                .toLowerCase(Locale.ROOT)
                .replaceAll("(in|out)door", "")
                .replaceFirst("^env\\.", "room");
        return Stream.of(ElementKind.ROOM, ElementKind.DOOR, ElementKind.LANDMARK)
                .filter(kind -> name.contains(Keyword.of(kind)))
                .collect(Collectors.toSet());
    }

    private static String givenId(Feature feature) throws FileException {
        return feature.properties().get("id").or(feature.json().get("id").textOrEmpty(), JsonValue::text);
    }

    /** The feature's own id where it is one of ours and free, else the next of its kind. */
    private String id(ElementKind kind, Feature feature, boolean stated) throws FileException {
        String id = stated ? givenId(feature) : "";
        while (!Element.isValidId(id) || !used.add(id)) {
            String next = kind.id(serials.merge(kind, 1, Integer::sum));
            id = claimed.contains(next) ? "" : next;
        }
        return id;
    }

    private void skip(Feature feature, String what) {
        skipped.merge(feature.json().file().getFileName() + " has " + what, 1, Integer::sum);
    }
}
