package dev.enfilade.space.areas;

import dev.enfilade.geometry.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A point that must have an area of its own, such as one side of a barrier or the foot of some stairs. */
public record RequiredSite(Point at, Area.Reason reason) {
    /** A proposed site that is this near to a required site gives way to it. */
    private static final double RANGE = 2;

    /** The proposed sites with one for each required site. Among required sites, a mere middle is not needed. */
    static List<AreaSite> among(List<RequiredSite> requiredSites, List<AreaSite> proposed, FloorShape floorShape) {
        List<AreaSite> seated = new ArrayList<>();
        for (RequiredSite requiredSite : requiredSites) {
            floorShape
                    .standing(requiredSite.at)
                    .filter(at -> seated.stream().allMatch(site -> site.at().distance(at) > 0.3))
                    .ifPresent(at -> seated.add(new AreaSite(at, requiredSite.reason)));
        }
        if (seated.isEmpty()) {
            return proposed;
        }
        return Stream.concat(
                        seated.stream(),
                        proposed.stream()
                                .filter(site -> site.reason() != Area.Reason.MIDDLE
                                        && seated.stream()
                                                .noneMatch(requiredSite ->
                                                        requiredSite.at().distance(site.at()) < RANGE
                                                                && floorShape.sees(requiredSite.at(), site.at()))))
                .toList();
    }
}
