package dev.enfilade.formats.sweethome;

import dev.enfilade.formats.importing.DrawingUnit;
import dev.enfilade.formats.importing.LayerRole;
import dev.enfilade.formats.importing.RawImport;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.Limits;
import dev.enfilade.formats.io.XmlElement;
import dev.enfilade.geometry.Arcs;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Dimension;
import dev.enfilade.plan.ElementKind;
import dev.enfilade.plan.Wall;
import dev.enfilade.plan.usage.UseNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Reads the {@code Home.xml} of a Sweet Home 3D file, which is in centimetres with y down. */
public final class SweetHomeReader {
    private static final Pattern DRAWN = Pattern.compile("room|wall|label|dimensionLine|polyline");

    /** A space with no floor and no door is a duct if it has fewer square metres than this. */
    private static final double LARGEST_DUCT = 2;

    /** The middle of a door is within this many metres of the spaces that it serves. */
    private static final double DOOR_REACH = 0.3;

    /** A room's clear floor, or one part of it. */
    private record Floor(String name, HomeLevels.Storey storey, Outline outline) {}

    private final RawImport rawImport;
    private final double unit;
    private final HomeLevels levels;
    private final HomePieces pieces;
    private final Map<Integer, List<HomeWalls.Drawn>> walls = new TreeMap<>();
    private final List<Map.Entry<XmlElement, HomeLevels.Storey>> rooms = new ArrayList<>();

    private SweetHomeReader(RawImport rawImport, XmlElement home) throws FileException {
        this.rawImport = rawImport;
        this.unit = rawImport.choices().unit() > 0 ? rawImport.choices().unit() : DrawingUnit.CENTIMETRES.metres();
        this.levels = new HomeLevels(home, unit, rawImport);
        this.pieces = new HomePieces(rawImport, unit, levels);
    }

    /** Whether an element counts towards the limit on features. */
    static boolean isFeature(XmlElement element) {
        return DRAWN.matcher(element.name()).matches()
                || HomePieces.ELEMENTS.matcher(element.name()).matches();
    }

    static void read(RawImport rawImport, XmlElement home) throws FileException {
        SweetHomeReader reader = new SweetHomeReader(rawImport, home);
        rawImport.readAs(DrawingUnit.describe(reader.unit));
        rawImport.markEveryWallDrawn();
        for (XmlElement compass : home.children("compass")) {
            double north = Math.rint(-1000 * Math.toDegrees(compass.number("northDirection", 0))) / 1000 % 360 + 0.0;
            rawImport.change(plan -> plan.withNorth(north));
        }
        for (XmlElement element : home.children()) {
            if (isFeature(element)) {
                reader.readElement(element);
            }
        }
        reader.pieces.stack();
        reader.addRoomsAndWalls();
    }

    private Point point(XmlElement element, String x, String y) throws FileException {
        return new Point(unit * element.number(x), -unit * element.number(y)).rounded();
    }

    private void readElement(XmlElement element) throws FileException {
        String levelId = element.attribute("level");
        HomeLevels.Storey storey = levels.of(levelId).orElse(null);
        if (storey == null) {
            rawImport
                    .report()
                    .passedOver(
                            (element.name().equals("room") ? "rooms" : "other things") + " on the level “"
                                    + levels.nameOfUnused(levelId) + "”",
                            "");
            return;
        }
        switch (element.name()) {
            case "room" -> noteRoom(element, storey);
            case "wall" -> noteWall(element, storey);
            case "label" ->
                rawImport.addLabel(new RawImport.Label(
                        storey.number(),
                        point(element, "x", "y"),
                        element.textOf("text").replaceAll("\\s+", " "),
                        true));
            case "dimensionLine" -> readDimension(element, storey.number());
            case "polyline" -> rawImport.report().passedOver("lines and arrows drawn on the plan", "");
            default -> pieces.read(element, storey);
        }
    }

    private void noteRoom(XmlElement room, HomeLevels.Storey storey) {
        if (room.attribute("floorVisible").equals("false")
                && room.attribute("name").isBlank()) {
            rawImport.report().passedOver("rooms without a floor or a name, which are ceilings", "");
        } else {
            rooms.add(Map.entry(room, storey));
        }
    }

    /** A wall that can be seen over at both its ends is a railing. */
    private void noteWall(XmlElement wall, HomeLevels.Storey storey) throws FileException {
        Segment chord = new Segment(point(wall, "xStart", "yStart"), point(wall, "xEnd", "yEnd"));
        double thickness = Math.max(0.01, Math.min(5, unit * wall.number("thickness", 10)));
        double turn = Math.max(-6, Math.min(6, wall.number("arcExtent", 0)));
        double height =
                unit * Math.max(wall.number("height", storey.wallHeight() / unit), wall.number("heightAtEnd", 0));
        if (chord.length() > 0 && chord.length() < 2000) {
            walls.computeIfAbsent(storey.number(), fresh -> new ArrayList<>())
                    .add(new HomeWalls.Drawn(
                            Arcs.over(chord, chord.length() / 2 * Math.tan(turn / 4)),
                            thickness,
                            height < HomeLevels.HEADROOM ? Wall.Form.RAILING : Wall.Form.SOLID));
        }
    }

    /** The file's offset is to the right, since its y points down. */
    private void readDimension(XmlElement line, int level) throws FileException {
        Point from = point(line, "xStart", "yStart");
        Point to = point(line, "xEnd", "yEnd");
        if (from.equals(to)) {
            rawImport.report().passedOver("dimension lines that measure a height", "");
        } else {
            double offset = Math.rint(-1000 * unit * line.number("offset", 0)) / 1000 + 0.0;
            rawImport.add(new Dimension(rawImport.nextId(ElementKind.DIMENSION), level, "", from, to, offset));
            rawImport.report().repaired("Dimension lines", "");
        }
    }

    private void addRoomsAndWalls() throws FileException {
        Map<Integer, HomeWalls> byLevel = new TreeMap<>();
        walls.forEach((level, own) -> byLevel.put(level, new HomeWalls(own)));
        Map<Integer, List<Floor>> floors = new TreeMap<>();
        for (Map.Entry<XmlElement, HomeLevels.Storey> room : rooms) {
            rawImport.work().checkpoint();
            int level = room.getValue().number();
            floors.computeIfAbsent(level, fresh -> new ArrayList<>())
                    .addAll(floorsOf(
                            room.getKey(),
                            room.getValue(),
                            byLevel.computeIfAbsent(level, bare -> new HomeWalls(List.of()))));
        }
        for (Map.Entry<Integer, HomeWalls> level : byLevel.entrySet()) {
            addRooms(floors.getOrDefault(level.getKey(), List.of()), level.getKey(), level.getValue());
            level.getValue().addTo(rawImport, level.getKey());
            // Many homes are drawn with walls alone.
            for (Outline room : floors.containsKey(level.getKey())
                    ? List.<Outline>of()
                    : level.getValue().enclosed()) {
                rawImport.addRoom(level.getKey(), "", room, RawImport.Use.of(LayerRole.ROOM));
                rawImport.report().repaired("Rooms made from walls, on a level that had none drawn", "");
            }
        }
    }

    /** A room is only a floor: it is open wherever no wall is drawn. */
    private void addRooms(List<Floor> floors, int level, HomeWalls around) throws FileException {
        List<Outline> outlines =
                around.withStairwells(floors.stream().map(Floor::outline).toList(), pieces.wellsOn(level));
        for (int i = 0; i < floors.size(); i++) {
            Floor floor = floors.get(i);
            if (!outlines.get(i).equals(floor.outline)) {
                rawImport.report().repaired("Rooms given the stairwell that was left out of their floor", floor.name);
            }
            rawImport
                    .addRoom(level, floor.name, outlines.get(i), new RawImport.Use(LayerRole.ROOM, false, null))
                    .ifPresent(id -> rawImport.raise(id, floor.storey.elevation()));
        }
        for (Outline space : floors.isEmpty() ? List.<Outline>of() : around.floorless(outlines)) {
            addFloorless(space, level);
        }
    }

    private void addFloorless(Outline space, int level) throws FileException {
        boolean duct = space.area() < LARGEST_DUCT
                && pieces.doorsOn(level).stream()
                        .noneMatch(door -> space.edges().stream().anyMatch(edge -> edge.distance(door) < DOOR_REACH));
        String name = duct ? "Duct" : "";
        rawImport
                .addRoom(level, name, space, new RawImport.Use(LayerRole.ROOM, false, null))
                .ifPresent(id -> rawImport.setUse(id, duct ? UseNames.DUCT : ""));
        rawImport.report().repaired("Rooms made of walled spaces that had no floor, to keep their walls", name);
    }

    private List<Floor> floorsOf(XmlElement room, HomeLevels.Storey storey, HomeWalls around) throws FileException {
        List<Point> corners = new ArrayList<>();
        for (XmlElement corner : room.children("point")) {
            corners.add(point(corner, "x", "y"));
        }
        Limits.CORNERS.check(corners.size(), rawImport.file());
        String name = room.attribute("name");
        Outline drawn = Outline.of(corners).withoutRepeats(1e-6);
        List<Outline> floors = around.clearFloor(drawn);
        if (!floors.equals(List.of(drawn))) {
            rawImport
                    .report()
                    .repaired(
                            floors.size() > 1
                                    ? "Rooms divided by the walls that cross them"
                                    : "Rooms cut back to the faces of their walls",
                            name);
        }
        return floors.stream().map(floor -> new Floor(name, storey, floor)).toList();
    }
}
