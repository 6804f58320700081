package dev.enfilade.furnishing.layout;

import static java.util.Objects.requireNonNull;

import dev.enfilade.furnishing.catalogue.Catalogue;
import dev.enfilade.furnishing.catalogue.FurnitureClass;
import dev.enfilade.furnishing.catalogue.ObjectFeature;
import dev.enfilade.geometry.OrientedRectangle;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.parts.Furniture;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.space.repair.FloorNetwork;
import dev.enfilade.space.repair.RoomFloor;
import dev.enfilade.space.sight.Sighting;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads the furniture that already stands on a floor of a plan into a {@link RoomLayout}. */
public final class RoomContents {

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
        return RoomConstraints.of(
                analysis,
                floor,
                landmarks().flatMap(landmark -> obstacle(landmark).stream()).toList());
    }

    RoomFloor floor() {
        return floor;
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

    /** What a landmark that is not this floor's furniture keeps clear. */
    private Optional<PlacedFeature> obstacle(Landmark landmark) {
        boolean here = floor.walls().contains(landmark.at());
        if (landmark.traits().within() != null || (here && landmark.furniture() != null)) {
            return Optional.empty();
        }
        String name = "the " + landmark.label();
        return landmark.body()
                .filter(body -> here || reachesIn(body))
                .map(body -> PlacedFeature.fixed(ObjectFeature.OFF_LIMIT, body, name))
                .or(() -> Optional.of(
                                PlacedFeature.fixed(ObjectFeature.CLEARANCE, square(landmark.at(), CLEAR_SIDE), name))
                        .filter(square -> here));
    }

    /** Whether something whose middle is in another room crosses this one's wall. */
    private boolean reachesIn(OrientedRectangle body) {
        return floor.walls().edgesNear(body.box()).stream()
                .anyMatch(edge -> body.gap(OrientedRectangle.along(edge, 0)) < 0);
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
