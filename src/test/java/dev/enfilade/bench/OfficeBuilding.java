package dev.enfilade.bench;

import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A one-storey office building of any size, which is the same for the same size. A spine runs north, and each wing off
 * it is a corridor with ten offices on either side. A quarter of the offices are L-shaped, and half hold a landmark.
 */
final class OfficeBuilding {
    private static final int OFFICES_A_SIDE = 10;
    private static final double OFFICE_WIDTH = 4;
    private static final double OFFICE_DEPTH = 5;
    private static final double CORRIDOR_WIDTH = 2.5;
    private static final double SPINE_WIDTH = 3;
    private static final double WING_WIDTH = CORRIDOR_WIDTH + 2 * OFFICE_DEPTH;

    /** How far the back half of an L-shaped office reaches into its neighbour. */
    private static final double JOG = 1.5;

    private static final List<String> LANDMARKS =
            List.of("desk", "photocopier", "rubber plant", "water cooler", "wall map", "blue umbrella");

    private final Random random = new Random(1);
    private final List<String> rooms = new ArrayList<>();
    private final List<String> doors = new ArrayList<>();
    private final List<String> landmarks = new ArrayList<>();

    /** Has the whole number of wings that comes nearest to so many rooms. */
    OfficeBuilding(int roomCount) {
        long wings = Math.max(1, Math.round(roomCount / (2.0 * OFFICES_A_SIDE + 1)));
        addRoom(
                "Spine",
                Outline.rectangle(-SPINE_WIDTH, 0, 0, wings * WING_WIDTH).shell());
        for (int wing = 1; wing <= wings; wing++) {
            double axis = (wing - 0.5) * WING_WIDTH;
            double half = CORRIDOR_WIDTH / 2;
            addRoom(
                    "Corridor " + wing,
                    Outline.rectangle(0, axis - half, OFFICES_A_SIDE * OFFICE_WIDTH, axis + half)
                            .shell());
            addDoor(new Point(0, axis));
            addRow("Office " + wing + "N", at -> new Point(at.x(), axis + half + at.y()));
            addRow("Office " + wing + "S", at -> new Point(at.x(), axis - half - at.y()));
        }
    }

    /**
     * Writes the building as three GeoJSON files. They are put together here, and not by the product's own writer, so
     * that every version of the product is measured on the same bytes.
     */
    void write(Path folder) throws IOException {
        Files.createDirectories(folder);
        Files.writeString(folder.resolve("env.geojson"), collection(rooms));
        Files.writeString(folder.resolve("doors.geojson"), collection(doors));
        Files.writeString(folder.resolve("landmarks.geojson"), collection(landmarks));
    }

    /** Lays offices out along the x axis, with their doors on it, and then moves them to one side of a corridor. */
    private void addRow(String prefix, UnaryOperator<Point> place) {
        List<Point> westWall = partition(0, false);
        for (int office = 1; office <= OFFICES_A_SIDE; office++) {
            double west = (office - 1) * OFFICE_WIDTH;
            List<Point> eastWall = partition(west + OFFICE_WIDTH, office % 2 == 1 && random.nextInt(4) == 0);
            List<Point> corners = new ArrayList<>(westWall);
            Collections.reverse(corners);
            corners.addAll(eastWall);
            addRoom(prefix + office, corners.stream().map(place).toList());
            addDoor(place.apply(new Point(west + random.nextDouble(1, OFFICE_WIDTH - 1), 0)));
            if (random.nextBoolean()) {
                addLandmark(place.apply(new Point(west + OFFICE_WIDTH / 2, 1.5)));
            }
            westWall = eastWall;
        }
    }

    /** A wall from the corridor to the back of the offices. A jog half way along makes an L of both. */
    private static List<Point> partition(double x, boolean jogs) {
        return jogs
                ? List.of(
                        new Point(x, 0),
                        new Point(x, OFFICE_DEPTH / 2),
                        new Point(x + JOG, OFFICE_DEPTH / 2),
                        new Point(x + JOG, OFFICE_DEPTH))
                : List.of(new Point(x, 0), new Point(x, OFFICE_DEPTH));
    }

    private void addRoom(String name, List<Point> corners) {
        String ring = Stream.concat(corners.stream(), Stream.of(corners.get(0)))
                .map(OfficeBuilding::position)
                .collect(Collectors.joining(",", "[[", "]]"));
        rooms.add(feature("\"name\":\"" + name + "\"", "Polygon", ring));
    }

    private void addDoor(Point at) {
        doors.add(feature("", "Point", position(at)));
    }

    private void addLandmark(Point at) {
        String name = LANDMARKS.get(random.nextInt(LANDMARKS.size()));
        landmarks.add(feature("\"description\":\"" + name + "\"", "Point", position(at)));
    }

    private static String position(Point at) {
        return "[" + at.rounded().x() + "," + at.rounded().y() + "]";
    }

    private static String feature(String properties, String type, String coordinates) {
        return """
                {"type":"Feature","properties":{%s},"geometry":{"type":"%s","coordinates":%s}}""".formatted(properties, type, coordinates);
    }

    private static String collection(List<String> features) {
        return "{\"type\":\"FeatureCollection\",\"features\":[\n" + String.join(",\n", features) + "]}\n";
    }
}
