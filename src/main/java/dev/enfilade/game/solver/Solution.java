package dev.enfilade.game.solver;

import java.util.List;
import java.util.Optional;

/** What the solver makes of a quest. */
public sealed interface Solution {
    /**
     * A way to win in the fewest turns, whatever the quest's turn limit.
     *
     * @param places where the player is at the start and after each command
     * @param shortest false if the solver gave up before it was sure that none is shorter
     */
    record Walkthrough(List<String> commands, List<String> places, boolean shortest) implements Solution {}

    /** There is none, for a reason that completes "it cannot be won: ". */
    record Impossible(String reason) implements Solution {}

    /** There may be one, and the solver cannot tell. */
    record GaveUp(String reason) implements Solution {}

    /** The commands, if there is a way to win. */
    default Optional<List<String>> found() {
        return this instanceof Walkthrough walkthrough ? Optional.of(walkthrough.commands) : Optional.empty();
    }
}
