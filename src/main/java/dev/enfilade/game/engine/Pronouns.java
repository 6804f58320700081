package dev.enfilade.game.engine;

import dev.enfilade.game.language.Grammar;
import dev.enfilade.game.story.StoryObject;
import dev.enfilade.game.story.Thing;
import java.util.Optional;

/** The ids of what "it", "them" and "him" or "her" last stood for; empty for nothing. */
public record Pronouns(String it, String them, String him) {
    public static final Pronouns NONE = new Pronouns("", "", "");

    Pronouns noting(StoryObject object) {
        if (object instanceof Thing thing && thing.isPerson() && !object.noun().plural()) {
            return new Pronouns(it, them, object.id());
        }
        return object.noun().plural() ? new Pronouns(it, object.id(), him) : new Pronouns(object.id(), them, him);
    }

    /** The id that a word stands for, if it is a pronoun. */
    Optional<String> meaning(String word, Grammar grammar) {
        if (grammar.is(Grammar.Particle.IT, word)) {
            return Optional.of(it);
        }
        return grammar.is(Grammar.Particle.THEM, word)
                ? Optional.of(them)
                : Optional.of(him).filter(id -> grammar.is(Grammar.Particle.HIM, word));
    }
}
