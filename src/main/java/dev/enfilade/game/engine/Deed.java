package dev.enfilade.game.engine;

import dev.enfilade.game.language.Grammar;
import dev.enfilade.game.language.Phrase;
import dev.enfilade.game.language.Verb;
import dev.enfilade.game.story.StoryObject;
import dev.enfilade.game.story.StoryRule;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One thing that the player does, other than moving or turning.
 *
 * @param object absent for a verb that takes none
 * @param with the second object, if the verb takes one
 * @param topic the significant words of what is asked or told about
 */
public record Deed(
        Verb verb, @Nullable StoryObject object, @Nullable StoryObject with, List<String> topic) {
    public Deed(Verb verb, @Nullable StoryObject object, @Nullable StoryObject with) {
        this(verb, object, with, List.of());
    }

    /** Those that it has of its two objects. */
    public List<StoryObject> objects() {
        return Stream.of(object, with).filter(Objects::nonNull).toList();
    }

    /** The same objects under another verb. */
    Deed as(Verb other) {
        return new Deed(other, object, null, topic);
    }

    /** Whether a rule's occasion is this deed, given that it names the verb. */
    boolean fits(StoryRule.Occasion occasion, Grammar grammar) {
        return (object == null
                        || occasion.things().isEmpty()
                        || occasion.things().contains(object.id()))
                && (with == null
                        || occasion.others().isEmpty()
                        || occasion.others().contains(with.id()))
                && (grammar.usual(verb).second() != Phrase.Slot.PLACE
                        || occasion.topics().isEmpty()
                        || occasion.topics().stream().anyMatch(topic::containsAll));
    }

    /** A walkthrough is read by people, so "bottle of port" keeps the "of" that the parser passes over. */
    static String called(StoryObject object, Scene scene) {
        String typed = scene.naming().typed(object);
        String whole = String.join(" ", Grammar.words(object.noun().name()));
        return whole.replace(" of ", " ").equals(typed) ? whole : typed;
    }

    /** The command that does it in a scene. */
    public String typed(Scene scene) {
        Grammar grammar = scene.story().grammar();
        String name = object == null ? "" : called(object, scene);
        String second = with == null ? String.join(" ", topic) : called(with, scene);
        return second.isEmpty() ? grammar.command(verb, name) : grammar.command(verb, name, second);
    }
}
