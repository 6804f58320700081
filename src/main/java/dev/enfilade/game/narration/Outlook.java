package dev.enfilade.game.narration;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.IndexedOutline;
import dev.enfilade.geometry.Point;
import dev.enfilade.locations.Location;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Wall;
import dev.enfilade.plan.Window;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.space.areas.Area;
import dev.enfilade.space.areas.DecomposedFloor;
import dev.enfilade.space.repair.Aperture;
import dev.enfilade.space.repair.Doorway;
import dev.enfilade.space.repair.FloorNetwork;
import dev.enfilade.space.repair.RoomFloor;
import dev.enfilade.space.sight.Lookout;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A spot at an aperture, on one floor, and what lies beyond it there.
 *
 * @param beyond absent where that is no location
 * @param below whether that location is on a lower level
 */
record Outlook(
        Lookout lookout,
        Area area,
        Direction direction,
        @Nullable Location beyond,
        boolean below) {

    /** The ground outside is looked for this many metres from the room, and as far again round there. */
    private static final double OUTSIDE = 0.7;

    /** A railing or glass is tried about this many metres apart, since it may run along several areas. */
    private static final double STRIDE = 1;

    /** From outdoors, an aperture is told only if it faces the area's node to within 60 degrees, whose cosine this is. */
    private static final double FACING = 0.5;

    /** The outlooks from the areas of a floor. */
    static List<Outlook> from(DecomposedFloor floor, Analysis analysis) {
        List<Outlook> outlooks = new ArrayList<>();
        int level = floor.floor().level();
        for (Aperture aperture : analysis.locations()
                .building()
                .walls()
                .apertures()
                .near(floor.box().grown(2 * OUTSIDE), each -> each.level() == level)) {
            int count = aperture.element() instanceof Window ? 1 : (int) Math.ceil(aperture.width() / STRIDE);
            Point along = aperture.near().outward().left();
            for (int i = 0; i < count; i++) {
                Point shift = along.times(aperture.width() * ((i + 0.5) / count - 0.5));
                for (boolean near : List.of(true, false)) {
                    at(new Lookout(aperture, near), shift, floor, analysis).ifPresent(outlooks::add);
                }
            }
        }
        return outlooks;
    }

    boolean isOverAnEdge() {
        return isEdge(lookout.aperture());
    }

    boolean isIntoARoom() {
        return beyond != null && beyond.roomId() != null;
    }

    private static boolean isEdge(Aperture aperture) {
        return aperture.element() instanceof Wall wall && wall.form() != Wall.Form.GLASS;
    }

    /** The ids of the floors that may have an outlook at an aperture. */
    static Stream<String> floorsAt(Aperture aperture, Analysis analysis) {
        return analysis.floorsNear(aperture.level(), aperture.box().grown(2 * OUTSIDE)).stream()
                .map(DecomposedFloor::id);
    }

    /** The apertures that a floor may be seen beyond: those on its level, and those that look down on it. */
    static List<Aperture> onto(RoomFloor floor, Analysis analysis) {
        return analysis.locations()
                .building()
                .walls()
                .apertures()
                .near(
                        floor.box().grown(2 * OUTSIDE),
                        aperture -> aperture.level() == floor.level()
                                || (aperture.far() == null && looksDownOn(aperture, floor)));
    }

    /** From upstairs one sees the ground and, over the edge of a gallery, the room below. */
    private static boolean looksDownOn(Aperture aperture, RoomFloor floor) {
        return floor.outdoors()
                ? floor.level() == 0 && aperture.level() > 0
                : floor.level() == aperture.level() - 1 && isEdge(aperture);
    }

    private static Optional<Outlook> at(Lookout lookout, Point shift, DecomposedFloor floor, Analysis analysis) {
        Aperture aperture = lookout.aperture();
        Point here = spot(aperture, lookout.near()).plus(shift);
        if (floorOn(aperture, lookout.near(), here, analysis)
                .filter(found -> found.id().equals(floor.id()))
                .isEmpty()) {
            return Optional.empty();
        }
        Area area = floor.layout().areaAt(here);
        Point toNode = area.node().minus(aperture.near().foot().plus(shift));
        if (floor.floor().outdoors() && toNode.dot(aperture.near().outward()) < FACING * toNode.length()) {
            return Optional.empty();
        }
        Point there = spot(aperture, !lookout.near()).plus(shift);
        Optional<RoomFloor> beyond = floorOn(aperture, !lookout.near(), there, analysis)
                .or(() -> Stream.of(aperture.level() - 1, 0)
                        .flatMap(level -> analysis.floorNetwork().floorAt(level, there, OUTSIDE).stream())
                        .filter(lower -> looksDownOn(aperture, lower))
                        .findFirst());
        Direction outwards = Direction.nearest(
                aperture.near().outward().bearing() - analysis.plan().north());
        return Optional.of(new Outlook(
                lookout,
                area,
                lookout.near() ? outwards : outwards.opposite(),
                beyond.map(found -> analysis.locations().at(found, there)).orElse(null),
                beyond.filter(found -> found.level() < aperture.level()).isPresent()));
    }

    /** A point on the floor on one side of an aperture. */
    private static Point spot(Aperture aperture, boolean near) {
        Doorway.Side side = near ? aperture.near() : aperture.far();
        return side == null
                ? aperture.near().foot().plus(aperture.near().outward().times(OUTSIDE))
                : side.foot().minus(side.outward().times(0.05));
    }

    private static Optional<RoomFloor> floorOn(Aperture aperture, boolean near, Point spot, Analysis analysis) {
        boolean outside = !near && aperture.far() == null;
        List<RoomFloor> floors =
                analysis.floorNetwork().floorsNear(aperture.level(), Box.around(spot, OUTSIDE)).stream()
                        .filter(floor -> floor.outdoors() == outside)
                        .toList();
        return IndexedOutline.holding(floors, RoomFloor::walls, spot, outside ? OUTSIDE : FloorNetwork.IN_THE_WALL);
    }
}
