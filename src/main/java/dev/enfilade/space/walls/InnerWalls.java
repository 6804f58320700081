package dev.enfilade.space.walls;

import static java.util.Objects.requireNonNull;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.BoxIndex;
import dev.enfilade.geometry.CornerChain;
import dev.enfilade.geometry.EdgeOffset;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.geometry.Polylines;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Wall;
import dev.enfilade.plan.settings.WallSettings;
import dev.enfilade.space.repair.RepairedBuilding;
import dev.enfilade.space.repair.RoomFloor;
import dev.enfilade.space.repair.WallFace;
import dev.enfilade.text.RefusalException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Makes room for the walls between rooms. Such a wall is only the gap between their outlines, so this moves their edges. */
public final class InnerWalls {
    private InnerWalls() {}

    /** An outline with each edge that lies against one of some others moved in by a distance; itself if that would leave nothing. */
    public static Outline apart(Outline outline, List<Outline> others, double distance) {
        Outline oriented = outline.oriented();
        List<Segment> theirs = edgesNear(oriented.box(), others);
        return distance == 0
                        || !Polygons.isValid(oriented)
                        || oriented.edges().stream().noneMatch(edge -> touches(edge, theirs))
                ? oriented
                : EdgeOffset.inwards(oriented, edge -> touches(edge, theirs) ? distance : 0)
                        .orElse(oriented);
    }

    /** The shift that takes some outlines a distance off the others that they lie against; none if they are hemmed in. */
    public static Point standOff(List<Outline> outlines, List<Outline> others, double distance) {
        List<Point> ways = new ArrayList<>();
        for (Outline outline : outlines) {
            List<Segment> theirs = edgesNear(outline.box(), others);
            outline.oriented().edges().stream()
                    .filter(edge -> touches(edge, theirs))
                    .forEach(edge -> ways.add(edge.outward().times(-1)));
        }
        Point shift = Point.ORIGIN;
        for (Point way : ways) {
            shift = shift.plus(way.times(Math.max(0, distance - shift.dot(way))));
        }
        Point found = shift;
        return ways.stream().allMatch(way -> found.dot(way) > distance / 2) ? found.rounded() : Point.ORIGIN;
    }

    private static List<Segment> edgesNear(Box box, List<Outline> outlines) {
        Box reach = box.grown(WallFace.HAIRLINE);
        return outlines.stream()
                .flatMap(outline -> outline.oriented().edges().stream())
                .filter(edge -> edge.box().meets(reach))
                .toList();
    }

    private static boolean touches(Segment edge, List<Segment> others) {
        return others.stream()
                .anyMatch(other -> other.direction().dot(edge.direction()) < 0
                        && edge.beside(other, WallFace.HAIRLINE).isPresent());
    }

    /**
     * A plan with real walls wherever its rooms meet on a line or all but do. Each room gives half of the plan's inner thickness.
     *
     * @throws RefusalException if there is nowhere to put one
     */
    public static Plan withRealWalls(Plan plan, RepairedBuilding building) {
        double inner = plan.walls().inner();
        if (inner == 0) {
            throw new RefusalException(
                    "inner walls have no thickness in this plan; give them one in the plan's settings");
        }
        Plan walled = thickened(plan, building, face -> face.thickness() < inner / 2, floor -> true, inner);
        if (walled.equals(plan)) {
            throw new RefusalException("no unlocked rooms meet on a line, so there is no wall to add");
        }
        return walled;
    }

    /** A plan with another inner thickness, and with it every wall that had the old one. */
    public static Plan withInner(Plan plan, RepairedBuilding building, double inner) {
        return thickened(
                plan.withWalls(plan.walls().withInner(inner)),
                building,
                face -> isAsThickAs(face, plan.walls().inner()),
                floor -> true,
                inner);
    }

    /** A plan with another outer thickness. Balconies and porches stand further from the building, or nearer, to match. */
    public static Plan withOuter(Plan plan, RepairedBuilding building, double outer) {
        Plan changed = plan.withWalls(plan.walls().withOuter(outer));
        return plan.all(Wall.class).findAny().isEmpty()
                ? changed
                : thickened(
                        changed,
                        building,
                        face -> face.stretch() == null
                                && isAsThickAs(face, plan.walls().outer()),
                        floor -> building.walls().of(floor.id()).faces().stream()
                                .filter(face -> face.facing() == WallFace.Facing.OUTSIDE)
                                .map(WallFace::form)
                                .reduce((one, other) -> one.compareTo(other) < 0 ? one : other)
                                .filter(Wall.Form::isOpenToTheAir)
                                .isPresent(),
                        outer);
    }

    private static boolean isAsThickAs(WallFace face, double thickness) {
        return Math.max(Math.abs(face.fromDepth() - thickness), Math.abs(face.toDepth() - thickness))
                <= 2 * CornerChain.SAME;
    }

    private static Plan thickened(
            Plan plan,
            RepairedBuilding building,
            Predicate<WallFace> chosen,
            Predicate<RoomFloor> yields,
            double thickness) {
        Predicate<RoomFloor> movable =
                floor -> !plan.drawingSettings().locked().contains(floor.room().id())
                        && building.floorNetwork().floorsOf(floor.room().id()).size() == 1
                        && yields.test(floor);
        List<Room> changed = new ArrayList<>();
        for (RoomFloor floor :
                building.floorNetwork().floors().all().stream().filter(movable).toList()) {
            Map<WallFace, Double> moves = new HashMap<>();
            for (WallFace face : building.walls().of(floor.id()).faces()) {
                String across = face.across();
                if (across != null
                        && !across.equals(floor.id())
                        && face.form() != Wall.Form.OPEN
                        && chosen.test(face)) {
                    boolean shared =
                            movable.test(building.floorNetwork().floors().get(across));
                    moves.put(face, (thickness - face.thickness()) / (shared ? 2 : 1));
                }
            }
            if (!moves.isEmpty()) {
                BoxIndex<WallFace> faces = new BoxIndex<>(
                        List.copyOf(moves.keySet()), face -> face.line().box());
                EdgeOffset.inwards(
                                floor.outline(),
                                edge -> faces.near(edge.box().grown(1e-6)).stream()
                                        .filter(face ->
                                                edge.distance(face.line().at(0.5)) < 1e-6)
                                        .mapToDouble(face -> requireNonNull(moves.get(face)))
                                        .max()
                                        .orElse(0))
                        .ifPresent(outline -> changed.add(floor.room().withOutline(outline)));
            }
        }
        return EdgeFollowers.withReshaped(plan, building, changed, EdgeFollowers.among(plan));
    }

    /**
     * A plan with the wall between two rooms at another thickness. The wall's own room gives or takes the difference, unless
     * only the other's edge is no longer than the wall.
     */
    public static Plan withThickness(Plan plan, RepairedBuilding building, WallRun wall, double thickness) {
        WallSettings.check(thickness);
        WallRun moving = Stream.concat(Stream.of(wall), facing(wall, building).stream())
                .filter(run -> !plan.drawingSettings()
                        .locked()
                        .contains(run.floor().room().id()))
                .min(Comparator.comparing(run -> !fillsItsEdges(run, wall.thickness())))
                .orElseThrow(() -> new RefusalException("the rooms on both sides of that wall are locked"));
        Room moved = withEdgesMoved(
                building, moving.floor(), edge -> moving.liesOn(edge) ? thickness - wall.thickness() : 0);
        return EdgeFollowers.withReshaped(plan, building, List.of(moved), EdgeFollowers.among(plan));
    }

    static Room withEdgesMoved(RepairedBuilding building, RoomFloor floor, ToDoubleFunction<Segment> inwards) {
        Room room = floor.room();
        if (building.floorNetwork().floorsOf(room.id()).size() > 1) {
            throw new RefusalException(room.label() + " is in pieces; mend that first");
        }
        Outline outline = EdgeOffset.inwards(floor.outline(), inwards)
                .filter(moved -> moved.breadth() >= 0.05)
                .orElseThrow(() -> new RefusalException(room.label() + " has no room for that"));
        return room.withOutline(outline);
    }

    private static Optional<WallRun> facing(WallRun wall, RepairedBuilding building) {
        return Optional.ofNullable(wall.first().across())
                .map(building.floorNetwork().floors()::get)
                .flatMap(floor -> WallRun.allOf(floor, building).stream()
                        .filter(run -> wall.floor().id().equals(run.first().across()) && !run.equals(wall))
                        .min(Comparator.comparingDouble(run -> Polylines.distance(run.line(), wall.middle()))));
    }

    private static boolean fillsItsEdges(WallRun run, double slack) {
        return run.floor().outline().edges().stream()
                        .filter(run::liesOn)
                        .mapToDouble(Segment::length)
                        .sum()
                <= run.length() + 2 * slack + CornerChain.SAME;
    }
}
