package dev.enfilade.plan;

import dev.enfilade.geometry.Point;

/** Where a quest starts or ends. */
public sealed interface Spot {
    /** A room: its main area as a start, and any part of it as a goal. */
    record InRoom(String roomId) implements Spot {}

    /** The area that holds a point. */
    record At(int level, Point point) implements Spot {}
}
