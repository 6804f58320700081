package dev.enfilade.game.engine;

import dev.enfilade.game.language.Grammar;
import dev.enfilade.game.story.StoryObject;
import dev.enfilade.game.story.Thing;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The ids of what "it", "them" and "him" or "her" last stood for; absent for nothing. */
public record Pronouns(
        @Nullable String it,
        @Nullable String them,
        @Nullable String him) {
    public static final Pronouns NONE = new Pronouns(null, null, null);

    Pronouns noting(StoryObject object) {
        if (object instanceof Thing thing && thing.isPerson() && !object.noun().plural()) {
            return new Pronouns(it, them, object.id());
        }
        String other = object.noun().plural() ? it : them;
        // Inform has one object for all mentions, and so remembers only the last.
        String kept = Mentions.isOne(object) && Mentions.isOne(other) ? null : other;
        return object.noun().plural() ? new Pronouns(kept, object.id(), him) : new Pronouns(object.id(), kept, him);
    }

    static boolean isPronoun(String word, Grammar grammar) {
        return grammar.is(Grammar.Particle.IT, word)
                || grammar.is(Grammar.Particle.THEM, word)
                || grammar.is(Grammar.Particle.HIM, word);
    }

    /** The id that a pronoun stands for, if it stands for anything yet. */
    Optional<String> meaning(String pronoun, Grammar grammar) {
        if (grammar.is(Grammar.Particle.IT, pronoun)) {
            return Optional.ofNullable(it);
        }
        return Optional.ofNullable(grammar.is(Grammar.Particle.THEM, pronoun) ? them : him);
    }
}
