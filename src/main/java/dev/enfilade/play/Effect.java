package dev.enfilade.play;

import java.util.List;
import java.util.stream.Stream;

/** The state after something has happened, and what the player is told of it. */
record Effect(State state, List<String> lines) {
    Effect(State state, String line) {
        this(state, List.of(line));
    }

    /** This effect with a line before its own. */
    Effect after(String line) {
        return new Effect(state, Stream.concat(Stream.of(line), lines.stream()).toList());
    }
}
