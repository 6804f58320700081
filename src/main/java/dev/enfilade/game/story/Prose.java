package dev.enfilade.game.story;

import dev.enfilade.game.language.Grammar;
import dev.enfilade.plan.Direction;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a place's description already says, and what else need not be told. The game leaves those out.
 *
 * @param nouns the words of the description that the player can examine, in the singular too
 * @param exits the directions of the exits that the description gives
 * @param unlisted the ids of the things and windows that are not listed there
 * @param otherFurniture what the player is told of the furniture that is cut from the list; empty if none is
 */
public record Prose(List<String> nouns, List<Direction> exits, List<String> unlisted, String otherFurniture) {
    public static final Prose NONE = new Prose(List.of(), List.of(), List.of(), "");

    /** Its nouns, and what names the other furniture if there is any. */
    public List<String> words(Grammar grammar) {
        return otherFurniture.isEmpty()
                ? nouns
                : Stream.concat(nouns.stream(), grammar.wordsFor(Grammar.Particle.FURNITURE).stream())
                        .toList();
    }
}
