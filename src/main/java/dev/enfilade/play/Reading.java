package dev.enfilade.play;

import dev.enfilade.plan.Direction;
import dev.enfilade.story.Action;
import dev.enfilade.story.Prop;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the parser made of a command. */
sealed interface Reading {
    /** An action that needs nothing more. */
    record Plain(Action action) implements Reading {}

    /** Going or facing. */
    record Towards(Action action, Direction direction) implements Reading {}

    /** An action on each of some props in one turn, perhaps with another prop or about a place. */
    record On(Action action, List<Prop> props, @Nullable Prop with, List<String> place) implements Reading {}

    /** Going to a place, or asking the way, by the words of its name. */
    record To(Action action, List<String> place) implements Reading {}

    /** A reply that takes no turn, and ends the line. */
    sealed interface Halt extends Reading {
        String text();
    }

    /** A question as to which of some props was meant, in the numbered doubt of a command. */
    record Which(String text, Command command, int doubt, List<Prop> candidates) implements Halt {}

    /** A question whose answer finishes a command. */
    record What(String text, Command begun) implements Halt {}

    record Refusal(String text) implements Halt {}
}
