package dev.enfilade.space.analysis;

import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Stairs;
import dev.enfilade.space.areas.Area;
import dev.enfilade.space.areas.Link;
import java.util.ArrayList;
import java.util.List;

/**
 * The link that stairs or a lift make between the areas on two levels where they stop one after the other. A flight
 * that spans several levels repeats, from its foot on each to its head on the next. Steps within a level make no link.
 *
 * @param lowest whether these stairs have no link below this one
 */
public record StairLink(Stairs stairs, Area foot, Area head, int footLevel, int headLevel, boolean lowest) {
    /** The way up, from the foot's node along the flight to the head's node. */
    public Link link() {
        List<Point> line = new ArrayList<>(stairs.line());
        line.add(0, foot.node());
        line.add(head.node());
        return new Link(foot.id(), head.id(), Direction.UP, null, List.copyOf(line));
    }

    StairLink asLowest() {
        return new StairLink(stairs, foot, head, footLevel, headLevel, true);
    }
}
