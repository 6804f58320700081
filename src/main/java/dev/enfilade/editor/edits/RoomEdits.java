package dev.enfilade.editor.edits;

import dev.enfilade.editor.document.Document;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.CornerChain;
import dev.enfilade.geometry.IndexedOutline;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.ElementKind;
import dev.enfilade.plan.IdAllocator;
import dev.enfilade.plan.LocationData;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Spot;
import dev.enfilade.plan.WallOpening;
import dev.enfilade.text.RefusalException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Edits that make, part and join rooms, each one undo step. Each throws RefusalException, saying why, if it cannot be done. */
public final class RoomEdits {
    /** Pieces of fewer square metres are what rounding has left. */
    private static final double SLIVER = 0.01;

    private RoomEdits() {}

    private static List<Room> rooms(List<PlacedElement> elements) {
        return elements.stream()
                .filter(Room.class::isInstance)
                .map(Room.class::cast)
                .toList();
    }

    /** The smallest room at a point that may be edited. */
    public static Optional<Room> roomAt(Point at, Document document) {
        return rooms(document.pickable(Box.of(at, at))).stream()
                .filter(room -> room.outline().contains(at))
                .min(Comparator.comparingDouble(room -> room.outline().area()));
    }

    /** The ring of the hole that a point is in, with its room. */
    public static Optional<WallSpan> holeAt(Point at, Document document) {
        return rooms(document.pickable(Box.of(at, at))).stream()
                .flatMap(room -> room.outline().holes().stream()
                        .filter(hole -> Outline.of(hole).contains(at))
                        .map(hole -> new WallSpan(room, hole)))
                .findFirst();
    }

    static Room fresh(IdAllocator serials, int level, Outline outline) {
        int serial = serials.next(ElementKind.ROOM);
        return new Room(ElementKind.ROOM.id(serial), level, Room.placeholderName(serial), "", outline);
    }

    public static void add(Document document, Outline outline) {
        document.add(fresh(new IdAllocator(document.plan()), document.level(), outline));
    }

    /** An outline without the corners in straight walls that polygon operations leave. */
    static Outline tidied(Outline outline) {
        return Outline.ofRings(outline.rings().stream()
                .map(ring ->
                        new CornerChain(ring, true).straightened(point -> true).points())
                .filter(ring -> ring.size() >= 3)
                .toList());
    }

    /** A room as some pieces: the largest keeps its id, name and text, and the others become new rooms. */
    static List<Room> inPieces(Room room, List<Outline> pieces, IdAllocator serials) {
        List<Room> rooms = new ArrayList<>();
        pieces.stream()
                .filter(piece -> piece.area() >= SLIVER)
                .map(RoomEdits::tidied)
                .sorted(Comparator.comparingDouble(piece -> -piece.area()))
                .forEach(piece -> rooms.add(
                        rooms.isEmpty()
                                ? room.withOutline(piece)
                                : fresh(serials, room.level(), piece)
                                        .withData(LocationData.NONE
                                                .withRegion(room.data().region())
                                                .withProperties(room.data().properties()))));
        return rooms;
    }

    /** Cuts a shape out of the rooms that it lies on. */
    public static void cut(Document document, String step, Outline shape) {
        IdAllocator serials = new IdAllocator(document.plan());
        List<Room> changed = new ArrayList<>();
        for (Room room : rooms(document.pickable(shape.box()))) {
            List<Outline> whole = Polygons.valid(room.outline());
            List<Outline> left = Polygons.difference(whole, Polygons.valid(shape));
            if (area(left) < area(whole) - SLIVER / 2) {
                if (area(left) < SLIVER) {
                    throw new RefusalException("that would leave nothing of " + room.label());
                }
                changed.addAll(inPieces(room, left, serials));
            }
        }
        if (changed.isEmpty()) {
            throw new RefusalException("there is no room there to cut into");
        }
        document.edit(step, plan -> plan.withAll(changed));
        document.select(changed.get(0).id());
    }

    private static double area(List<Outline> pieces) {
        return pieces.stream().mapToDouble(Outline::area).sum();
    }

    public static void fillHole(Document document, WallSpan hole) {
        Room room = (Room) hole.owner();
        document.edit(
                "Fill hole",
                plan -> plan.with(room.withOutline(new Outline(
                        room.outline().shell(),
                        room.outline().holes().stream()
                                .filter(ring -> !ring.equals(hole.line()))
                                .toList()))));
    }

    /** Splits every room that a line crosses. If it crosses none, its ends are carried on to the walls. */
    public static void split(Document document, List<Point> line) {
        IdAllocator serials = new IdAllocator(document.plan());
        List<Room> near = rooms(document.pickable(Box.of(line).grown(CornerChain.SAME)));
        List<Room> pieces = new ArrayList<>();
        for (boolean extended : new boolean[] {false, true}) {
            if (pieces.isEmpty()) {
                near.forEach(room -> pieces.addAll(split(room, line, extended, serials)));
            }
        }
        if (pieces.isEmpty()) {
            throw new RefusalException("that line parts no room; draw it from wall to wall");
        }
        document.edit("Split room", plan -> plan.withAll(pieces));
        document.select(pieces.get(1).id());
    }

    private static List<Room> split(Room room, List<Point> line, boolean extended, IdAllocator serials) {
        List<Point> cut = new ArrayList<>(line);
        IndexedOutline walls = new IndexedOutline(room.outline().oriented());
        for (int end : new int[] {0, line.size() - 1}) {
            Point tip = line.get(end);
            Point way = tip.minus(line.get(end == 0 ? 1 : end - 1)).unit();
            double run = extended && walls.clearance(tip) > CornerChain.SAME
                    ? walls.freeRun(tip, way, room.box().diagonal())
                    : 0;
            cut.set(end, tip.plus(way.times(run + 2 * CornerChain.SAME)));
        }
        List<Outline> faces =
                Polygons.faces(Stream.concat(room.edges().stream(), Segment.along(cut).stream())
                                .toList())
                        .stream()
                        .filter(face -> face.area() >= SLIVER && room.outline().contains(Polygons.interiorPoint(face)))
                        .toList();
        return faces.size() > Polygons.valid(room.outline()).size() ? inPieces(room, faces, serials) : List.of();
    }

    /** Makes the selected rooms one, under the name of the largest. The walls and doors between them go. */
    public static void merge(Document document) {
        List<Room> rooms = rooms(document.selectedPlaced()).stream()
                .filter(room -> !document.isLocked(room))
                .sorted(Comparator.comparingDouble(room -> -room.outline().area()))
                .toList();
        if (rooms.size() < 2) {
            throw new RefusalException("select two rooms or more to merge, by clicking them with Shift held");
        }
        List<Outline> parts = rooms.stream()
                .flatMap(room -> Polygons.valid(room.outline()).stream())
                .collect(Collectors.toCollection(ArrayList::new));
        Set<String> ids = rooms.stream().map(Room::id).collect(Collectors.toSet());
        parts.addAll(wallsBetween(rooms, ids, document));
        List<Outline> whole = Polygons.closed(Polygons.union(parts), 2 * CornerChain.SAME);
        if (whole.size() != 1) {
            throw new RefusalException("only rooms that share a wall can be merged");
        }
        Room merged = rooms.get(0)
                .withOutline(tidied(whole.get(0).map(Point::rounded)))
                .withDescription(rooms.stream()
                        .map(Room::description)
                        .filter(text -> !text.isBlank())
                        .distinct()
                        .collect(Collectors.joining("\n")));
        IndexedOutline walls = new IndexedOutline(merged.outline());
        List<String> gone = Stream.concat(
                        rooms.stream().skip(1),
                        document.near(merged.box()).stream()
                                .filter(element -> element instanceof WallOpening opening
                                        && walls.clearance(opening.at()) > 0.2
                                        && OpeningPlacement.holders(opening, document).stream()
                                                        .filter(holder -> ids.contains(holder.id()))
                                                        .count()
                                                > 1))
                .map(PlacedElement::id)
                .toList();
        document.edit(
                "Merge rooms",
                plan -> SpotReferences.mapped(
                        plan.with(merged).without(gone),
                        spot -> spot instanceof Spot.In in && gone.contains(in.id())
                                ? new Spot.In(merged.id())
                                : spot));
        document.select(merged.id());
    }

    /** The ground between walls that face each other across a gap. */
    private static List<Outline> wallsBetween(List<Room> rooms, Set<String> ids, Document document) {
        List<Outline> between = new ArrayList<>();
        for (Room one : rooms) {
            document.near(one.box().grown(Room.SHARED_WALL)).stream()
                    .filter(other -> one.id().compareTo(other.id()) < 0 && ids.contains(other.id()))
                    .flatMap(other -> other.edges().stream())
                    .forEach(facing -> one.edges()
                            .forEach(edge -> edge.beside(facing, Room.SHARED_WALL)
                                    .filter(part -> facing.distance(part.at(0.5)) > CornerChain.SAME)
                                    .ifPresent(part -> between.addAll(Polygons.valid(Outline.of(List.of(
                                            part.from(),
                                            part.to(),
                                            facing.nearest(part.to()),
                                            facing.nearest(part.from()))))))));
        }
        return between;
    }
}
