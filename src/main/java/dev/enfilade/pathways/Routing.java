package dev.enfilade.pathways;

import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polylines;
import dev.enfilade.plan.Spot;
import dev.enfilade.plan.Stairs;
import dev.enfilade.repair.Doorway;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A route, or why there is none. */
public sealed interface Routing {
    /** A way from one point to another, with a leg for each stay on a level. */
    record Route(List<Leg> legs) implements Routing {
        /** Its length on the plan, without the height of any stairs. */
        public double metres() {
            return legs.stream()
                    .mapToDouble(leg -> Polylines.length(leg.points))
                    .sum();
        }
    }

    /**
     * The part of a route that is on one level.
     *
     * @param doorways those that it goes through, in order
     * @param onward the stairs or lift that it ends at, unless it is the last
     */
    record Leg(
            int level,
            List<Point> points,
            List<Doorway> doorways,
            @Nullable Stairs onward) {}

    /** What stands in the way, as the end of a sentence, and where. */
    record NoRoute(String reason, Spot.At where) implements Routing {}
}
