package dev.enfilade.furnishing.layout;

import dev.enfilade.furnishing.catalogue.FurnitureClass;
import dev.enfilade.furnishing.catalogue.RoomPart;
import dev.enfilade.furnishing.catalogue.StandingOption;
import dev.enfilade.geometry.IndexedOutline;
import dev.enfilade.geometry.OrientedRectangle;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.WallOpening;
import dev.enfilade.text.Keyword;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * Finds the {@link CandidateZone}s that each way of standing gives an object, before other rules and other objects are
 * considered.
 *
 * @param scope the index of the first item of the sub-plan under way, whose objects it would rather stand by
 */
record CandidateZones(RoomLayout layout, FurnitureClass type, int scope) {
    /** Objects that touch are this many metres apart, which rounding cannot close. */
    static final double HAIR = 0.002;

    /** The furthest that the middle of an object's back stands from a curved wall. */
    private static final double BULGE = 0.3;

    /** The length of wall that adjoining rooms share: enough for a door. */
    static final double SHARED = 1.2;

    private double width() {
        return type.property(FurnitureClass.WIDTH);
    }

    private double depth() {
        return type.property(FurnitureClass.DEPTH);
    }

    private CandidateZone zone(Point ahead, int owner, Point... domain) {
        return new CandidateZone(ahead.bearing(), List.of(domain), type.property(FurnitureClass.ELEVATION), owner);
    }

    List<CandidateZone> zones(StandingOption option) {
        EmptyRoom emptyRoom = layout.emptyRoom();
        return switch (option.kind()) {
            case FREE ->
                emptyRoom.bearings().stream()
                        .flatMap(bearing -> free(bearing).stream())
                        .toList();
            case AGAINST ->
                (option.target().equals(Keyword.of(RoomPart.STREET)) ? frontage() : emptyRoom.edges())
                        .stream()
                                .flatMap(wall -> against(wall, option.gap()).stream())
                                .toList();
            default ->
                targets(option.target()).stream()
                        .flatMap(target -> by(target, option).stream())
                        .toList();
        };
    }

    /** The street, or where it has a door already, just so much of it that the object takes in the door. */
    private List<Segment> frontage() {
        EmptyRoom emptyRoom = layout.emptyRoom();
        return emptyRoom.street().stream()
                .map(wall -> emptyRoom.entrances().stream()
                        .findFirst()
                        .map(EmptyRoom.Entrance::threshold)
                        .map(door -> {
                            double reach = Math.max(width() / 2 + 0.01, width() - door.width() / 2 - 0.15);
                            // Near a corner there is less wall on one side, and so the object reaches further on the
                            // other.
                            Point middle = WallOpening.seat(wall, door.centre(), 2 * reach);
                            return new Segment(
                                    wall.nearest(door.movedTo(middle).at(-reach, 0)),
                                    wall.nearest(door.movedTo(middle).at(reach, 0)));
                        })
                        .orElse(wall))
                .toList();
    }

    private List<PlacedFeature> targets(String name) {
        List<PlacedFeature> all = layout.named(name);
        List<PlacedFeature> own =
                all.stream().filter(feature -> feature.item() >= scope).toList();
        return own.isEmpty() ? all : own;
    }

    private Optional<CandidateZone> free(double bearing) {
        OrientedRectangle frame =
                OrientedRectangle.round(layout.emptyRoom().walls().outline().shell(), Point.towards(bearing));
        return inside(frame, type.property(FurnitureClass.ELEVATION), LayoutItem.NO_OWNER);
    }

    private Optional<CandidateZone> inside(OrientedRectangle frame, double elevation, int owner) {
        OrientedRectangle field = new OrientedRectangle(
                frame.centre(), frame.ahead(), frame.width() - width() - HAIR, frame.depth() - depth() - HAIR);
        return Math.min(field.width(), field.depth()) <= 0
                ? Optional.empty()
                : Optional.of(new CandidateZone(frame.ahead().bearing(), field.corners(), elevation, owner));
    }

    private Optional<CandidateZone> against(Segment wall, double gap) {
        OrientedRectangle face = OrientedRectangle.along(wall, 0);
        double out = depth() / 2 + HAIR + gap;
        double play = (wall.length() - width()) / 2 - HAIR;
        if (play >= 0) {
            return Optional.of(zone(face.ahead(), LayoutItem.NO_OWNER, face.at(-play, out), face.at(play, out)));
        }
        // A curved wall is many short ones. The object stands off it, as far as its corners need.
        return Optional.of(zone(face.ahead(), LayoutItem.NO_OWNER, face.at(0, out), face.at(0, out + BULGE)))
                .filter(off -> isBacked(face, BULGE));
    }

    /** Whether there is wall within a distance of both ends, and of the middle, of a back that is centred on a line. */
    private boolean isBacked(OrientedRectangle back, double distance) {
        return DoubleStream.of(-0.5, 0, 0.5)
                .allMatch(side -> layout.emptyRoom().walls().edgesWithin(distance, back.at(side * width(), 0)).stream()
                        .anyMatch(edge -> isBehind(edge, back)));
    }

    static boolean isBehind(Segment wall, OrientedRectangle body) {
        return wall.outward().dot(body.ahead()) < -0.8;
    }

    private List<CandidateZone> by(PlacedFeature target, StandingOption option) {
        OrientedRectangle other = target.shape();
        int owner = target.item();
        double flush = (depth() - other.depth()) / 2;
        double along = (depth() + other.depth()) / 2 + HAIR + option.gap();
        return switch (option.kind()) {
            case AT -> List.of(zone(other.ahead(), owner, other.at(0, -flush - HAIR - option.gap())));
            case ON -> inside(other, target.bottom(), owner).stream().toList();
            case BESIDE -> beside(target, option.gap());
            case BEFORE -> List.of(zone(other.ahead(), owner, other.at(0, along)));
            case BEHIND -> List.of(zone(other.ahead(), owner, other.at(0, -along)));
            case OVER -> List.of(zone(other.ahead(), owner, other.at(0, flush)));
            case ADJOINING ->
                Segment.round(other.corners()).stream()
                        .flatMap(side -> adjoining(side, owner, option.gap()))
                        .toList();
            case FREE, AGAINST -> throw new IllegalArgumentException(option + " is by nothing");
        };
    }

    /** What is beside something that backs on a wall must back on it too, and not run on past its end. */
    private List<CandidateZone> beside(PlacedFeature target, double gap) {
        OrientedRectangle other = target.shape();
        IndexedOutline walls = layout.emptyRoom().walls();
        Point behind = other.share(0.5, 0);
        double off = walls.clearance(behind);
        boolean walled = walls.edgesWithin(BULGE + 0.02, behind).stream().anyMatch(edge -> isBehind(edge, other));
        return DoubleStream.of(-1, 1)
                .mapToObj(side -> other.movedTo(
                        other.at(side * ((width() + other.width()) / 2 + HAIR + gap), -other.depth() / 2)))
                .filter(back -> !walled || isBacked(back, off + 0.03))
                .map(back -> zone(other.ahead(), target.item(), back.at(0, depth() / 2)))
                .toList();
    }

    /** End on or side on. */
    private Stream<CandidateZone> adjoining(Segment side, int owner, double gap) {
        OrientedRectangle face = OrientedRectangle.along(new Segment(side.to(), side.from()), 0);
        return Stream.of(face.ahead(), face.right()).map(ahead -> {
            OrientedRectangle body = type.body(Point.ORIGIN, ahead.bearing());
            double half = body.reach(face.right().x(), face.right().y());
            double play = half + face.width() / 2 - Math.min(SHARED, Math.min(2 * half, face.width()));
            double out = body.reach(face.ahead().x(), face.ahead().y()) + HAIR + gap;
            return zone(ahead, owner, face.at(-play, out), face.at(play, out));
        });
    }
}
