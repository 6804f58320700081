package dev.enfilade.space.repair;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Room;
import java.util.List;

/** A room with its outline made valid, before any neighbour is cut out of it. */
record DrawnRoom(Room room, List<Outline> pieces, boolean mended, double area, Box box) {
    /** Rooms that overlap by less than this many metres merely touch. */
    private static final double SLIVER = 0.005;

    private static final int MOST_AXES = 24;

    static DrawnRoom of(Room room) {
        Outline outline = room.outline().withoutRepeats(1e-6);
        boolean valid = Polygons.isValid(outline);
        List<Outline> pieces = valid ? List.of(outline.oriented()) : Polygons.valid(outline);
        return new DrawnRoom(
                room, pieces, !valid, pieces.stream().mapToDouble(Outline::area).sum(), room.box());
    }

    /** Where two rooms overlap, the smaller keeps the ground: a kiosk is cut out of its concourse. */
    boolean yieldsTo(DrawnRoom other) {
        boolean larger = Math.abs(area - other.area) > 1e-6
                ? area > other.area
                : room.id().compareTo(other.room.id()) > 0;
        if (!larger || room.level() != other.room.level() || !box.grown(-SLIVER).meets(other.box)) {
            return false;
        }
        return pieces.stream().anyMatch(piece -> other.pieces.stream().anyMatch(rival -> overlap(piece, rival)));
    }

    private static boolean overlap(Outline a, Outline b) {
        if (liesBeyond(a.shell(), b.shell())
                || liesBeyond(b.shell(), a.shell())
                || (staysOutside(a, b) && staysOutside(b, a))) {
            return false;
        }
        return Polygons.intersection(a, b).stream().anyMatch(common -> 2 * common.area() > SLIVER * common.perimeter());
    }

    /** A quick proof that two shapes are apart: along some wall's normal, one ends before the other begins. */
    private static boolean liesBeyond(List<Point> ring, List<Point> other) {
        for (int i = 1; i <= Math.min(MOST_AXES, ring.size()); i++) {
            Point outward = new Segment(ring.get(i - 1), ring.get(i % ring.size())).outward();
            if (reach(ring, outward) + reach(other, outward.times(-1)) <= SLIVER) {
                return true;
            }
        }
        return false;
    }

    /** A proof for small shapes that interlock: a line just inside each wall of one never enters the other. */
    private static boolean staysOutside(Outline one, Outline other) {
        if (one.corners().size() > MOST_AXES || other.corners().size() > MOST_AXES) {
            return false;
        }
        List<Segment> rivals = other.edges();
        for (Segment wall : one.edges()) {
            Point inset = wall.outward().times(-SLIVER / 2);
            Point trim = wall.direction().times(SLIVER / 2);
            Segment probe = new Segment(
                    wall.from().plus(inset).plus(trim), wall.to().plus(inset).minus(trim));
            if (other.contains(probe.from()) || rivals.stream().anyMatch(probe::meets)) {
                return false;
            }
        }
        return true;
    }

    private static double reach(List<Point> ring, Point direction) {
        double furthest = Double.NEGATIVE_INFINITY;
        for (Point corner : ring) {
            furthest = Math.max(furthest, corner.dot(direction));
        }
        return furthest;
    }
}
