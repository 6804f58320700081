package dev.enfilade.editor.snap;

import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.document.Pointer;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.OrientedRectangle;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Room;
import java.util.Comparator;
import java.util.List;

/** Lets the whole thickness of an outer wall stand for its room's edge, so that what is drawn from the wall meets the room. */
public final class OuterWallSnap {
    private OuterWallSnap() {}

    /** The pointer carried onto the nearest edge of a room, if it is on the wall outside it. A picture's own walls come first. */
    public static Pointer of(Pointer pointer, Document document) {
        Point at = pointer.at();
        double thickness = document.plan().walls().outer();
        if (pointer.free() || document.underlay().isPresent()) {
            return pointer;
        }
        List<Room> rooms = document.shown(Box.around(at, thickness + pointer.reach())).stream()
                .filter(Room.class::isInstance)
                .map(Room.class::cast)
                .toList();
        return rooms.stream().anyMatch(room -> room.outline().contains(at))
                ? pointer
                : rooms.stream()
                        .flatMap(room -> room.edges().stream())
                        .filter(edge -> edge.length() > 0
                                && OrientedRectangle.along(edge, 0)
                                                .grown(thickness)
                                                .distance(at)
                                        <= pointer.reach() / 2)
                        .min(Comparator.comparingDouble(edge -> edge.distance(at)))
                        .map(edge -> pointer.movedTo(edge.nearest(at)))
                        .orElse(pointer);
    }
}
