package dev.enfilade.areas;

import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Walls;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Somewhere that must have an area of its own: a location, or the foot of some stairs.
 *
 * @param within the ground in which a proposed area will do instead; absent if none will
 */
public record Seat(Point at, @Nullable Walls within, Area.Reason reason) {
    /** The proposed sites with one added for each seat that has none. Among seats, a mere middle is not needed. */
    static List<Site> among(List<Seat> seats, List<Site> proposed, Ground ground) {
        if (seats.isEmpty()) {
            return proposed;
        }
        List<Site> sites = new ArrayList<>(proposed);
        sites.removeIf(site -> site.reason() == Area.Reason.MIDDLE);
        for (Seat seat : seats) {
            Walls within = seat.within;
            if (within == null || sites.stream().noneMatch(site -> within.clearance(site.at()) > 0.05)) {
                ground.standing(seat.at)
                        .filter(at -> sites.stream().allMatch(site -> site.at().distance(at) > 0.3))
                        .ifPresent(at -> sites.add(new Site(at, seat.reason)));
            }
        }
        return sites.isEmpty() ? proposed : sites;
    }
}
