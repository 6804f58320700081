package dev.enfilade.analysis;

import dev.enfilade.areas.Area;
import dev.enfilade.areas.Seat;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Walls;
import dev.enfilade.incremental.Indexed;
import dev.enfilade.locations.Location;
import dev.enfilade.locations.Locations;
import dev.enfilade.locations.Piece;
import dev.enfilade.plan.Stairs;
import dev.enfilade.repair.Floor;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds what must have an area of its own on a floor. */
final class Seats {
    /** What anchors leave of a room needs an area only if it is this many square metres, and a metre or so wide. */
    private static final double LEAST_REMAINDER = 3;

    private Seats() {}

    static List<Seat> of(Floor floor, Locations locations, Indexed<Stairs> stairs) {
        List<Seat> seats = new ArrayList<>(0);
        if (locations.plan().areas().method().usesSkeleton()) {
            Set<String> seated = new HashSet<>();
            for (Piece piece : locations.piecesIn(floor)) {
                seat(piece)
                        .filter(seat -> floor.walls().contains(seat.at())
                                && seated.add(piece.location().id()))
                        .ifPresent(seats::add);
            }
            if (seats.size() == 1
                    && locations
                            .at(floor, floor.walls().middle())
                            .id()
                            .equals(seated.iterator().next())) {
                seats.clear();
            }
        }
        // One area has only one way up.
        List<Stairs> here = stairs.near(
                floor.box(), each -> each.isOn(floor.level()) && floor.walls().contains(each.at()));
        if (here.stream().filter(each -> each.top() > floor.level()).count() > 1
                || here.stream().filter(each -> each.level() < floor.level()).count() > 1) {
            here.forEach(each -> seats.add(new Seat(each.at(), null, Area.Reason.STAIRS)));
        }
        return List.copyOf(seats);
    }

    private static Optional<Seat> seat(Piece piece) {
        Walls walls = piece.walkable();
        if (piece.location().origin() == Location.Origin.ANCHOR) {
            Point at = piece.location().at();
            return Optional.of(new Seat(walls.clearance(at) > 0.3 ? at : walls.middle(), walls, Area.Reason.LOCATION));
        }
        return walls.outline().area() < LEAST_REMAINDER
                ? Optional.empty()
                : walls.settle(walls.middle(), 0.4).map(at -> new Seat(at, walls, Area.Reason.LOCATION));
    }
}
