package dev.enfilade.play;

import dev.enfilade.story.Prop;

/** The ids of what "it" and "them" last stood for; empty for nothing. */
record Pronouns(String it, String them) {
    static final Pronouns NONE = new Pronouns("", "");

    Pronouns noting(Prop prop) {
        return prop.noun().plural() ? new Pronouns(it, prop.id()) : new Pronouns(prop.id(), them);
    }
}
