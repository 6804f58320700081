package dev.enfilade.space.areas;

import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Direction;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A way between two areas, by id, with its line from node to node. The way back is the opposite direction. */
public record Link(
        String from,
        String to,
        Direction direction,
        @Nullable String doorId,
        List<Point> line) {
    public boolean joins(String one, String other) {
        return (from.equals(one) && to.equals(other)) || (from.equals(other) && to.equals(one));
    }

    /** The straight bearing from node to node, in degrees counterclockwise from the y axis. */
    public double bearing() {
        return line.get(line.size() - 1).minus(line.get(0)).bearing();
    }
}
