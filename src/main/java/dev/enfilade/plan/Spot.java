package dev.enfilade.plan;

import dev.enfilade.geometry.Point;
import java.util.List;
import java.util.stream.Stream;

/**
 * A reference to somewhere on the plan, either by an element or by a point. Quests, routes and relations start and end
 * at spots.
 */
public sealed interface Spot {
    /** A room, or an anchor's location, by its element's id. As a goal, any part of it will do. */
    record In(String id) implements Spot {}

    /** Whatever holds a point. */
    record At(int level, Point point) implements Spot {}

    /** The ids of the elements that some spots name. */
    static List<String> ids(Stream<Spot> spots) {
        return spots.filter(In.class::isInstance).map(spot -> ((In) spot).id).toList();
    }
}
