package dev.enfilade.game.solver;

import java.util.List;
import java.util.Optional;

/** The solver's answer for a quest: a walkthrough, a reason why there is none, or that it gave up. */
public sealed interface Solution {
    /**
     * A way to win, in the fewest turns that were found, whatever the quest's turn limit.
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
