package dev.enfilade.editor.snap;

import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.document.Pointer;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Wall;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.space.repair.BuildingWalls;
import dev.enfilade.space.repair.Doorway;
import dev.enfilade.space.repair.FloorWalls;
import dev.enfilade.space.repair.RepairedBuilding;
import dev.enfilade.space.repair.RoomFloor;
import dev.enfilade.space.repair.WallFace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Snaps to what a dimension measures: both faces of a wall, their corners, and the jambs of doors and windows. Away from those it snaps
 * as drawing does.
 */
public final class DimensionSnap {
    /** The foot of a perpendicular draws the pointer from this many times its usual reach, since a size is usually taken square. */
    private static final double SQUARE_REACHES = 3;

    private final Pointer pointer;
    private final List<Segment> faces = new ArrayList<>();
    private final List<Point> corners = new ArrayList<>();

    private DimensionSnap(Pointer pointer, Document document, RepairedBuilding building) {
        this.pointer = pointer;
        Box near = Box.around(pointer.at(), pointer.reach() + FloorWalls.REACH);
        for (RoomFloor floor : building.floorNetwork().floorsNear(document.level(), near)) {
            if (!document.isHidden(floor.room())) {
                add(floor, building);
            }
        }
    }

    /**
     * The snap.
     *
     * @param other the dimension's other end, if it has one yet
     */
    public static Snap of(Pointer pointer, Optional<Point> other, Document document, Analysis analysis) {
        Optional<Snap> onWall = pointer.free() || (pointer.shift() && other.isPresent())
                ? Optional.empty()
                : new DimensionSnap(pointer, document, analysis.locations().building())
                        .settle(other, Snap.grid(pointer, document).at());
        return onWall.orElseGet(() -> new SnapFinder(pointer, document, Set.of())
                .settle(other.stream().toList(), other.isPresent()));
    }

    private void add(RoomFloor floor, RepairedBuilding building) {
        BuildingWalls walls = building.walls();
        corners.addAll(floor.outline().corners());
        faces.addAll(floor.outline().edges());
        walls.of(floor.id()).faces().stream()
                .filter(face -> face.facing() == WallFace.Facing.OUTSIDE && face.form() != Wall.Form.OPEN)
                .forEach(face -> faces.add(face.back()));
        // A piece that turns a corner starts at the floor's corner, and its other edges carry the outer faces on to
        // where they meet.
        for (FloorWalls.Piece piece : walls.of(floor.id()).pieces()) {
            List<Point> shell = piece.outline().shell();
            if (piece.form() != Wall.Form.OPEN
                    && shell.stream()
                                    .filter(point ->
                                            floor.walls().nearestEdge(point).distance(point) < 1e-6)
                                    .count()
                            == 1) {
                faces.addAll(Segment.along(shell.subList(1, shell.size())));
                corners.addAll(shell.subList(Math.min(2, shell.size() - 1), shell.size() - 1));
            }
        }
        building.floorNetwork()
                .doorwaysOf(floor)
                .forEach(doorway -> addJambs(doorway.near(), doorway.door().width(), walls));
        walls.aperturesOf(floor).forEach(aperture -> addJambs(aperture.near(), aperture.width(), walls));
    }

    private void addJambs(Doorway.Side side, double width, BuildingWalls walls) {
        Segment span = side.span(width);
        Point through = side.outward().times(walls.thicknessAt(side));
        corners.addAll(List.of(
                span.from(), span.to(), span.from().plus(through), span.to().plus(through)));
    }

    private Optional<Snap> settle(Optional<Point> other, Point grid) {
        Point at = pointer.at();
        List<Segment> near = faces.stream()
                .filter(face -> face.length() > 0 && face.distance(at) <= pointer.reach())
                .toList();
        // Outer faces cross in a recess, where no piece of wall has a corner.
        Stream<Point> crossings = near.stream()
                .flatMap(one -> near.stream()
                        .filter(another ->
                                Math.abs(one.direction().cross(another.direction())) > 0.25 && one.meets(another))
                        .map(another -> one.at(one.crossing(another))));
        return Stream.concat(corners.stream(), crossings)
                .filter(pointer::isOn)
                .min(Comparator.comparingDouble(at::distance))
                .map(corner -> new Snap(corner.rounded(), Snap.Target.CORNER))
                .or(() -> near.stream()
                        .min(Comparator.comparingDouble(face -> face.distance(at)))
                        .map(face -> onFace(face, other, grid)));
    }

    private Snap onFace(Segment face, Optional<Point> other, Point grid) {
        return other.map(point -> new Segment(point, face.nearest(point)))
                .filter(square -> square.length() > 0
                        && Math.abs(square.direction().dot(face.direction())) < 1e-3
                        && square.to().distance(pointer.at()) <= SQUARE_REACHES * pointer.reach())
                .map(square -> new Snap(square.to().rounded(), Snap.Target.WALL, List.of(square)))
                .orElseGet(() -> new Snap(face.nearest(grid).rounded(), Snap.Target.WALL));
    }
}
