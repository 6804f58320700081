package dev.enfilade.space.repair;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.IndexedOutline;
import dev.enfilade.geometry.Outline;
import dev.enfilade.plan.Room;

/**
 * A connected piece of a room's floor, valid and oriented, that overlaps no other. Most rooms are one floor, which has
 * the room's id. Outdoors, a location stands for the room.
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
