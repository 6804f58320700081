package dev.enfilade.formats.geojson;

import dev.enfilade.formats.geo.GeoJsonFeature;
import dev.enfilade.formats.importing.LayerRole;
import dev.enfilade.formats.importing.RawImport;
import dev.enfilade.formats.importing.TaggedFeatures;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.Limits;
import dev.enfilade.formats.recognition.Drawing;
import dev.enfilade.formats.recognition.Recogniser;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.plan.Wall;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Finds the rooms of a file that draws only walls, doors and windows, level by level. A door or a window that is drawn as a piece of wall
 * shuts its gap for the recogniser, and is then added like any other feature, with its name and its properties.
 */
final class RoomsFromWalls {
    private static final String WALLS = "walls between rooms";
    private static final String DOORS = "doors in gaps";

    /** In metres: a door's polygon that is curved, and on average broader than this, is its swing. */
    private static final double SWUNG = 0.35;

    private RoomsFromWalls() {}

    static boolean areNeeded(List<TaggedFeatures.Item> items) {
        return items.stream().noneMatch(TaggedFeatures::isRoom)
                && items.stream().anyMatch(RoomsFromWalls::isWall);
    }

    private static boolean isWall(TaggedFeatures.Item item) {
        return item.role() == LayerRole.WALL && item.feature().points().size() > 1;
    }

    static void addAll(RawImport rawImport, List<TaggedFeatures.Item> items) throws FileException {
        List<TaggedFeatures.Item> walls =
                items.stream().filter(RoomsFromWalls::isWall).toList();
        Limits.WALL_STROKES.check(
                walls.stream().mapToLong(wall -> wall.feature().points().size()).sum(), rawImport.file());
        TaggedFeatures tagged = new TaggedFeatures(rawImport, walls);
        Map<Integer, List<TaggedFeatures.Item>> levels = new TreeMap<>();
        for (TaggedFeatures.Item item : items) {
            tagged.levelsOf(item)
                    .forEach(level -> levels.computeIfAbsent(level, fresh -> new ArrayList<>())
                            .add(item));
        }
        Set<TaggedFeatures.Item> read = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Map.Entry<Integer, List<TaggedFeatures.Item>> level : levels.entrySet()) {
            Recogniser.readLevel(drawing(level.getValue(), read), level.getKey(), rawImport);
        }
        for (TaggedFeatures.Item item : items) {
            if (!read.contains(item)) {
                tagged.add(item);
            }
        }
        rawImport.report().guessed("It draws no rooms, so they were found between its walls.");
    }

    /**
     * The drawing of one level.
     *
     * @param read is given the items that need nothing more
     */
    private static Drawing drawing(List<TaggedFeatures.Item> items, Set<TaggedFeatures.Item> read) {
        List<Drawing.Stroke> strokes = new ArrayList<>();
        List<Drawing.Fill> fills = new ArrayList<>();
        for (TaggedFeatures.Item item : items) {
            boolean opening = item.role() == LayerRole.DOOR || item.role() == LayerRole.WINDOW;
            if (!opening && !isWall(item)) {
                continue;
            }
            for (List<List<Point>> part : item.feature().parts()) {
                if (item.feature().dimension() != GeoJsonFeature.Dimension.POLYGON) {
                    part.stream()
                            .filter(line -> line.size() > 1 && !opening)
                            .forEach(line -> strokes.add(new Drawing.Stroke(WALLS, line, 0)));
                } else if (!part.isEmpty() && part.get(0).size() >= 3) {
                    Outline outline = Outline.ofRings(part).withoutRepeats(1e-6);
                    if (opening && isSwung(outline)) {
                        strokes.add(new Drawing.Stroke(
                                DOORS,
                                Stream.concat(
                                                outline.shell().stream(),
                                                outline.shell().stream().limit(1))
                                        .toList(),
                                0));
                        read.add(item);
                    } else {
                        fills.add(new Drawing.Fill(WALLS, outline));
                    }
                }
            }
            if (!opening && TaggedFeatures.wallForm(item) == Wall.Form.SOLID) {
                read.add(item);
            }
        }
        return new Drawing(strokes, fills, List.of(), Map.of(WALLS, LayerRole.WALL, DOORS, LayerRole.DOOR), 0);
    }

    private static boolean isSwung(Outline outline) {
        return outline.shell().size() > 5
                && outline.area() / Polygons.longAxis(outline.shell()).length() > SWUNG;
    }
}
