package dev.enfilade.space.walls;

import dev.enfilade.geometry.CornerChain;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polylines;
import dev.enfilade.geometry.Segment;
import dev.enfilade.space.repair.RepairedBuilding;
import dev.enfilade.space.repair.RoomFloor;
import dev.enfilade.space.repair.WallFace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One wall as a designer sees it: the faces of a floor from corner to corner that have one thing beyond them, and are made
 * of one thing. It may be curved.
 */
public record WallRun(RoomFloor floor, List<WallFace> faces) {
    /** All of a floor's, in order. */
    public static List<WallRun> allOf(RoomFloor floor, RepairedBuilding building) {
        Set<Point> corners = floor.outline().rings().stream()
                .flatMap(ring -> new CornerChain(ring, true).corners().stream())
                .map(Point::rounded)
                .collect(Collectors.toSet());
        List<List<WallFace>> runs = new ArrayList<>();
        WallFace last = null;
        for (WallFace face : building.walls().of(floor.id()).faces()) {
            if (last == null || corners.contains(face.line().from().rounded()) || !continues(last, face)) {
                runs.add(new ArrayList<>());
            }
            runs.get(runs.size() - 1).add(face);
            last = face;
        }
        return runs.stream()
                .map(faces -> new WallRun(floor, List.copyOf(faces)))
                .toList();
    }

    private static boolean continues(WallFace last, WallFace face) {
        return last.line().to().distance(face.line().from()) <= CornerChain.SAME
                && last.facing() == face.facing()
                && Objects.equals(last.across(), face.across())
                && Objects.equals(last.stretch(), face.stretch());
    }

    /** The wall of a room that is nearest to a point. The end of another wall is not one. */
    public static Optional<WallRun> at(String roomId, Point point, RepairedBuilding building) {
        return building.floorNetwork().floorsOf(roomId).stream()
                .flatMap(floor -> allOf(floor, building).stream())
                .filter(run -> run.first().facing() != WallFace.Facing.JUNCTION)
                .min(Comparator.comparingDouble(run -> Polylines.distance(run.line(), point)));
    }

    /** It stands for them all in what lies beyond it, and what it is made of. */
    public WallFace first() {
        return faces.get(0);
    }

    public List<Point> line() {
        return Stream.concat(
                        Stream.of(first().line().from()),
                        faces.stream().map(face -> face.line().to()))
                .map(Point::rounded)
                .toList();
    }

    public double length() {
        return Polylines.length(line());
    }

    public Point middle() {
        return Polylines.after(line(), length() / 2).from();
    }

    /** On average, in metres. */
    public double thickness() {
        return faces.stream()
                        .mapToDouble(face -> face.thickness() * face.line().length())
                        .sum()
                / faces.stream().mapToDouble(face -> face.line().length()).sum();
    }

    public boolean isOuter() {
        return first().facing() == WallFace.Facing.OUTSIDE;
    }

    /** Whether some of this wall lies on an edge of its floor. */
    boolean liesOn(Segment edge) {
        return faces.stream().anyMatch(face -> edge.distance(face.line().at(0.5)) < 1e-6);
    }
}
