package dev.enfilade.furnishing.layout;

import dev.enfilade.geometry.OrientedRectangle;
import dev.enfilade.geometry.Segment;

/**
 * A part of a room's edge that is not plain wall: a window, glass, a railing, or nothing at all.
 *
 * @param line it has the room on its left
 * @param sill nothing higher than this many metres stands before it
 * @param open whether there is nothing there to back onto
 * @param name with its article
 */
record WallGap(Segment line, double sill, boolean open, String name) {
    /** What is no higher than a handrail may stand against glass or a railing. */
    static final double HANDRAIL = 1.1;

    /** A worktop may stand this many metres proud of a sill. */
    private static final double PROUD = 0.02;

    /** An edge that one walks through. Anything may stand near it, but not with its back to it. */
    static WallGap opening(Segment line) {
        return new WallGap(line, Double.POSITIVE_INFINITY, true, "the opening");
    }

    /** The floor before it, to a depth. Its ends are drawn in, so that an object may stand right beside it. */
    OrientedRectangle front(double depth) {
        OrientedRectangle face = OrientedRectangle.along(line, 0);
        return new OrientedRectangle(
                face.at(0, depth / 2), face.ahead(), Math.max(0, face.width() - 2 * CandidateZones.HAIR), depth);
    }

    /** Whether an object would take its light or its view, or hang on it, if it were just before it. */
    boolean isBlockedBy(LayoutItem item) {
        return Double.isFinite(sill) && (item.isHung() || (item.elevation() == 0 && item.top() > sill + PROUD));
    }

    /** Whether an object would have its back to nothing, if it were just before it. */
    boolean failsToBack(LayoutItem item) {
        return open && (item.isHung() || item.elevation() == 0) && CandidateZones.isBehind(line, item.body());
    }
}
