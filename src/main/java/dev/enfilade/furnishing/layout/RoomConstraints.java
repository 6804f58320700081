package dev.enfilade.furnishing.layout;

import dev.enfilade.furnishing.catalogue.ObjectFeature;
import dev.enfilade.geometry.IndexedOutline;
import dev.enfilade.geometry.OrientedRectangle;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Delimiter;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.Wall;
import dev.enfilade.plan.Window;
import dev.enfilade.plan.parts.DoorSwing;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.space.repair.Aperture;
import dev.enfilade.space.repair.Doorway;
import dev.enfilade.space.repair.RoomFloor;
import dev.enfilade.space.repair.WallFace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Works out what a floor's walls, doors, windows and stairs ask of its furniture. */
final class RoomConstraints {
    /** No entrance's clearance is narrower or shallower, in metres. */
    private static final double DOORWAY = 0.7;

    /** Of a wider opening than this, only a passage in the middle is kept clear. */
    private static final double WIDEST_KEPT_CLEAR = 1.6;

    private static final double PASSAGE = 1;

    /** A room that is shallower than this behind its only door is a cupboard, which one reaches into. */
    private static final double CUPBOARD = 0.8;

    private static final double WAIST = 0.9;

    /** An outer door of this width takes a car, and a wider one takes a car to each lane. */
    private static final double CAR_DOOR = 2.1;

    private static final double LANE = 2.3;

    /** A garage door lifts through the space above this height, so far into the room. */
    private static final double LIFT_BOTTOM = 1.7;

    private static final double LIFT_DEPTH = 2.2;

    /** The width of the strip that a fence or a step takes. */
    private static final double DELIMITER = 0.16;

    /** Wobbles in a wall that are smaller than this many metres are passed over. */
    private static final double WOBBLE = 0.02;

    private final Analysis analysis;
    private final RoomFloor floor;
    private final List<WallFace> faces;
    private final Outline smooth;
    private final double margin;
    private final List<EmptyRoom.Entrance> entrances = new ArrayList<>();
    private final List<PlacedFeature> fixed = new ArrayList<>();
    private final List<WallGap> gaps = new ArrayList<>();

    private RoomConstraints(Analysis analysis, RoomFloor floor) {
        this.analysis = analysis;
        this.floor = floor;
        this.faces = floor.outdoors()
                ? List.of()
                : analysis.locations().building().walls().of(floor.id()).faces();
        this.smooth = Polygons.simplified(floor.outline(), WOBBLE);
        // A wall of no thickness is still a line on the drawing, which furniture stands just clear of.
        boolean hairline = faces.stream().anyMatch(face -> face.isHairline() && face.form() != Wall.Form.OPEN);
        this.margin = Math.max(hairline ? WallFace.HAIRLINE : 0, deepestWobble());
    }

    /**
     * A floor without its furniture; empty if it is all wall.
     *
     * @param things what else is on it
     */
    static Optional<EmptyRoom> of(Analysis analysis, RoomFloor floor, List<PlacedFeature> things) {
        RoomConstraints constraints = new RoomConstraints(analysis, floor);
        constraints.addDoors();
        constraints.addWindows();
        constraints.addFaces();
        analysis.plan().on(floor.level(), Stairs.class).forEach(constraints::addStairs);
        constraints.addDelimiters();
        constraints.fixed.addAll(things);
        return constraints
                .clearFloor()
                .map(outline ->
                        EmptyRoom.of(outline, List.of(), constraints.entrances, constraints.fixed, constraints.gaps));
    }

    /** How far the true walls reach into the smoothed outline. */
    private double deepestWobble() {
        List<Point> corners = floor.outline().corners();
        if (corners.size() == smooth.corners().size()) {
            return 0;
        }
        IndexedOutline walls = new IndexedOutline(smooth);
        double deepest = corners.stream().mapToDouble(walls::clearance).max().orElse(0);
        return deepest < CandidateZones.HAIR / 2 ? 0 : deepest;
    }

    private Optional<Outline> clearFloor() {
        return (margin == 0 ? List.of(smooth) : Polygons.inset(smooth, margin))
                .stream()
                        .filter(outline -> outline.breadth() > DELIMITER)
                        .max(Comparator.comparingDouble(Outline::area));
    }

    private void addDoors() {
        record Way(Doorway doorway, Doorway.Side side) {}
        List<Way> ways = analysis
                .floorNetwork()
                .doorways()
                .near(
                        floor.box(),
                        doorway -> doorway.border() == null && doorway.door().level() == floor.level())
                .stream()
                .flatMap(doorway -> doorway.sides().stream()
                        .filter(side -> floor.walls().contains(inside(side, 0.02)))
                        .map(side -> new Way(doorway, side)))
                .toList();
        for (Way way : ways) {
            addDoor(way.doorway, way.side, ways.size() == 1 && !floor.walls().contains(inside(way.side, CUPBOARD)));
        }
    }

    private static Point inside(Doorway.Side side, double metres) {
        return side.foot().minus(side.outward().times(metres));
    }

    private static OrientedRectangle before(Doorway.Side side, double width, double depth) {
        return new OrientedRectangle(inside(side, depth / 2), side.outward().times(-1), width, depth);
    }

    private void addDoor(Doorway doorway, Doorway.Side side, boolean cupboard) {
        Door door = doorway.door();
        String name = door.hasLeaf() ? "the door" : "the opening";
        DoorSwing swing = analysis.floorNetwork().swingOf(doorway);
        boolean opensHere = door.hasLeaf() && swing.opensTo(side.outward().times(-1));
        boolean lifts = door.hasLeaf() && swing.hinge() == DoorSwing.Hinge.GARAGE;
        double sweep = opensHere ? sweep(door, swing.hinge()) : 0;
        boolean wide = !door.hasLeaf() && door.width() > WIDEST_KEPT_CLEAR;
        OrientedRectangle clearance =
                before(side, wide ? PASSAGE : Math.max(DOORWAY, door.width()), Math.max(DOORWAY, sweep));
        double top = cupboard && sweep == 0 ? WAIST : LayoutItem.HEADROOM;
        fixed.add(PlacedFeature.of(ObjectFeature.CLEARANCE, clearance, 0, top, LayoutItem.NO_OWNER, name));
        entrances.add(new EmptyRoom.Entrance(clearance.grown(-0.25), name));
        if (wide || cupboard) {
            gaps.add(WallGap.opening(side.span(door.width())));
        }
        if (lifts && opensHere) {
            fixed.add(PlacedFeature.of(
                    ObjectFeature.CLEARANCE,
                    before(side, door.width(), LIFT_DEPTH),
                    LIFT_BOTTOM,
                    Double.POSITIVE_INFINITY,
                    LayoutItem.NO_OWNER,
                    name));
        }
        if (lifts || (door.width() >= CAR_DOOR && leadsOutside(doorway))) {
            Segment span = side.span(door.width());
            int lanes = Math.max(1, (int) (door.width() / LANE));
            for (int i = 0; i < lanes; i++) {
                addPart(
                        ObjectFeature.GARAGE_DOOR,
                        new Segment(span.at((double) i / lanes), span.at((i + 1.0) / lanes)),
                        name);
            }
        }
    }

    /** How far the leaf reaches into the room that it opens into, at the floor. */
    private static double sweep(Door door, DoorSwing.Hinge hinge) {
        return switch (hinge) {
            case LEFT, RIGHT -> door.width();
            case DOUBLE -> door.width() / 2;
            case SLIDING, GARAGE -> 0;
        };
    }

    private boolean leadsOutside(Doorway doorway) {
        return doorway.far() == null
                || doorway.sides().stream()
                        .anyMatch(side -> analysis.floorNetwork()
                                .floors()
                                .get(side.floorId())
                                .outdoors());
    }

    /** A part of a wall that rules can name. It faces into the room. */
    private void addPart(String tag, Segment line, String name) {
        OrientedRectangle face = OrientedRectangle.along(line, 0);
        fixed.add(PlacedFeature.fixed(tag, face.movedTo(face.at(0, margin)), name));
    }

    private void addWindows() {
        for (Aperture aperture : analysis.locations().building().walls().aperturesOf(floor)) {
            for (Doorway.Side side : aperture.sides()) {
                if (aperture.element() instanceof Window window
                        && side.floorId().equals(floor.id())) {
                    Segment span = side.span(aperture.width());
                    gaps.add(new WallGap(span, window.sill(), false, "the window"));
                    addPart(ObjectFeature.WINDOW, span, "the window");
                }
            }
        }
    }

    private void addFaces() {
        for (WallFace face : faces) {
            Wall stretch = face.stretch();
            if (stretch == null || stretch.form() == Wall.Form.SOLID) {
                continue;
            }
            boolean open = stretch.form() == Wall.Form.OPEN;
            String name = "the " + stretch.withName("").label();
            gaps.add(new WallGap(face.line(), open ? Double.POSITIVE_INFINITY : WallGap.HANDRAIL, open, name));
            if (stretch.form() == Wall.Form.GLASS && face.facing() == WallFace.Facing.OUTSIDE) {
                addPart(ObjectFeature.WINDOW, face.line(), name);
            }
        }
    }

    private void addStairs(Stairs stairs) {
        if (!stairs.box().grown(stairs.width() + StairSpace.LANDING).meets(floor.box())) {
            return;
        }
        String name = "the " + stairs.label();
        StairSpace space = StairSpace.of(stairs, floor.level());
        fixed.addAll(space.obstacles(name));
        for (OrientedRectangle landing : space.landings()) {
            if (floor.walls().contains(stairs.flight() == null ? stairs.at() : landing.share(0.5, 0.25))) {
                // Stairs that are only a point stand on their landing, so not even a rug lies there.
                double bottom = stairs.flight() == null ? -1 : 0;
                fixed.add(PlacedFeature.of(
                        ObjectFeature.CLEARANCE, landing, bottom, LayoutItem.HEADROOM, LayoutItem.NO_OWNER, name));
                entrances.add(new EmptyRoom.Entrance(StairSpace.threshold(landing), name));
            }
        }
    }

    private void addDelimiters() {
        for (Delimiter line : analysis.locations().delimitersNear(floor.level(), floor.box())) {
            String tag = line.type().traversable() ? ObjectFeature.CLEARANCE : ObjectFeature.OFF_LIMIT;
            String name = "the " + line.label().toLowerCase(Locale.ROOT);
            if (!line.type().isFree() || line.type().isStep()) {
                line.legs()
                        .forEach(leg ->
                                fixed.add(PlacedFeature.fixed(tag, OrientedRectangle.along(leg, DELIMITER), name)));
            }
        }
    }
}
