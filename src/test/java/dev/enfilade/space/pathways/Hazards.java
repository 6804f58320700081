package dev.enfilade.space.pathways;

import dev.enfilade.Shapes;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Delimiter;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Spot;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.space.areas.DecomposedFloor;
import dev.enfilade.space.repair.Doorway;
import dev.enfilade.space.repair.FloorNetwork;
import dev.enfilade.space.repair.RoomFloor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;

/** What a route must keep clear of, worked out from the plan's rooms and doors with JTS alone. */
final class Hazards {
    private Hazards() {}

    /** The walls with their doorways cut out, the doorways' jambs, the delimiters that cannot be crossed, and the furniture. */
    static List<Segment> of(Analysis analysis, double slack, boolean stepFree) {
        FloorNetwork rooms = analysis.locations().building().floorNetwork();
        List<Geometry> ground = new ArrayList<>();
        rooms.floors().all().forEach(floor -> ground.add(Shapes.polygon(floor.outline())));
        analysis.locations()
                .outdoorFloors(0)
                .forEach(floor -> ground.add(Shapes.polygon(floor.outline()).buffer(0.02, 1)));
        Geometry free = OverlayNGRobust.union(ground);
        for (RoomFloor floor : rooms.floors().all()) {
            free = free.difference(Shapes.polygon(floor.outline()).getBoundary().buffer(5e-5, 1));
        }

        for (Doorway doorway : analysis.floorNetwork().doorways().all()) {
            if (doorway.far() != null
                    && doorway.border() == null
                    && doorway.door().state() != Door.State.LOCKED) {
                free = OverlayNGRobust.union(List.of(free, gap(doorway, slack)));
            }
        }
        // A door is a gate only in a delimiter that runs close by it.
        Geometry gates = OverlayNGRobust.union(
                analysis.floorNetwork().doorways().all().stream()
                        .filter(doorway -> doorway.border() == null)
                        .map(doorway -> {
                            Segment span = doorway.near().span(doorway.door().width());
                            return Shapes.line(List.of(
                                            span.from(),
                                            span.to(),
                                            doorway.door().at()))
                                    .convexHull()
                                    .buffer(0.32, 2);
                        })
                        .toList(),
                new GeometryFactory());
        for (Delimiter delimiter : analysis.plan()
                .all(Delimiter.class)
                .filter(each ->
                        !each.type().traversable() || (stepFree && each.type().isStep()))
                .toList()) {
            Geometry line = Shapes.line(delimiter.points());
            free = free.difference((gates.isEmpty() ? line : line.difference(gates)).buffer(1e-4));
        }
        for (Landmark landmark : analysis.plan()
                .all(Landmark.class)
                .filter(each -> each.footprint() != null)
                .toList()) {
            free = free.difference(Shapes.polygon(landmark.obstacle().orElseThrow()));
        }
        List<Segment> walls = new ArrayList<>();
        Geometry rings = DouglasPeuckerSimplifier.simplify(free.getBoundary(), 1e-6);
        for (int i = 0; i < rings.getNumGeometries(); i++) {
            walls.addAll(Segment.along(Arrays.stream(rings.getGeometryN(i).getCoordinates())
                    .map(corner -> new Point(corner.x, corner.y))
                    .toList()));
        }
        return walls;
    }

    /** The door's width in each face of the wall, which may curve away by some slack to the metre, and all between the two. */
    private static Geometry gap(Doorway doorway, double slack) {
        List<Point> corners = new ArrayList<>();
        for (Doorway.Side side : doorway.sides()) {
            Segment span = side.span(doorway.door().width());
            Point depth = side.outward().times(slack * doorway.door().width());
            Stream.of(span.from(), span.to())
                    .forEach(end -> corners.addAll(List.of(end.plus(depth), end.minus(depth))));
        }
        return Shapes.line(corners).convexHull();
    }

    /** A seeded point on some floor, a little way from its walls. */
    static Spot.At somewhere(Analysis analysis, Random random) {
        List<DecomposedFloor> floors = analysis.floorsInOrder();
        RoomFloor floor = floors.get(random.nextInt(floors.size())).floor();
        Box box = floor.box();
        return new Spot.At(
                0,
                Stream.generate(() -> new Point(
                                box.minX() + random.nextDouble() * box.width(),
                                box.minY() + random.nextDouble() * box.height()))
                        .limit(200)
                        .filter(point -> floor.walls().clearance(point) > 0.05)
                        .findFirst()
                        .orElse(floor.walls().middle()));
    }
}
