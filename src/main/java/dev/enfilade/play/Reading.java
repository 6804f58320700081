package dev.enfilade.play;

import dev.enfilade.plan.Direction;
import dev.enfilade.story.Action;
import dev.enfilade.story.Prop;
import java.util.List;

/** What the parser made of a line. */
sealed interface Reading {
    /** An action that needs nothing more. */
    record Plain(Action action) implements Reading {}

    record Move(Direction direction) implements Reading {}

    record On(Action action, Prop prop) implements Reading {}

    /** A question back, whose answer picks one of the candidates. */
    record Question(String text, Action action, List<Prop> candidates) implements Reading {}

    record Refusal(String text) implements Reading {}
}
