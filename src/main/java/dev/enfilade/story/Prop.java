package dev.enfilade.story;

/** Something that the player can refer to. */
public sealed interface Prop permits Thing, Gate {
    String id();

    Noun noun();
}
