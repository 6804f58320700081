package dev.enfilade.game.engine;

import java.util.List;
import java.util.stream.Stream;

/** The game's state after an action, and what the player is told of it. */
public record ActionResult(GameState state, List<String> lines) {
    ActionResult(GameState state, String line) {
        this(state, List.of(line));
    }

    /** This effect with a line before its own. */
    ActionResult after(String line) {
        return new ActionResult(
                state, Stream.concat(Stream.of(line), lines.stream()).toList());
    }
}
