package dev.enfilade.plan;

import java.util.List;

/** What the game knows of a door beyond its name: how it is described, and what else the player may call it. */
public record Lore(String description, List<String> aliases) {
    public static final Lore NONE = new Lore("", List.of());

    public Lore {
        aliases = List.copyOf(aliases);
    }
}
