package dev.enfilade.space.repair;

import dev.enfilade.geometry.IndexedOutline;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Problem;
import dev.enfilade.plan.Problem.Severity;
import dev.enfilade.plan.Remedy;
import dev.enfilade.plan.Room;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The floors that are left of a room, largest first, and an account of what was done to it. */
record RepairedRoom(List<RoomFloor> floors, List<Problem> problems) {

    static RepairedRoom of(DrawnRoom drawn, List<DrawnRoom> neighbours) {
        Room room = drawn.room();
        List<Problem> problems = new ArrayList<>();
        Point middle = drawn.box().centre();
        if (drawn.mended() && !drawn.pieces().isEmpty()) {
            problems.add(Problem.of(
                            Severity.NOTE,
                            "outline-mended",
                            room,
                            middle,
                            "The outline of " + room.label() + " crosses or touches itself, and was mended.")
                    .remediedBy(Remedy.TRIM, room));
        }
        List<Outline> pieces = drawn.pieces();
        for (DrawnRoom neighbour : neighbours) {
            if (drawn.yieldsTo(neighbour)) {

                boolean first = pieces.equals(drawn.pieces());
                pieces = cut(pieces, neighbour);
                problems.add(overlap(
                        drawn, neighbour, drawn.area() - area(first ? pieces : cut(drawn.pieces(), neighbour))));
            }
        }
        List<RoomFloor> floors = floors(room, pieces);
        if (floors.isEmpty()) {
            problems.add(Problem.of(
                            Severity.ERROR,
                            "room-empty",
                            room,
                            middle,
                            room.label() + " has no floor of its own, so it is not in the game.")
                    .remediedBy(Remedy.DELETE, room));
        } else if (floors.size() > 1) {
            problems.add(Problem.of(
                    Severity.WARNING,
                    "room-in-pieces",
                    room,
                    floors.get(1).box().centre(),
                    room.label() + " falls into " + floors.size() + " pieces that do not join."));
        }
        if (!floors.isEmpty() && floors.size() < pieces.size()) {
            problems.add(Problem.of(
                    Severity.NOTE,
                    "crumbs-dropped",
                    room,
                    middle,
                    "Slivers of " + room.label() + " too small to stand in were left out."));
        }
        return new RepairedRoom(floors, List.copyOf(problems));
    }

    private static List<Outline> cut(List<Outline> pieces, DrawnRoom neighbour) {
        List<Outline> left = pieces;
        for (Outline taken : neighbour.pieces()) {
            left = left.stream()
                    .flatMap(piece -> Polygons.difference(piece, taken).stream())
                    .toList();
        }
        return left;
    }

    private static Problem overlap(DrawnRoom drawn, DrawnRoom neighbour, double lost) {
        Room room = drawn.room();
        String other = neighbour.room().label();
        Point at = neighbour.pieces().stream()
                .flatMap(piece -> Polygons.intersection(drawn.pieces(), piece).stream())
                .max(Comparator.comparingDouble(Outline::area))
                .map(Outline::centroid)
                .orElse(neighbour.box().centre());
        if (lost > 0.99 * neighbour.area()) {
            return Problem.of(
                    Severity.NOTE,
                    "room-in-room",
                    room,
                    at,
                    other + " lies inside " + room.label() + ", and was cut out of it.");
        }
        return Problem.of(
                        Severity.WARNING,
                        "rooms-overlap",
                        room,
                        at,
                        room.label() + " overlaps " + other + ". The shared floor went to " + other + ".")
                .remediedBy(Remedy.TRIM, room);
    }

    private static List<RoomFloor> floors(Room room, List<Outline> pieces) {
        List<RoomFloor> floors = new ArrayList<>();
        for (Outline piece : pieces.stream()
                .sorted(Comparator.comparingDouble(Outline::area).reversed())
                .toList()) {
            boolean hairline = piece.breadth() < 0.01;
            if (!hairline && (floors.isEmpty() || piece.area() >= RoomFloor.CRUMB)) {
                String id = floors.isEmpty() ? room.id() : room.id() + Element.RESERVED + (floors.size() + 1);
                floors.add(new RoomFloor(id, room, new IndexedOutline(piece), false));
            }
        }
        return List.copyOf(floors);
    }

    private static double area(List<Outline> pieces) {
        return pieces.stream().mapToDouble(Outline::area).sum();
    }
}
