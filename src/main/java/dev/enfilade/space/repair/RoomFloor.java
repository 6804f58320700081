package dev.enfilade.space.repair;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.IndexedOutline;
import dev.enfilade.geometry.Outline;
import dev.enfilade.plan.Room;

/**
 * One connected piece of a room's floor, with a valid and oriented outline that overlaps no other. Most rooms are one
 * piece, which has the room's id. Outdoors, a location stands in for the room.
 */
public record RoomFloor(String id, Room room, IndexedOutline walls, boolean outdoors) {
    /** Beside a room's main piece, pieces under this many square metres are crumbs and not places. */
    public static final double CRUMB = 0.25;

    public int level() {
        return room.level();
    }

    public Box box() {
        return walls.box();
    }

    public Outline outline() {
        return walls.outline();
    }
}
