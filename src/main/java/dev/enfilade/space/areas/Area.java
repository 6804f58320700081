package dev.enfilade.space.areas;

import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.AreaPin;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A part of a floor that is one place in the game, such as a junction, a dead end or a whole small room.
 *
 * @param floorId absent for the place outside a door, which has no shape
 * @param pin the designer's pin that made it, if one did
 */
public record Area(
        String id,
        @Nullable String floorId,
        Point node,
        List<Outline> shape,
        Reason reason,
        @Nullable AreaPin pin) {
    /** Why an area exists. */
    public enum Reason {
        MIDDLE("the room's shape calls for no other"),
        JUNCTION("ways branch here"),
        BEND("the way bends here"),
        DEAD_END("the room ends here"),
        WIDENING("the room widens here"),
        DOOR("a door needs an exit of its own"),
        LENGTH("the room is longer than the greatest area length"),
        WAYPOINT("two ways would leave in the same direction"),
        BARRIER("each side of a delimiter needs an area of its own"),
        STAIRS("stairs or a lift need a way up or down of their own"),
        PINNED("you pinned it"),
        OUTSIDE("a door leads outside");

        private final String explanation;

        Reason(String explanation) {
            this.explanation = explanation;
        }

        public String explanation() {
            return explanation;
        }
    }

    static String id(String floorId, int serial) {
        return floorId + "a" + serial;
    }

    /** The id of the floor that holds the area with an id. */
    public static String floorOf(String id) {
        return id.substring(0, Math.max(0, id.lastIndexOf('a')));
    }

    public double size() {
        return shape.stream().mapToDouble(Outline::area).sum();
    }

    /** The distance from a point to this area; zero for one inside. */
    public double distance(Point point) {
        return shape.stream().mapToDouble(part -> part.distance(point)).min().orElseGet(() -> node.distance(point));
    }
}
