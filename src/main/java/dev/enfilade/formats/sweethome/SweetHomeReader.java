package dev.enfilade.formats.sweethome;

import dev.enfilade.formats.FileException;
import dev.enfilade.formats.Limits;
import dev.enfilade.formats.Xml;
import dev.enfilade.geometry.Arcs;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Level;
import dev.enfilade.survey.Role;
import dev.enfilade.survey.Survey;
import dev.enfilade.survey.Unit;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Reads the {@code Home.xml} of a Sweet Home 3D file, which is in centimetres with y down. */
public final class SweetHomeReader {
    /** Nobody stands in a level, or walks through an opening, lower than this many metres. */
    private static final double HEADROOM = 1.5;

    /** A doorway's sill, and the foot of furniture that stands on the floor, are lower than this. */
    private static final double STEP = 0.3;

    private final Survey survey;
    private final double unit;
    private final Map<String, Integer> levels = new HashMap<>();
    private final Map<String, String> unused = new HashMap<>();
    private final Map<Integer, List<Outline>> walls = new TreeMap<>();
    private final Set<Integer> roomed = new HashSet<>();

    private SweetHomeReader(Survey survey) {
        this.survey = survey;
        this.unit = survey.choices().unit() > 0 ? survey.choices().unit() : Unit.CENTIMETRES.metres();
        survey.readAs(Unit.describe(unit));
    }

    public static boolean recognises(Xml root) {
        return root.name().equals("home");
    }

    /** Why a home without {@code Home.xml} is refused: the other form is Java serialisation, which can run code when it is read. */
    public static FileException tooOld(Path file) {
        return new FileException(
                file,
                "is a Sweet Home 3D file without Home.xml. Open it in Sweet Home 3D 5.3 or later and save it again");
    }

    public static void read(Survey survey, Xml home) throws FileException {
        SweetHomeReader reader = new SweetHomeReader(survey);
        reader.readLevels(home);
        for (Xml compass : home.children("compass")) {
            double north = Math.rint(-1000 * Math.toDegrees(compass.number("northDirection", 0))) / 1000 % 360 + 0.0;
            survey.change(plan -> plan.withNorth(north));
        }
        for (Xml element : home.children()) {
            reader.readElement(element, element.attribute("level"));
        }
        reader.encloseBareWalls();
    }

    /** Levels at one height are one, and the ground is the one nearest to height 0. */
    private void readLevels(Xml home) throws FileException {
        NavigableMap<Double, List<Xml>> byHeight = new TreeMap<>();
        for (Xml level : home.children("level")) {
            String name = level.attribute("name");
            if (survey.role("level: " + name, unit * level.number("height", 250) < HEADROOM ? Role.SKIP : Role.ROOM)
                    == Role.SKIP) {
                unused.put(level.attribute("id"), name);
                survey.report().passedOver("levels too low to stand in, or not wanted", name);
            } else {
                byHeight.computeIfAbsent(level.number("elevation", 0) + 0.0, height -> new ArrayList<>())
                        .add(level);
            }
        }
        Limits.LEVELS.check(byHeight.size(), survey.file());
        levels.put("", 0);
        int number = -byHeight.headMap(byHeight.keySet().stream()
                        .min(Comparator.comparingDouble(Math::abs))
                        .orElse(0.0))
                .size();
        for (List<Xml> together : byHeight.values()) {
            int own = number++;
            String name = together.get(0).attribute("name");
            together.forEach(level -> levels.put(level.attribute("id"), own));
            together.stream()
                    .skip(1)
                    .forEach(level -> survey.report()
                            .repaired("Levels joined to another at the same height", level.attribute("name")));
            survey.change(plan -> plan.withLevel(name.isBlank() ? Level.numbered(own) : new Level(own, name)));
        }
    }

    private Point point(Xml element, String x, String y) throws FileException {
        return new Point(unit * element.number(x), -unit * element.number(y)).rounded();
    }

    private void readElement(Xml element, String levelId) throws FileException {
        if (!element.name().matches("room|wall|label|doorOrWindow|pieceOfFurniture|furnitureGroup|light|shelfUnit")) {
            return;
        }
        Integer level = levels.get(levelId);
        if (level == null) {
            survey.report()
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
                survey.addLabel(new Survey.Label(
                        level, point(element, "x", "y"), element.textOf("text").replaceAll("\\s+", " ")));
            case "doorOrWindow" -> readOpening(element, level);
            default -> {
                for (Xml opening : element.descendants("doorOrWindow")) {
                    readOpening(opening, level);
                }
                element.descendants("pieceOfFurniture").stream()
                        .filter(SweetHomeReader::isStairs)
                        .findFirst()
                        .ifPresent(stairs -> survey.report()
                                .skipped(
                                        "staircases inside a group of furniture; ungroup them",
                                        stairs.attribute("name")));
                if (!element.name().equals("furnitureGroup")
                        || element.descendants("doorOrWindow").isEmpty()
                        || !element.descendants("pieceOfFurniture").isEmpty()) {
                    readFurniture(element, level);
                }
            }
        }
    }

    /** A room is only a floor: where no wall is drawn between two, they are open to each other. */
    private void readRoom(Xml room, int level) throws FileException {
        if (room.attribute("floorVisible").equals("false")
                && room.attribute("name").isBlank()) {
            survey.report().passedOver("rooms without a floor or a name, which are ceilings", "");
            return;
        }
        List<Point> corners = new ArrayList<>();
        for (Xml corner : room.children("point")) {
            corners.add(point(corner, "x", "y"));
        }
        roomed.add(level);
        survey.addRoom(level, room.attribute("name"), Outline.of(corners), new Survey.Use(Role.ROOM, false, ""));
    }

    private void readWall(Xml wall, int level) throws FileException {
        Segment chord = new Segment(point(wall, "xStart", "yStart"), point(wall, "xEnd", "yEnd"));
        double thickness = Math.max(0.01, Math.min(5, unit * wall.number("thickness", 10)));
        double turn = Math.max(-6, Math.min(6, wall.number("arcExtent", 0)));
        if (chord.length() > 0 && chord.length() < 2000) {
            List<Point> line = Arcs.over(chord, chord.length() / 2 * Math.tan(turn / 4));
            survey.addWall(level, line, thickness);
            walls.computeIfAbsent(level, fresh -> new ArrayList<>()).addAll(Polygons.thickened(line, thickness / 2));
        }
    }

    /** Names are in any language, so a door is told from a window by reaching the floor. Its middle may be far from the wall, if it stands open. */
    private void readOpening(Xml piece, int level) throws FileException {
        String name = piece.attribute("name");
        boolean walkable = unit * piece.number("elevation", 0) < STEP && unit * piece.number("height", 200) > HEADROOM;
        if (survey.role((walkable ? "door: " : "window: ") + name, walkable ? Role.DOOR : Role.WINDOW) != Role.DOOR) {
            survey.report().passedOver("windows", name);
            return;
        }
        if (Role.spokenOf(name).contains(Role.WINDOW)) {
            survey.report().repaired("Windows that reach the floor, taken for doors", name);
        }
        double width = unit * piece.number("width");
        double across = piece.number("wallLeft", 0) + piece.number("wallWidth", 1) / 2 - 0.5;
        Point offset = new Point(
                width * (piece.attribute("modelMirrored").equals("true") ? -across : across),
                -unit
                        * piece.number("depth")
                        * (piece.number("wallDistance", 0) + piece.number("wallThickness", 1) / 2 - 0.5));
        Point at = point(piece, "x", "y").plus(offset.turned(-Math.toDegrees(piece.number("angle", 0))));
        boolean bare = (name + piece.attribute("catalogId")).matches("(?i).*(frame|arch|passage).*");
        survey.addDoor(
                level,
                "",
                List.of(at),
                Math.rint(1000 * width * piece.number("wallWidth", 1)) / 1000,
                bare ? Door.State.OPENING : Door.State.CLOSED);
    }

    private void readFurniture(Xml piece, int level) throws FileException {
        String name = piece.attribute("name");
        boolean stairs = isStairs(piece);
        boolean standing = !piece.attribute("visible").equals("false")
                && !name.isBlank()
                && unit * piece.number("elevation", 0) < STEP
                && unit * Math.max(piece.number("width", 0), piece.number("depth", 0)) < 5;
        String layer = stairs ? "stairs" : standing ? "furniture on the floor" : "other furniture";
        Role role = survey.role(layer, stairs ? Role.STAIRS : standing ? Role.LANDMARK : Role.SKIP);
        if (piece.attribute("x").isEmpty() || (role != Role.LANDMARK && !role.isShaft())) {
            survey.report().passedOver(layer + ", such as lights, hangings and roofs", name);
        } else if (role.isShaft()) {
            survey.addShaft(new Survey.Shaft(
                    "", List.of(point(piece, "x", "y")), new TreeSet<>(List.of(level, level + 1)), role == Role.LIFT));
        } else {
            // A catalogue's names begin with a capital, which the game would keep in mid-sentence.
            String common = name.matches("\\p{Lu}\\p{Ll}.*")
                    ? name.substring(0, 1).toLowerCase(Locale.ROOT) + name.substring(1)
                    : name;
            survey.doubt(survey.addLandmark(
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
                    survey.addRoom(level.getKey(), "", room, Survey.Use.of(Role.ROOM));
                    survey.report().repaired("Rooms made from walls, on a level that had none drawn", "");
                }
            }
        }
    }

    private static boolean isStairs(Xml piece) {
        return !piece.attribute("staircaseCutOutShape").isEmpty()
                || Role.spokenOf(piece.attribute("name")).contains(Role.STAIRS);
    }
}
