package dev.enfilade.locations;

import static java.util.Objects.requireNonNull;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.IndexedOutline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polylines;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.settings.WallSettings;
import dev.enfilade.space.repair.Doorway;
import dev.enfilade.space.repair.RepairedBuilding;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds the doors, borders and walls that make the location graph's edges on one level. It looks only at the pieces that it is asked about, and
 * so costs nothing like the whole {@link LocationGraph}. Not thread-safe.
 */
public final class Crossings {
    private final Locations locations;
    private final int level;

    /** The borders of the pieces that have been met, by the pieces' walls. */
    private final IdentityHashMap<IndexedOutline, List<Crossing>> borders = new IdentityHashMap<>();

    public Crossings(Locations locations, int level) {
        this.locations = locations;
        this.level = level;
    }

    /** The pieces that reach into a box and are at least some metres broad. */
    public List<LocationPiece> piecesNear(Box box, double breadth) {
        return Stream.concat(
                        locations.building().floorNetwork().floorsNear(level, box).stream()
                                .filter(floor -> floor.walls().breadth() >= breadth)
                                .map(locations::partition),
                        Stream.of(outdoors()))
                .flatMap(partition -> partition.pieces().stream())
                .filter(piece -> piece.walls().box().meets(box) && piece.walls().breadth() >= breadth)
                .toList();
    }

    /** The piece that holds a point. */
    public Optional<LocationPiece> pieceAt(Point point) {
        return piecesNear(Box.around(point, Crossing.STEP), 0).stream()
                .filter(piece -> piece.walls().contains(point))
                .findFirst();
    }

    /** A piece's doors, and its borders with other locations. */
    public List<Crossing> doorsAndBorders(LocationPiece piece) {
        List<Crossing> found = new ArrayList<>(borders(piece));
        for (Doorway doorway : locations
                .floorNetwork()
                .doorways()
                .near(
                        piece.walls().box().grown(Crossing.STEP),
                        each -> each.border() == null && each.door().level() == level)) {
            Doorway.Side near = doorway.near();
            Doorway.Side far = doorway.far();
            for (Doorway.Side side : doorway.sides()) {
                Crossing door = far == null
                        ? new Crossing(Crossing.Kind.OUTER_DOOR, side.foot(), side.outward(), doorway.doorstep())
                        : new Crossing(
                                Crossing.Kind.DOOR,
                                side.foot(),
                                side.outward(),
                                near.foot().distance(far.foot()));
                if (piece.walls().contains(door.inside()) && !piece.walls().contains(door.beyond())) {
                    found.add(door);
                }
            }
        }
        return found;
    }

    /** For each piece near a box that has a room's wall between it and this one, the middle of the longest stretch of that wall. */
    public List<Crossing> walls(LocationPiece piece, Box box) {
        List<Crossing> found = new ArrayList<>();
        List<LocationPiece> together = partitionOf(piece).pieces();
        for (LocationPiece other :
                piecesNear(piece.walls().box().intersection(box).grown(WallSettings.THICKEST), 0)) {
            if (together.stream().noneMatch(own -> own.walls().equals(other.walls()))) {
                SharedBorder.between(piece.walls(), other.walls(), WallSettings.THICKEST, List.of()).stream()
                        .sorted(Comparator.comparingDouble(SharedBorder::length).reversed())
                        .map(border -> middleOf(border, Crossing.Kind.WALL, other))
                        .filter(wall -> wall.depth() <= Room.SHARED_WALL || isFilled(wall))
                        .findFirst()
                        .ifPresent(found::add);
            }
        }
        return found;
    }

    /** Whether a wide gap is all wall, and neither a narrow room nor open air. */
    private boolean isFilled(Crossing gap) {
        RepairedBuilding building = locations.building();
        return building.floorNetwork().floorAt(level, gap.inside(), 0).stream()
                .flatMap(floor -> building.walls().of(floor.id()).faces().stream())
                .anyMatch(face -> face.across() != null
                        && face.line().length() > face.thickness()
                        && face.line().distance(gap.foot()) < Crossing.STEP
                        && face.back().distance(gap.beyond()) < LocationPiece.ON_THE_LINE);
    }

    private List<Crossing> borders(LocationPiece piece) {
        if (!borders.containsKey(piece.walls())) {
            Partition partition = partitionOf(piece);
            partition.pieces().forEach(each -> borders.put(each.walls(), new ArrayList<>()));
            for (Partition.Contact contact : partition.contacts()) {
                LocationPiece one = partition.pieces().get(contact.one());
                LocationPiece other = partition.pieces().get(contact.other());
                if (!one.location().id().equals(other.location().id())) {
                    Crossing there = middleOf(
                            contact.border(),
                            contact.border().isTraversable() ? Crossing.Kind.OPEN_BORDER : Crossing.Kind.BARRIER,
                            other);
                    requireNonNull(borders.get(one.walls())).add(there);
                    requireNonNull(borders.get(other.walls())).add(there.reversed());
                }
            }
        }
        return borders.getOrDefault(piece.walls(), List.of());
    }

    private static Crossing middleOf(SharedBorder border, Crossing.Kind kind, LocationPiece other) {
        Segment leg = Collections.min(
                border.crossings(),
                Comparator.comparingDouble(
                        each -> Math.abs(Polylines.along(border.line(), each.from()) - border.length() / 2)));
        return new Crossing(
                kind,
                leg.from(),
                leg.outward(),
                other.walls().nearestEdge(leg.from()).distance(leg.from()));
    }

    private Partition partitionOf(LocationPiece piece) {
        String room = piece.location().roomId();
        return room == null
                ? outdoors()
                : locations.building().floorNetwork().floorsOf(room).stream()
                        .map(locations::partition)
                        .filter(partition -> partition.pieces().stream()
                                .anyMatch(each -> each.walls().equals(piece.walls())))
                        .findFirst()
                        .orElse(Partition.NONE);
    }

    private Partition outdoors() {
        return locations.grounds().getOrDefault(level, OutdoorPartition.NONE).partition();
    }
}
