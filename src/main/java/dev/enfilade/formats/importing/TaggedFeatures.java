package dev.enfilade.formats.importing;

import dev.enfilade.formats.geo.GeoJsonFeature;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Wall;
import dev.enfilade.plan.usage.UseNames;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** Adds GeoJSON or OpenStreetMap features to a {@link RawImport}, once a reader has said which are rooms, doors and so on. */
public final class TaggedFeatures {
    /** An open line longer than this many metres is no door. */
    private static final double LONGEST_DOOR = 8;

    /**
     * A feature in metres, with what its properties say.
     *
     * @param levels as {@link LevelNumbers} reads them; empty if it names none
     * @param fallback what a room is called if it has no name; empty for a numbered one
     * @param use what a room is for; empty if not said
     * @param width of a door; 0 if not given
     * @param stairs its tags, as far as they speak of stairs
     * @param unknown the properties to keep
     */
    public record Item(
            GeoJsonFeature feature,
            String layer,
            LayerRole role,
            boolean walled,
            String levels,
            String name,
            String fallback,
            String text,
            Landmark.Type type,
            String use,
            Door.State state,
            double width,
            AccessTags access,
            StairTags stairs,
            ObjectNode unknown) {}

    private final RawImport rawImport;
    private final LevelNumbers storeys;
    private final boolean levelled;
    private int stacks;

    /** Prepares to add features to the levels that some of them, the rooms or the walls, are on. */
    public TaggedFeatures(RawImport rawImport, List<Item> floored) throws FileException {
        List<String> levels = floored.stream()
                .map(Item::levels)
                .filter(text -> !text.isBlank())
                .distinct()
                .toList();
        this.rawImport = rawImport;
        this.storeys = new LevelNumbers(levels, rawImport);
        this.levelled = !levels.isEmpty();
    }

    public static void addAll(RawImport rawImport, List<Item> items) throws FileException {
        TaggedFeatures tagged = new TaggedFeatures(
                rawImport, items.stream().filter(TaggedFeatures::isRoom).toList());
        for (Item item : items) {
            tagged.add(item);
        }
    }

    public static boolean isRoom(Item item) {
        return item.role.isSpace() && item.feature.dimension() == GeoJsonFeature.Dimension.POLYGON;
    }

    public SortedSet<Integer> levelsOf(Item item) {
        return item.levels.isBlank() || !levelled ? new TreeSet<>(Set.of(storeys.usual())) : storeys.of(item.levels);
    }

    public void add(Item item) throws FileException {
        ImportReport report = rawImport.report();
        if (item.role == LayerRole.SKIP) {
            report.passedOver("features of “" + item.layer + "”", item.name);
            return;
        }
        SortedSet<Integer> levels = levelsOf(item);
        if (item.feature.points().isEmpty() || levels.isEmpty()) {
            report.skipped(
                    levels.isEmpty() ? "features on a level that has no rooms" : "features without a geometry",
                    item.name);
            return;
        }
        if (item.levels.isBlank() && levelled && (isRoom(item) || item.role == LayerRole.DOOR)) {
            report.repaired(
                    (isRoom(item) ? "Rooms" : "Doors") + " with no level, put on level " + storeys.usual(), item.name);
        }
        if (item.feature
                        .json()
                        .node()
                        .at("/geometry/geometries")
                        .valueStream()
                        .map(part -> part.path("type").asString("").replace("Multi", ""))
                        .distinct()
                        .count()
                > 1) {
            report.passedOver("the points and lines of a collection that also holds larger shapes", item.name);
        }
        if (isRoom(item)) {
            addRooms(item, levels);
        } else if (item.role.isShaft()
                && (levels.size() > 1
                        || (item.role == LayerRole.STAIRS
                                && item.feature.dimension() == GeoJsonFeature.Dimension.LINE))) {
            rawImport.addShaft(item.stairs
                    .shaft(item.feature, item.role, levels)
                    .withName(item.name)
                    .withRestriction(item.access.restriction()));
        } else {
            for (int level : levels) {
                addOn(level, item, level != levels.first());
            }
        }
    }

    private void addRooms(Item item, SortedSet<Integer> levels) throws FileException {
        levels.stream()
                .skip(1)
                .forEach(level -> rawImport
                        .report()
                        .repaired("Rooms added as copies of those that span several levels", item.name));
        item.feature.parts().stream()
                .skip(1)
                .forEach(part -> rawImport
                        .report()
                        .repaired("Rooms added for the further parts of those that have several", item.name));
        for (List<List<Point>> part : item.feature.parts()) {
            RawImport.Use use =
                    new RawImport.Use(item.role, item.walled, levels.size() > 1 ? String.valueOf(++stacks) : null);
            for (int level : levels) {
                rawImport
                        .addRoom(level, item.name, Outline.ofRings(part.isEmpty() ? List.of(List.of()) : part), use)
                        .ifPresent(id -> {
                            rawImport.describe(id, item.text);
                            rawImport.setUse(id, item.use);
                            if (item.role == LayerRole.STAIRS) {
                                rawImport.setStairType(id, item.stairs.type(item.role));
                            }
                            rawImport.restrict(id, item.access.restriction());
                            rawImport.keep(id, item.unknown);
                            if (!item.fallback.isEmpty()) {
                                rawImport.callIfUnnamed(id, item.fallback);
                            }
                        });
            }
        }
    }

    private void addOn(int level, Item item, boolean copy) throws FileException {
        GeoJsonFeature feature = item.feature;
        Point middle = Polygons.longAxis(feature.points()).at(0.5);
        if (item.role == LayerRole.WINDOW) {
            for (List<Point> drawn : doorsOf(feature)) {
                rawImport.keep(
                        new WindowTags(item.access.tags()).addTo(rawImport, level, item.name, drawn), item.unknown);
            }
        } else if (item.role == LayerRole.WALL) {
            Wall.Form form = wallForm(item);
            for (List<Point> line : feature.parts().stream()
                    .flatMap(List::stream)
                    .filter(line -> line.size() > 1)
                    .toList()) {
                rawImport.addWall(
                        level,
                        feature.dimension() == GeoJsonFeature.Dimension.POLYGON
                                ? Stream.concat(line.stream(), Stream.of(line.get(0)))
                                        .toList()
                                : line,
                        0,
                        form);
            }
            if (form == Wall.Form.SOLID) {
                rawImport.report().passedOver("walls, which only keep borders shut", "");
            }
        } else if (item.role == LayerRole.DOOR) {
            for (List<Point> drawn : doorsOf(feature)) {
                if (Box.of(drawn).diagonal() > LONGEST_DOOR
                        && item.state != Door.State.OPENING
                        && feature.dimension() == GeoJsonFeature.Dimension.LINE) {
                    rawImport.report().skipped("lines too long to be doors", item.name);
                } else {
                    String id = rawImport.openings().addDoor(level, item.name, drawn, item.width, item.state);
                    rawImport.keep(id, item.unknown);
                    rawImport.restrict(id, item.access.restriction());
                    rawImport.openings().noteDoorFacts(id, item.access.doorFacts());
                    if (item.access.isMainEntrance()) {
                        rawImport.openings().noteMainEntrance(id);
                    }
                    // A map shows the entrances of a whole building, whose rooms may not all be drawn.
                    if (rawImport.isMap() || LevelNumbers.parse(item.levels).size() > 1) {
                        rawImport.doubt(id);
                    }
                }
            }
            if (copy) {
                rawImport.report().repaired("Doors added as copies of those that are on several levels", item.name);
            }
        } else if (item.role == LayerRole.LANDMARK) {
            boolean scattered = feature.dimension() == GeoJsonFeature.Dimension.POINT;
            for (Point at : scattered ? feature.points() : List.of(middle)) {
                String id = rawImport.addLandmark(level, item.name, at, item.type, item.text);
                rawImport.keep(id, item.unknown);
                if (UseNames.exactly(item.use).isPresent()) {
                    rawImport.markUse(id, item.use);
                }
                // A map has street furniture too.
                if (item.type == Landmark.Type.FIXTURE) {
                    rawImport.doubt(id);
                }
            }
        } else if (!item.name.isBlank()
                && (item.role == LayerRole.LABEL || feature.dimension() == GeoJsonFeature.Dimension.POINT)) {
            rawImport.addLabel(new RawImport.Label(level, middle, item.name, false));
        } else {
            rawImport
                    .report()
                    .passedOver(
                            item.role == LayerRole.LABEL
                                    ? "labels without a text"
                                    : "features of “" + item.layer + "” that enclose nothing",
                            item.name);
        }
    }

    /** A glass railing is a railing. */
    public static Wall.Form wallForm(Item item) {
        String words = UseNames.words(Stream.of("barrier", "material", "wall", "form")
                        .map(item.access.tags())
                        .collect(Collectors.joining(" "))
                + " " + item.stairs.category());
        if (LayerRole.speaksOfRailing(words)) {
            return Wall.Form.RAILING;
        }
        return words.matches(".*\\b(glass|glazed|glazing)\\b.*") ? Wall.Form.GLASS : Wall.Form.SOLID;
    }

    /** The parts of a Multi geometry that lie close together are one door's corners or leaves; others are doors of their own. */
    private static List<List<Point>> doorsOf(GeoJsonFeature feature) {
        boolean corners = feature.dimension() == GeoJsonFeature.Dimension.POINT
                && feature.points().size() <= 5;
        return Box.of(feature.points()).diagonal() < (corners ? LONGEST_DOOR : 3)
                ? List.of(feature.points())
                : feature.parts().stream()
                        .map(part -> part.stream().flatMap(List::stream).toList())
                        .filter(points -> !points.isEmpty())
                        .toList();
    }
}
