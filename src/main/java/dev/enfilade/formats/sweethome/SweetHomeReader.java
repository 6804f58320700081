package dev.enfilade.formats.sweethome;

import dev.enfilade.formats.importing.DoorFacts;
import dev.enfilade.formats.importing.DrawingUnit;
import dev.enfilade.formats.importing.LayerRole;
import dev.enfilade.formats.importing.RawImport;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.Limits;
import dev.enfilade.formats.io.XmlElement;
import dev.enfilade.geometry.Arcs;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Level;
import dev.enfilade.plan.usage.UseNames;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Reads the {@code Home.xml} of a Sweet Home 3D file, which is in centimetres with y down. */
public final class SweetHomeReader {
    /** Nobody stands in a level lower than this many metres, and stairs rise further. */
    private static final double HEADROOM = 1.5;

    /** The foot of furniture that stands on the floor is lower than this, and a room is wider. */
    private static final double STEP = 0.3;

    private static final Pattern PIECES =
            Pattern.compile("doorOrWindow|pieceOfFurniture|furnitureGroup|light|shelfUnit");

    private final RawImport rawImport;
    private final double unit;
    private final Map<String, Integer> levels = new HashMap<>();
    private final Map<String, String> unused = new HashMap<>();
    private final Map<Integer, List<Outline>> walls = new TreeMap<>();
    private final Set<Integer> roomed = new HashSet<>();

    private SweetHomeReader(RawImport rawImport) {
        this.rawImport = rawImport;
        this.unit = rawImport.choices().unit() > 0 ? rawImport.choices().unit() : DrawingUnit.CENTIMETRES.metres();
        rawImport.readAs(DrawingUnit.describe(unit));
    }

    /** Whether an element counts towards the limit on features. */
    static boolean isFeature(XmlElement element) {
        return element.name().equals("room")
                || element.name().equals("wall")
                || element.name().equals("label")
                || PIECES.matcher(element.name()).matches();
    }

    static void read(RawImport rawImport, XmlElement home) throws FileException {
        SweetHomeReader reader = new SweetHomeReader(rawImport);
        reader.readLevels(home);
        for (XmlElement compass : home.children("compass")) {
            double north = Math.rint(-1000 * Math.toDegrees(compass.number("northDirection", 0))) / 1000 % 360 + 0.0;
            rawImport.change(plan -> plan.withNorth(north));
        }
        for (XmlElement element : home.children()) {
            reader.readElement(element, element.attribute("level"));
        }
        reader.encloseBareWalls();
    }

    /** Levels at one height are one, and the ground is the one nearest to height 0. */
    private void readLevels(XmlElement home) throws FileException {
        NavigableMap<Double, List<XmlElement>> byHeight = new TreeMap<>();
        for (XmlElement level : home.children("level")) {
            String name = level.attribute("name");
            // A level's "visible" only says whether the 3D view showed it when the file was saved.
            boolean wanted = unit * level.number("height", 250) >= HEADROOM
                    && !level.attribute("viewable").equals("false");
            if (rawImport.role("level: " + name, wanted ? LayerRole.ROOM : LayerRole.SKIP) == LayerRole.SKIP) {
                unused.put(level.attribute("id"), name);
                rawImport.report().passedOver("levels that are hidden, too low to stand in, or not wanted", name);
            } else {
                byHeight.computeIfAbsent(level.number("elevation", 0) + 0.0, height -> new ArrayList<>())
                        .add(level);
            }
        }
        Limits.LEVELS.check(byHeight.size(), rawImport.file());
        levels.put("", 0);
        int number = -byHeight.headMap(byHeight.keySet().stream()
                        .min(Comparator.comparingDouble(Math::abs))
                        .orElse(0.0))
                .size();
        for (List<XmlElement> together : byHeight.values()) {
            int own = number++;
            String name = together.get(0).attribute("name");
            together.forEach(level -> levels.put(level.attribute("id"), own));
            together.stream()
                    .skip(1)
                    .forEach(level -> rawImport
                            .report()
                            .repaired("Levels joined to another at the same height", level.attribute("name")));
            rawImport.change(plan -> plan.withLevel(name.isBlank() ? Level.numbered(own) : new Level(own, name)));
        }
    }

    private Point point(XmlElement element, String x, String y) throws FileException {
        return new Point(unit * element.number(x), -unit * element.number(y)).rounded();
    }

    private void readElement(XmlElement element, String levelId) throws FileException {
        if (!isFeature(element)) {
            return;
        }
        Integer level = levels.get(levelId);
        if (level == null) {
            rawImport
                    .report()
                    .passedOver(
                            (element.name().equals("room") ? "rooms" : "other things") + " on the level “"
                                    + unused.getOrDefault(levelId, levelId) + "”",
                            "");
            return;
        }
        switch (element.name()) {
            case "room" -> readRoom(element, level);
            case "wall" -> readWall(element, level);
            case "label" ->
                rawImport.addLabel(new RawImport.Label(
                        level, point(element, "x", "y"), element.textOf("text").replaceAll("\\s+", " ")));
            default -> readPiece(element, level);
        }
    }

    /** A group is one piece of furniture, unless it holds a door, a window or stairs: then its members are read singly. */
    private void readPiece(XmlElement piece, int level) throws FileException {
        if (piece.attribute("visible").equals("false")) {
            rawImport.report().passedOver("hidden doors, windows and furniture", piece.attribute("name"));
        } else if (DoorOrWindow.isOne(piece)) {
            readOpening(new DoorOrWindow(piece, unit), level);
        } else if (piece.name().equals("furnitureGroup") && holdsAWay(piece)) {
            for (XmlElement member : members(piece)) {
                readPiece(member, level);
            }
        } else {
            readFurniture(piece, level);
        }
    }

    private static List<XmlElement> members(XmlElement group) {
        return group.children().stream()
                .filter(child -> PIECES.matcher(child.name()).matches())
                .toList();
    }

    private boolean holdsAWay(XmlElement group) throws FileException {
        for (XmlElement member : members(group)) {
            if (DoorOrWindow.isOne(member) || isStairs(member) || holdsAWay(member)) {
                return true;
            }
        }
        return false;
    }

    /** A room is only a floor: where no wall is drawn between two, they are open to each other. */
    private void readRoom(XmlElement room, int level) throws FileException {
        if (room.attribute("floorVisible").equals("false")
                && room.attribute("name").isBlank()) {
            rawImport.report().passedOver("rooms without a floor or a name, which are ceilings", "");
            return;
        }
        List<Point> corners = new ArrayList<>();
        for (XmlElement corner : room.children("point")) {
            corners.add(point(corner, "x", "y"));
        }
        roomed.add(level);
        rawImport.addRoom(
                level, room.attribute("name"), Outline.of(corners), new RawImport.Use(LayerRole.ROOM, false, null));
    }

    private void readWall(XmlElement wall, int level) throws FileException {
        Segment chord = new Segment(point(wall, "xStart", "yStart"), point(wall, "xEnd", "yEnd"));
        double thickness = Math.max(0.01, Math.min(5, unit * wall.number("thickness", 10)));
        double turn = Math.max(-6, Math.min(6, wall.number("arcExtent", 0)));
        if (chord.length() > 0 && chord.length() < 2000) {
            List<Point> line = Arcs.over(chord, chord.length() / 2 * Math.tan(turn / 4));
            rawImport.addWall(level, line, thickness);
            walls.computeIfAbsent(level, fresh -> new ArrayList<>()).addAll(Polygons.thickened(line, thickness / 2));
        }
    }

    private void readOpening(DoorOrWindow opening, int level) throws FileException {
        String name = opening.name();
        boolean door = opening.isDoor();
        if (rawImport.role((door ? "door: " : "window: ") + name, door ? LayerRole.DOOR : LayerRole.WINDOW)
                != LayerRole.DOOR) {
            rawImport.report().passedOver("windows", name);
            return;
        }
        if (opening.isCalled(LayerRole.WINDOW)) {
            rawImport.report().repaired("Windows that reach the floor and open, taken for doors", name);
        }
        String id = rawImport.addDoor(
                level,
                "",
                List.of(point(opening.piece(), "x", "y").plus(opening.offset())),
                opening.width(),
                opening.isBare() ? Door.State.OPENING : Door.State.CLOSED);
        rawImport.noteDoorFacts(id, new DoorFacts(DoorFacts.Flow.BOTH_WAYS, opening.slides(), false));
    }

    private void readFurniture(XmlElement piece, int level) throws FileException {
        String name = piece.attribute("name");
        boolean stairs = isStairs(piece);
        boolean standing = !name.isBlank()
                && unit * piece.number("elevation", 0) < STEP
                && unit * Math.max(piece.number("width", 0), piece.number("depth", 0)) < 5;
        String layer = stairs ? "stairs" : standing ? "furniture on the floor" : "other furniture";
        LayerRole role =
                rawImport.role(layer, stairs ? LayerRole.STAIRS : standing ? LayerRole.LANDMARK : LayerRole.SKIP);
        if (piece.attribute("x").isEmpty() || (role != LayerRole.LANDMARK && !role.isShaft())) {
            rawImport.report().passedOver(layer + ", such as lights, hangings and roofs", name);
        } else if (role.isShaft()) {
            rawImport.addShaft(new RawImport.Shaft(
                    "",
                    List.of(point(piece, "x", "y")),
                    new TreeSet<>(List.of(level, level + 1)),
                    role == LayerRole.LIFT));
        } else {
            // A catalogue's names begin with a capital, which the game would keep in mid-sentence.
            String common = name.matches("\\p{Lu}\\p{Ll}.*")
                    ? name.substring(0, 1).toLowerCase(Locale.ROOT) + name.substring(1)
                    : name;
            rawImport.doubt(rawImport.addLandmark(
                    level, common, point(piece, "x", "y"), Landmark.Type.FIXTURE, piece.attribute("description")));
        }
    }

    /** Many homes are drawn with walls alone. */
    private void encloseBareWalls() throws FileException {
        for (Map.Entry<Integer, List<Outline>> level : walls.entrySet()) {
            for (Outline room : roomed.contains(level.getKey())
                    ? List.<Outline>of()
                    : Polygons.enclosedBy(Polygons.union(level.getValue()))) {
                if (room.breadth() > STEP) {
                    rawImport.addRoom(level.getKey(), "", room, RawImport.Use.of(LayerRole.ROOM));
                    rawImport.report().repaired("Rooms made from walls, on a level that had none drawn", "");
                }
            }
        }
    }

    /** A "stair gate" and a "cupboard under the stairs" are no stairs, and nor are steps that do not rise far. */
    private boolean isStairs(XmlElement piece) throws FileException {
        return !piece.attribute("staircaseCutOutShape").isEmpty()
                || (UseNames.named(piece.attribute("name")).equals(Optional.of(UseNames.STAIRS))
                        && unit * piece.number("height", 250) > HEADROOM);
    }
}
