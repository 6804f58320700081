package dev.enfilade.plan.parts;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/** What the game knows of a door, a window or stairs beyond its name: how it is described, and what else the player may call it. */
@RecordBuilder
public record DoorText(String description, List<String> aliases) implements DoorTextBuilder.With {
    public static final DoorText NONE = new DoorText("", List.of());

    public DoorText {
        aliases = List.copyOf(aliases);
    }
}
