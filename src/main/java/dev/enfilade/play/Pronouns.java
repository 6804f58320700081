package dev.enfilade.play;

import dev.enfilade.story.Grammar;
import dev.enfilade.story.Prop;
import dev.enfilade.story.Thing;
import java.util.Optional;

/** The ids of what "it", "them" and "him" or "her" last stood for; empty for nothing. */
record Pronouns(String it, String them, String him) {
    static final Pronouns NONE = new Pronouns("", "", "");

    Pronouns noting(Prop prop) {
        if (prop instanceof Thing thing && thing.isPerson() && !prop.noun().plural()) {
            return new Pronouns(it, them, prop.id());
        }
        return prop.noun().plural() ? new Pronouns(it, prop.id(), him) : new Pronouns(prop.id(), them, him);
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
