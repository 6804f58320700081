package dev.enfilade.game.language;

import dev.enfilade.text.Keyword;
import dev.enfilade.text.RefusalException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One way to type an action, such as {@code put {things} in {other}}: some words, a slot, more words and another slot. It may
 * lack the later ones.
 *
 * @param joint the words between the slots, or after the only one
 */
public record Phrase(Verb verb, List<String> opening, Slot first, List<String> joint, Slot second) {
    /** What the player names in a phrase. */
    public enum Slot {
        NONE,
        THING,
        /** One thing, several, or all. */
        THINGS,
        OTHER,
        DIRECTION,
        /** Any words: the name of a place or, after a thing, a topic. */
        PLACE;

        String text() {
            return this == NONE ? "" : "{" + Keyword.of(this) + "}";
        }
    }

    /** Reads a phrase such as {@code put {things} in {other}}. */
    static Phrase of(Verb verb, String text) {
        List<List<String>> words = List.of(new ArrayList<>(), new ArrayList<>());
        List<Slot> slots = new ArrayList<>();
        for (String word : text.toLowerCase(Locale.ROOT)
                .replace("{topic}", Slot.PLACE.text())
                .split("\\s+", -1)) {
            Optional<Slot> slot = Arrays.stream(Slot.values())
                    .filter(each -> each.text().equals(word))
                    .findFirst();
            if (slots.size() == 2) {
                throw new RefusalException("“" + text + "” goes on past its second slot");
            } else if (slot.isPresent()) {
                slots.add(slot.get());
            } else if (Grammar.words(word).equals(List.of(word)) && Grammar.isLatin(word)) {
                words.get(slots.size()).add(word);
            } else {
                throw new RefusalException("“" + word + "” is not a word that every player can type");
            }
        }
        slots.addAll(List.of(Slot.NONE, Slot.NONE));
        return new Phrase(verb, List.copyOf(words.get(0)), slots.get(0), List.copyOf(words.get(1)), slots.get(1));
    }

    /**
     * A designer's phrase for the action of a usual one. A bare verb takes the rest of that: "access" for "open {thing}".
     *
     * @throws RefusalException saying why, if it does not have the same slots
     */
    static Phrase like(Phrase usual, String text) {
        Phrase own = of(usual.verb, text);
        if (own.opening.isEmpty() || Set.of("then", "undo", "oops", "o").contains(own.opening.get(0))) {
            throw new RefusalException("“" + text + "” must begin with a verb of its own");
        }
        if (own.first == Slot.NONE) {
            return new Phrase(usual.verb, own.opening, usual.first, usual.joint, usual.second);
        }
        boolean firstFits = own.first == usual.first || (own.first == Slot.THING && usual.first == Slot.THINGS);
        if (!firstFits || own.second != usual.second || (own.second != Slot.NONE && own.joint.isEmpty())) {
            throw new RefusalException("“" + text + "” should be shaped like “" + usual.text() + "”");
        }
        return new Phrase(usual.verb, own.opening, usual.first, own.joint, usual.second);
    }

    /** Whether a command begins as this does. */
    public boolean opens(List<String> words) {
        return words.size() >= opening.size()
                && words.subList(0, opening.size()).equals(opening);
    }

    /** Whether the second object is named first, as in {@code give {other} {thing}}. */
    public boolean isReversed() {
        return first == Slot.OTHER;
    }

    /** Whether it acts on a thing, a door or a window. */
    public boolean takesAThing() {
        return first == Slot.THING || first == Slot.THINGS || isReversed();
    }

    /** Whether it is a verb and then one thing or several, with no more to follow. */
    public boolean endsInItsOneObject() {
        return (first == Slot.THING || first == Slot.THINGS) && second == Slot.NONE && joint.isEmpty();
    }

    /** Whether a comma may belong to what fills it. */
    public boolean takesCommas() {
        return first == Slot.THINGS || first == Slot.PLACE || second == Slot.PLACE;
    }

    public String text() {
        return Stream.of(String.join(" ", opening), first.text(), String.join(" ", joint), second.text())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" "));
    }
}
