package dev.enfilade.play;

import dev.enfilade.plan.Direction;
import dev.enfilade.story.Action;
import dev.enfilade.story.Prop;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What the parser made of a line. */
sealed interface Reading {
    /** An action that needs nothing more. */
    record Plain(Action action) implements Reading {}

    /** Going or facing. */
    record Towards(Action action, Direction direction) implements Reading {}

    /** An action on a prop, perhaps with another. */
    record On(Action action, Prop prop, @Nullable Prop with) implements Reading {}

    /** Going to a room, or asking the way, by its {@link Grammar#spoken} name. */
    record To(Action action, String room) implements Reading {}

    /** A question back, whose answer picks one of the candidates for an action and goes on with that. */
    record Question(String text, Action action, List<Prop> candidates, Function<Prop, Reading> then)
            implements Reading {}

    record Refusal(String text) implements Reading {}
}
