package dev.enfilade.people.crowd;

import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Spot;
import dev.enfilade.space.pathways.RouteResult;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A place for one person in a room: a seat, or a spot to stand on. */
final class PersonSpot {
    final CrowdRoom room;
    final Point at;

    /** The piece that it is on; absent for a spot on the floor. */
    final @Nullable Landmark piece;

    /** The points from which it might be stepped to, the nearest first. */
    private final Supplier<List<Point>> approaches;

    private Optional<Spot.At> approach = Optional.empty();
    private boolean sought;
    boolean taken;
    boolean used;

    /** Where food is fetched, the tick until which someone else is fetching it. */
    int busyUntil;

    PersonSpot(CrowdRoom room, Point at, @Nullable Landmark piece, Supplier<List<Point>> approaches) {
        this.room = room;
        this.at = at;
        this.piece = piece;
        this.approaches = approaches;
    }

    /** Empty if nobody can get to it from the room's door. */
    Optional<Spot.At> approach(Navigator ways) {
        if (!sought) {
            sought = true;
            approach = approaches.get().stream()
                    .map(point -> new Spot.At(room.floor.level(), point))
                    .filter(spot -> room.entrances.stream()
                            .flatMap(entrance -> ways.route(entrance, spot).stream())
                            .anyMatch(route -> endsAt(route, spot.point())))
                    .findFirst();
        }
        return approach;
    }

    /** Whether it is free, as far as is known. */
    boolean isFree() {
        return !taken && (!sought || approach.isPresent());
    }

    /** A route to a point that is within furniture ends beside it instead. */
    private static boolean endsAt(RouteResult.Route route, Point point) {
        List<Point> line = route.legs().get(route.legs().size() - 1).points();
        return line.get(line.size() - 1).distance(point) < 0.01;
    }
}
