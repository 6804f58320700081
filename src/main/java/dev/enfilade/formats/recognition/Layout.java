package dev.enfilade.formats.recognition;

import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Wall;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The rooms, doors and windows that one choice of walls gives, and how much like a building that is.
 *
 * @param rooms the numbers of those enclosures that are rooms
 * @param edges for each room that walls do not shut in, what the rest of its edge is
 */
record Layout(
        WallSolids walls,
        Enclosures enclosures,
        Set<Integer> rooms,
        Map<Integer, Wall.Form> edges,
        List<Way> ways,
        List<RoomLabels.Label> labels) {
    /** In square metres: a room counts for no more, since a frame round a whole sheet is no better for being large. */
    private static final double LARGEST = 80;

    /** What a gap has proved to be. */
    enum Kind {
        DOOR,
        GARAGE_DOOR,
        OPENING,
        WINDOW
    }

    /** A gap, with the spaces to the right and the left of its span. */
    record Way(WallBreak gap, Kind kind, int right, int left) {
        boolean isPassage() {
            return kind != Kind.WINDOW;
        }

        boolean serves(int space) {
            return right == space || left == space;
        }

        boolean isOuter() {
            return serves(Enclosures.OUTSIDE);
        }
    }

    Outline outline(int space) {
        return enclosures.spaces.get(space);
    }

    /** The numbers of the spaces that have a passage of some kind. */
    Set<Integer> served(Predicate<Way> kind) {
        return ways.stream()
                .filter(way -> way.isPassage() && kind.test(way))
                .flatMap(way -> Stream.of(way.right, way.left))
                .collect(Collectors.toSet());
    }

    /**
     * More for floor, for rooms that are entered or named, and for doorways with swings. Less for ragged walls and for many ways out,
     * which come of taking furniture, text and dimensions for walls. Cutting a room in two gains little.
     *
     * @param swings the doors that the drawing is known to have, each of which counts against a layout that has no place for it
     */
    double score(int swings) {
        Set<Integer> entered = served(way -> true);
        Set<Integer> byDoor = served(way -> way.gap.filling() == WallBreak.Filling.SWING);
        Set<Integer> named = labels.stream()
                .filter(label -> entered.contains(label.room()) || RoomLabels.speaksOfARoom(label.text()))
                .map(RoomLabels.Label::room)
                .collect(Collectors.toSet());
        double score = 0;
        double floor = 0;
        Map<Integer, Double> thick = rooms.stream().collect(Collectors.toMap(room -> room, this::thickShare));
        boolean wallsAreThick = thick.values().stream().anyMatch(share -> share > 0.7);
        for (int room : rooms) {
            Outline outline = outline(room);
            double sure =
                    byDoor.contains(room) ? 1 : (entered.contains(room) ? 0.7 : 0.2) + (named.contains(room) ? 0.3 : 0);
            double walled = (edges.containsKey(room) ? 0.6 : 1)
                    * (wallsAreThick ? Math.min(1, 0.1 + 1.3 * thick.getOrDefault(room, 0.0)) : 1);
            floor += walled * sure * Math.min(outline.area(), LARGEST);
            score += walled * sure * Math.min(1, (outline.area() - 1) / 3) - 0.05 * raggedness(outline);
        }
        long exits =
                ways.stream().filter(way -> way.isPassage() && way.isOuter()).count();
        long hung = ways.stream().mapToLong(way -> way.gap.leaves().size()).sum();
        return score
                + 0.12 * floor
                - 0.7 * Math.max(0, swings - hung)
                - 0.5 * Math.max(0, exits - 2)
                + ways.stream()
                        .filter(way -> way.gap.support() != WallBreak.Support.NONE)
                        .mapToDouble(way ->
                                way.gap.filling() == WallBreak.Filling.SWING ? 0.7 : way.kind == Kind.WINDOW ? 0.2 : 0)
                        .sum();
    }

    /** How much of a room's edge has more behind it than a single line. */
    private double thickShare(int room) {
        List<Segment> sides = Segment.round(outline(room).shell());
        return sides.stream()
                        .filter(side -> enclosures.isShut(
                                side.at(0.5).plus(side.outward().times(0.045))))
                        .mapToDouble(Segment::length)
                        .sum()
                / sides.stream().mapToDouble(Segment::length).sum();
    }

    /** The count of a room's short edges, of which those that lie askew count twice. */
    private static int raggedness(Outline room) {
        List<Segment> edges = Polygons.simplified(room, 0.03).edges();
        Point axis = Collections.max(edges, Comparator.comparingDouble(Segment::length))
                .direction();
        return edges.stream()
                .filter(edge -> edge.length() < 0.8)
                .mapToInt(edge ->
                        Math.abs(edge.direction().cross(axis) * edge.direction().dot(axis)) > 0.15
                                ? 2
                                : edge.length() < 0.3 ? 1 : 0)
                .sum();
    }
}
