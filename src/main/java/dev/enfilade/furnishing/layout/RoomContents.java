package dev.enfilade.furnishing.layout;

import static java.util.Objects.requireNonNull;

import dev.enfilade.furnishing.catalogue.Catalogue;
import dev.enfilade.furnishing.catalogue.FurnitureClass;
import dev.enfilade.furnishing.catalogue.ObjectFeature;
import dev.enfilade.geometry.OrientedRectangle;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.plan.Delimiter;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.parts.DoorSwing;
import dev.enfilade.plan.parts.Furniture;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.space.repair.Doorway;
import dev.enfilade.space.repair.FloorNetwork;
import dev.enfilade.space.repair.RoomFloor;
import dev.enfilade.space.sight.Sighting;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads the furniture that already stands on a floor of a plan into a {@link RoomLayout}. */
public final class RoomContents {
    /** No entrance's clearance is narrower or shallower, in metres. */
    private static final double DOORWAY = 0.7;

    /** The side of the square that is left clear round a thing, a sign or a person. */
    private static final double CLEAR_SIDE = 0.3;

    private final Analysis analysis;
    private final RoomFloor floor;
    private final Catalogue catalogue;

    /**
     * The inventory of a floor.
     *
     * @param floor one of the building's, or one outdoors
     */
    public RoomContents(Analysis analysis, RoomFloor floor) {
        this.analysis = analysis;
        this.floor = floor;
        this.catalogue = Catalogue.of(analysis.plan());
    }

    /** The whole room, or the outdoor location, that holds a point. */
    public static Optional<RoomFloor> floorAt(Analysis analysis, int level, Point point) {
        return analysis.floorNetwork()
                .floorAt(level, point, FloorNetwork.IN_THE_WALL)
                .map(floor -> whole(analysis, floor));
    }

    /** The room that a floor of the game is part of; outdoors, that floor itself. */
    public static RoomFloor whole(Analysis analysis, RoomFloor floor) {
        return floor.outdoors() ? floor : analysis.locations().wholeOf(floor);
    }

    /** The furniture whose middle is on the floor, each piece after any that it stands on. */
    public List<Landmark> furniture() {
        return landmarks()
                .filter(landmark ->
                        landmark.furniture() != null && floor.walls().contains(landmark.at()))
                .sorted(Comparator.comparing(landmark -> landmark.traits().within() != null))
                .toList();
    }

    private Stream<Landmark> landmarks() {
        return analysis.sightings().near(floor.box().grown(1)).stream()
                .map(Sighting::landmark)
                .filter(landmark -> landmark.level() == floor.level());
    }

    /** The layout of some of the floor's furniture; empty if the floor is all wall. */
    public Optional<RoomLayout> layout(List<Landmark> furniture) {
        return emptyRoom().map(emptyRoom -> RoomLayout.of(emptyRoom, items(furniture)));
    }

    Optional<EmptyRoom> emptyRoom() {
        return Polygons.inset(Polygons.simplified(floor.outline(), 0.02), EmptyRoom.WALL_FACE).stream()
                .max(Comparator.comparingDouble(Outline::area))
                .map(this::emptyRoom);
    }

    List<LayoutItem> items(List<Landmark> furniture) {
        List<String> ids = furniture.stream().map(Landmark::id).toList();
        List<LayoutItem> items = new ArrayList<>();
        for (Landmark piece : furniture) {
            Furniture said = requireNonNull(piece.furniture());
            OrientedRectangle body = piece.body().orElseThrow();
            FurnitureClass type = catalogue.classOf(said).resized(body.width(), body.depth());
            int holder = piece.traits().within() == null
                    ? LayoutItem.NO_OWNER
                    : ids.subList(0, items.size()).indexOf(piece.traits().within());
            double own = type.property(FurnitureClass.ELEVATION);
            double elevation = said.mount() != Furniture.Mount.RAISED
                    ? 0
                    : holder >= 0 ? items.get(holder).top() : own > 0 ? own : LayoutItem.HEADROOM;
            items.add(new LayoutItem(type, type.placement(), body, elevation, holder, piece.id(), 0));
        }
        return items;
    }

    private EmptyRoom emptyRoom(Outline faces) {
        List<EmptyRoom.Entrance> entrances = new ArrayList<>();
        List<PlacedFeature> fixed = new ArrayList<>();
        for (Doorway doorway : doorways()) {
            String name = doorway.door().hasLeaf() ? "the door" : "the opening";
            for (Doorway.Side side : doorway.sides()) {
                Point inward = side.outward().times(-1);
                if (floor.walls().contains(side.foot().plus(inward.times(0.02)))) {
                    OrientedRectangle clearance = clearance(doorway, side);
                    fixed.add(PlacedFeature.fixed(ObjectFeature.CLEARANCE, clearance, name));
                    entrances.add(new EmptyRoom.Entrance(
                            new OrientedRectangle(
                                    clearance.centre(), inward, clearance.width() - 0.5, clearance.depth() - 0.5),
                            name));
                }
            }
        }
        analysis.plan()
                .on(floor.level(), Stairs.class)
                .filter(stairs -> floor.walls().contains(stairs.at()))
                .forEach(stairs -> {
                    OrientedRectangle landing = square(stairs.at(), stairs.width() + 0.4);
                    fixed.add(PlacedFeature.fixed(ObjectFeature.CLEARANCE, landing, "the " + stairs.label()));
                    entrances.add(new EmptyRoom.Entrance(landing.grown(-0.2), "the " + stairs.label()));
                });
        for (Delimiter line : analysis.locations().delimitersNear(floor.level(), floor.box())) {
            String tag = line.type().traversable() ? ObjectFeature.CLEARANCE : ObjectFeature.OFF_LIMIT;
            String name = "the " + line.label().toLowerCase(Locale.ROOT);
            if (!line.type().isFree() || line.type().isStep()) {
                line.legs()
                        .forEach(leg -> fixed.add(
                                PlacedFeature.fixed(tag, OrientedRectangle.along(leg, 2 * EmptyRoom.WALL_FACE), name)));
            }
        }
        landmarks().forEach(landmark -> obstacle(landmark).ifPresent(fixed::add));
        return EmptyRoom.of(faces, List.of(), entrances, fixed);
    }

    private List<Doorway> doorways() {
        return analysis.floorNetwork()
                .doorways()
                .near(
                        floor.box(),
                        doorway -> doorway.border() == null && doorway.door().level() == floor.level());
    }

    /** As deep as the leaf sweeps, on the side that it opens to. */
    private OrientedRectangle clearance(Doorway doorway, Doorway.Side side) {
        Door door = doorway.door();
        Point inward = side.outward().times(-1);
        DoorSwing swing = analysis.floorNetwork().swingOf(doorway);
        double sweep = !door.hasLeaf() || !swing.opensTo(inward) || swing.hinge() == DoorSwing.Hinge.SLIDING
                ? 0
                : door.width() / (swing.hinge() == DoorSwing.Hinge.DOUBLE ? 2 : 1);
        double depth = Math.max(DOORWAY + EmptyRoom.WALL_FACE, sweep);
        return new OrientedRectangle(
                side.foot().plus(inward.times(depth / 2)), inward, Math.max(DOORWAY, door.width()), depth);
    }

    /** What a landmark that is not this floor's furniture keeps clear. */
    private Optional<PlacedFeature> obstacle(Landmark landmark) {
        boolean here = floor.walls().contains(landmark.at());
        if (landmark.traits().within() != null || (here && landmark.furniture() != null)) {
            return Optional.empty();
        }
        String name = "the " + landmark.label();
        return landmark.body()
                .map(body -> PlacedFeature.fixed(ObjectFeature.OFF_LIMIT, body, name))
                .or(() -> Optional.of(
                                PlacedFeature.fixed(ObjectFeature.CLEARANCE, square(landmark.at(), CLEAR_SIDE), name))
                        .filter(square -> here));
    }

    private static OrientedRectangle square(Point centre, double side) {
        return new OrientedRectangle(centre, new Point(0, 1), side, side);
    }

    /** The furniture in every piece of a room. */
    public static List<Landmark> furnitureIn(Room room, Analysis analysis) {
        return analysis.locations().building().floorNetwork().floorsOf(room.id()).stream()
                .flatMap(floor -> new RoomContents(analysis, floor).furniture().stream())
                .toList();
    }
}
