package dev.enfilade.game.engine;

import dev.enfilade.game.language.Verb;
import dev.enfilade.game.story.StoryObject;
import dev.enfilade.plan.Direction;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the parser made of a command. */
public sealed interface ParseResult {
    /** An action that needs nothing more. */
    record Plain(Verb verb) implements ParseResult {}

    /** Going, facing or looking. */
    record Towards(Verb verb, Direction direction) implements ParseResult {}

    /** An action on each of some objects in one turn, perhaps with another object or about a place. */
    record On(
            Verb verb, List<StoryObject> objects, @Nullable StoryObject with, List<String> place)
            implements ParseResult {}

    /** Going to a place, or asking the way, by the words of its name. */
    record To(Verb verb, List<String> place) implements ParseResult {}

    /** A reply that takes no turn, and ends the line. */
    sealed interface Halt extends ParseResult {
        String text();
    }

    /** A question as to which of some objects was meant, in the numbered doubt of a command. */
    record Which(String text, TypedCommand command, int doubt, List<StoryObject> candidates) implements Halt {}

    /** A question whose answer finishes a command. */
    record What(String text, TypedCommand begun) implements Halt {}

    record Refusal(String text) implements Halt {}
}
