package dev.enfilade.space.areas;

import dev.enfilade.geometry.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A point that must have an area of its own, such as one side of a barrier or the foot of some stairs. */
public record RequiredSite(Point at, Area.Reason reason) {
    /** A proposed site that is this near to a seat gives way to it. */
    private static final double RANGE = 2;

    /** The proposed sites with one for each seat. Among seats, a mere middle is not needed. */
    static List<AreaSite> among(List<RequiredSite> seats, List<AreaSite> proposed, FloorShape ground) {
        List<AreaSite> seated = new ArrayList<>();
        for (RequiredSite seat : seats) {
            ground.standing(seat.at)
                    .filter(at -> seated.stream().allMatch(site -> site.at().distance(at) > 0.3))
                    .ifPresent(at -> seated.add(new AreaSite(at, seat.reason)));
        }
        if (seated.isEmpty()) {
            return proposed;
        }
        return Stream.concat(
                        seated.stream(),
                        proposed.stream()
                                .filter(site -> site.reason() != Area.Reason.MIDDLE
                                        && seated.stream()
                                                .noneMatch(seat -> seat.at().distance(site.at()) < RANGE
                                                        && ground.sees(seat.at(), site.at()))))
                .toList();
    }
}
