package dev.enfilade.story;

import dev.enfilade.plan.Direction;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An area in the game.
 *
 * @param roomId empty outside
 * @param space what the player would call the room: a room or a corridor
 * @param destination how a door that leads here ends its name: {@code to Kitchen}
 * @param things those whose home is here
 * @param views the things elsewhere that can be seen from here
 */
public record Place(
        String id,
        String roomId,
        String roomName,
        int level,
        String heading,
        String description,
        String space,
        String destination,
        List<Exit> exits,
        List<String> things,
        List<View> views) {
    /** A way out, through a gate or along an open link within the room. */
    public record Exit(
            Direction direction, String to, @Nullable String gate) {}

    public record View(String thing, Direction direction) {}

    public boolean isOutside() {
        return roomId.isEmpty();
    }

    public Optional<Exit> exit(Direction direction) {
        for (Exit exit : exits) {
            if (exit.direction == direction) {
                return Optional.of(exit);
            }
        }
        return Optional.empty();
    }
}
