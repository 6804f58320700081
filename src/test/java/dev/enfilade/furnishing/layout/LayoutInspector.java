package dev.enfilade.furnishing.layout;

import dev.enfilade.furnishing.catalogue.Catalogue;
import dev.enfilade.furnishing.catalogue.FurnitureClass;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.parts.Furniture;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.util.PolygonExtracter;

/** Checks a furnished room with JTS and plain trigonometry, and none of the solver's geometry. */
final class LayoutInspector {
    private static final GeometryFactory JTS = new GeometryFactory();
    private static final double SLIVER = 1e-5;

    private record Piece(Landmark landmark, FurnitureClass type, Geometry shape) {
        boolean stands() {
            return landmark.furniture().mount() == Furniture.Mount.STANDING;
        }

        /** A point in the piece's own frame, in metres right of its middle and ahead of it. */
        Point at(double right, double ahead) {
            return local(landmark, right, ahead);
        }

        double depth() {
            return landmark.footprint().depth();
        }
    }

    private final Plan plan;
    private final Geometry floor;
    private final List<Piece> pieces;
    private final List<Door> doors;

    LayoutInspector(Plan plan, Room room) {
        this.plan = plan;
        floor = polygon(room.outline());
        pieces = plan.all(Landmark.class)
                .filter(piece -> piece.furniture() != null && floor.contains(point(piece.at())))
                .map(piece -> new Piece(
                        piece,
                        Catalogue.of(plan).classOf(piece.furniture()),
                        rectangle(
                                piece,
                                -0.5 * piece.footprint().width(),
                                -0.5 * piece.footprint().depth(),
                                0.5 * piece.footprint().width(),
                                0.5 * piece.footprint().depth())))
                .toList();
        doors = plan.all(Door.class)
                .filter(door -> floor.distance(point(door.at())) < plan.walls().inner() / 2 + 0.01)
                // A door in the middle of a wall is taken to be on this room's face of it.
                .map(door -> door.moved(at -> nearestEdge(room, at).nearest(at)))
                .toList();
    }

    private static Segment nearestEdge(Room room, Point point) {
        return Collections.min(room.edges(), Comparator.comparingDouble(edge -> edge.distance(point)));
    }

    private static Point local(Landmark piece, double right, double ahead) {
        double angle = Math.toRadians(piece.footprint().turn());
        return piece.at()
                .plus(new Point(
                        right * Math.cos(angle) - ahead * Math.sin(angle),
                        right * Math.sin(angle) + ahead * Math.cos(angle)));
    }

    private static Geometry rectangle(Landmark piece, double x0, double y0, double x1, double y1) {
        return polygon(Outline.rectangle(x0, y0, x1, y1).map(corner -> local(piece, corner.x(), corner.y())));
    }

    static Geometry polygon(Outline outline) {
        List<Geometry> rings = outline.rings().stream()
                .<Geometry>map(ring -> JTS.createPolygon(Stream.concat(ring.stream(), Stream.of(ring.get(0)))
                        .map(at -> new Coordinate(at.x(), at.y()))
                        .toArray(Coordinate[]::new)))
                .toList();
        return rings.stream().reduce(Geometry::difference).orElseThrow();
    }

    static Geometry point(Point at) {
        return JTS.createPoint(new Coordinate(at.x(), at.y()));
    }

    private List<Geometry> clearances(Piece piece) {
        double w = piece.landmark.footprint().width();
        double d = piece.depth();
        return piece.type.features().stream()
                .filter(feature -> feature.tag().equals("clearance"))
                .map(feature -> {
                    double from = feature.part().minX() - 0.5;
                    double to = feature.part().maxX() - 0.5;
                    return switch (feature.face()) {
                        case FRONT -> rectangle(piece.landmark, from * w, d / 2, to * w, d / 2 + feature.reach());
                        case BACK -> rectangle(piece.landmark, from * w, -d / 2, to * w, -d / 2 - feature.reach());
                        case LEFT -> rectangle(piece.landmark, -w / 2, from * d, -w / 2 - feature.reach(), to * d);
                        default -> rectangle(piece.landmark, w / 2, from * d, w / 2 + feature.reach(), to * d);
                    };
                })
                .toList();
    }

    List<String> faults() {
        List<String> faults = new ArrayList<>();
        List<Piece> standing = pieces.stream().filter(Piece::stands).toList();
        Geometry solid =
                JTS.buildGeometry(standing.stream().map(Piece::shape).toList()).union();
        // Where the middle of someone 0.5 m wide can be, in the parts that a door opens on.
        List<Geometry> walked = new ArrayList<>();
        for (Object part :
                PolygonExtracter.getPolygons((solid.isEmpty() ? floor : floor.difference(solid)).buffer(-0.249))) {
            walked.add((Geometry) part);
        }
        List<Point> entries = doors.stream().map(Door::at).toList();
        walked.removeIf(part -> !entries.stream().allMatch(door -> part.distance(point(door)) < 0.26));
        if (walked.isEmpty()) {
            faults.add("the doors do not reach one another");
        }
        for (Piece piece : pieces) {
            String name = piece.landmark.name() + " " + piece.landmark.id();
            BiConsumer<Boolean, String> unless = (holds, fault) -> {
                if (!holds) {
                    faults.add(name + " " + fault);
                }
            };
            unless.accept(floor.covers(piece.shape), "leaves its room");
            unless.accept(
                    !piece.stands()
                            || standing.stream()
                                    .noneMatch(other -> !other.equals(piece) && overlap(other.shape, piece.shape)),
                    "overlaps");
            unless.accept(!piece.stands() || doors.stream().noneMatch(door -> blocks(piece, door)), "blocks a door");
            for (Geometry clearance : clearances(piece)) {
                unless.accept(
                        floor.covers(clearance)
                                && standing.stream().noneMatch(other -> overlap(other.shape, clearance)),
                        "has no clearance");
                unless.accept(walked.stream().anyMatch(clearance::intersects), "cannot be reached");
            }
            unless.accept(keepsItsRules(piece), "breaks a rule");
        }
        return faults;
    }

    private static boolean overlap(Geometry one, Geometry other) {
        return one.intersects(other) && one.intersection(other).getArea() > SLIVER;
    }

    private boolean blocks(Piece piece, Door door) {
        Segment wall = plan.all(Room.class)
                .flatMap(room -> room.edges().stream())
                .min(Comparator.comparingDouble(edge -> edge.distance(door.at())))
                .orElseThrow();
        Point along = wall.direction();
        return overlap(
                piece.shape,
                polygon(Outline.rectangle(-door.width() / 2, -0.7, door.width() / 2, 0.7)
                        .map(corner -> door.at()
                                .plus(along.times(corner.x()))
                                .plus(along.left().times(corner.y())))));
    }

    private List<Piece> all(String type) {
        return pieces.stream().filter(piece -> piece.type.isA(type)).toList();
    }

    /** The rules as a person would put them, and not as the library does. */
    private boolean keepsItsRules(Piece piece) {
        FurnitureClass type = piece.type;
        if (Stream.of("bed", "cabinet", "sanitary", "unit", "television", "hanging")
                        .anyMatch(type::isA)
                && floor.getBoundary().distance(point(piece.at(0, -piece.depth() / 2))) > 0.42) {
            return false;
        }
        if (Stream.of("chair", "office-chair", "school-chair", "stool").anyMatch(type::isA)) {
            return all("table").stream()
                    .anyMatch(table -> table.shape.contains(point(piece.at(0, piece.depth() / 2 + 0.05))));
        }
        if (Stream.of("ornament", "appliance", "computer").anyMatch(type::isA)) {
            return pieces.stream()
                    .anyMatch(under ->
                            under.landmark.id().equals(piece.landmark.traits().within())
                                    && under.shape.buffer(1e-4).covers(piece.shape));
        }
        if (type.isA("sofa") || type.isA("school-desk")) {
            return all(type.isA("sofa") ? "television" : "whiteboard").stream()
                    .allMatch(target -> faces(piece, target));
        }
        if (type.isA("cooker")) {
            return all("fridge").stream().allMatch(fridge -> fridge.shape.distance(piece.shape) > 0.299);
        }
        String area = Map.of("pallet", "storage-area", "locker", "locker-area", "forklift", "forklift-bay")
                .get(type.id());
        return area == null
                || all(area).stream().anyMatch(each -> each.shape.buffer(0.005).covers(piece.shape));
    }

    private boolean faces(Piece viewer, Piece target) {
        Point ahead = viewer.at(0, 1).minus(viewer.at(0, 0));
        Point to = target.at(0, 0).minus(viewer.at(0, 0));
        return Math.abs(to.cross(ahead)) <= target.landmark.footprint().width() / 2 + 0.58 * to.dot(ahead)
                && to.dot(ahead) > 1.79
                && target.at(0, 1).minus(target.at(0, 0)).dot(ahead) < -0.49
                && floor.covers(
                        point(viewer.at(0, 0)).union(point(target.at(0, 0))).convexHull());
    }
}
