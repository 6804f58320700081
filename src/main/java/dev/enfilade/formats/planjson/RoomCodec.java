package dev.enfilade.formats.planjson;

import dev.enfilade.geometry.Outline;
import dev.enfilade.plan.LocationData;
import dev.enfilade.plan.Room;

/** Writes and reads rooms. */
final class RoomCodec extends PlacedCodec<Room> {
    private static final JsonFields<Room> FIELDS = JsonFields.withDefaults(
                    new Room("", 0, "", LocationData.NONE, Outline.rectangle(0, 0, 1, 1)))
            .inline(LocationJson.DATA, Room::data, Room::withData);

    RoomCodec() {
        super(Room.class, "rooms", ElementShape.outline(Room::outline, Room::withOutline), FIELDS);
    }
}
