package dev.enfilade.repair;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Walls;
import dev.enfilade.plan.Room;

/**
 * A connected piece of a room's floor, valid and oriented, that overlaps no other. Most rooms are one floor, which has
 * the room's id.
 */
public record Floor(String id, Room room, Walls walls) {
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
