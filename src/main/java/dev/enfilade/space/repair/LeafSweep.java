package dev.enfilade.space.repair;

import dev.enfilade.geometry.IndexedOutline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.parts.DoorSwing;
import java.util.ArrayList;
import java.util.List;

/** Whether a door's leaves have room to open. */
public final class LeafSweep {
    /** A leaf is tried at these angles. It need not open square, since doors often stand against a wall that is not quite. */
    private static final List<Integer> ANGLES = List.of(15, 30, 45, 60, 80);

    /** In metres. A leaf is this much smaller than its opening at each end. */
    private static final double PLAY = 0.04;

    private LeafSweep() {}

    /** Whether a door that is hung in some way would swing into a wall of the floor that it opens into. */
    public static boolean hitsAWall(Doorway doorway, DoorSwing swing, FloorNetwork floors) {
        Doorway.Side side = swing.opensTo(doorway.near().outward()) ? doorway.far() : doorway.near();
        if (side == null) {
            return false;
        }
        IndexedOutline walls = floors.floors().get(side.floorId()).walls();
        return leaves(side.foot(), side.outward().times(-1), doorway.door().width(), swing.hinge()).stream()
                .anyMatch(leaf -> !walls.contains(leaf.to()) || walls.touches(leaf));
    }

    /** The outer half of each leaf at each angle, for a door whose middle is at a point and that opens along a unit vector. */
    public static List<Segment> leaves(Point middle, Point into, double width, DoorSwing.Hinge hinge) {
        List<Integer> jambs = switch (hinge) {
            case LEFT -> List.of(-1);
            case RIGHT -> List.of(1);
            case DOUBLE -> List.of(-1, 1);
            case SLIDING, GARAGE -> List.of();
        };
        List<Segment> leaves = new ArrayList<>();
        for (int jamb : jambs) {
            Point aside = into.left().times(jamb);
            Point pivot = middle.plus(aside.times(width / 2 - PLAY));
            double length = width / jambs.size() - 2 * PLAY;
            for (int angle : ANGLES) {
                Point way = aside.times(-1).turned(jamb * angle);
                leaves.add(new Segment(pivot.plus(way.times(length / 2)), pivot.plus(way.times(length))));
            }
        }
        return leaves;
    }
}
