package dev.enfilade.game.engine;

import dev.enfilade.game.language.Action;
import dev.enfilade.game.language.Grammar;
import dev.enfilade.game.language.Phrase;
import dev.enfilade.game.language.Wording;
import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.StoryObject;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads commands by the story's grammar, in one scene. Each phrase is tried in turn, with each way of dividing the words
 * among its slots, until all the slots name something; so "put the ship in a bottle in the chest" is understood.
 * {@code inform/reading.ni} does just the same, and changes with this.
 */
public final class Parser {
    /** A reading, with the whole command that it came from, for "again". */
    public record Read(TypedCommand command, ParseResult reading) {}

    private final Scene scene;
    private final Grammar grammar;
    private final Wording wording;
    private final NounResolver nouns;

    public Parser(Scene scene, Pronouns pronouns) {
        this.scene = scene;
        this.grammar = scene.story().grammar();
        this.wording = scene.story().wording();
        this.nouns = new NounResolver(scene, pronouns);
    }

    /** Reads a command as the answer to a question if it can be one, and otherwise afresh. */
    public Read read(TypedCommand command, ParseResult.@Nullable Halt asked) {
        if (asked instanceof ParseResult.Which which) {
            List<StoryObject> meant = nouns.answer(command.words(), which.candidates());
            if (meant.size() == 1) {
                return read(which.command().answering(which.doubt(), meant.get(0)), null);
            } else if (meant.size() > 1) {
                return new Read(which.command(), nouns.question(which.command(), which.doubt(), meant));
            }
        } else if (asked instanceof ParseResult.What what && !command.words().isEmpty()) {
            Read finished = read(what.begun().followedBy(command.words()), null);
            if (!(finished.reading instanceof ParseResult.Refusal)) {
                return finished;
            }
        }
        return new Read(command, reading(command));
    }

    private ParseResult reading(TypedCommand command) {
        List<String> words = command.words();
        if (words.isEmpty()) {
            return refusal("parser.empty");
        }
        Optional<Action> plain = grammar.action(words);
        if (plain.isPresent()) {
            return plain.get() == Action.GO_OUT ? wayOut() : new ParseResult.Plain(plain.get());
        }
        List<Phrase> phrases = grammar.phrasesBeginning(words.get(0));
        for (Phrase phrase : phrases) {
            if (phrase.opening().equals(words)) {
                boolean usual = phrases.stream()
                        .anyMatch(each -> grammar.usual(each.action()).opening().equals(words));
                return lacking(
                        phrase.first(),
                        TypedCommand.of(
                                usual ? words : grammar.usual(phrase.action()).opening()));
            }
        }
        for (Phrase phrase : phrases) {
            ParseResult reading = phrase.opens(words) ? fitted(phrase, command) : null;
            if (reading != null) {
                return reading;
            }
        }
        return failure(phrases.stream().filter(phrase -> phrase.opens(words)).toList(), command);
    }

    /** Indoors, an exit to the open air, or else the only exit. Failing both, the exits are listed. */
    private ParseResult wayOut() {
        List<Place.Exit> exits = scene.place().location().outdoors() ? List.of() : scene.exits();
        return exits.stream()
                .filter(exit -> exits.size() == 1
                        || scene.story().place(exit.to()).location().outdoors())
                .findFirst()
                .<ParseResult>map(exit -> new ParseResult.Towards(Action.GO, exit.direction()))
                .orElse(new ParseResult.Plain(Action.EXITS));
    }

    private @Nullable ParseResult fitted(Phrase phrase, TypedCommand command) {
        List<String> words = command.words();
        int start = phrase.opening().size();
        int joint = phrase.joint().size();
        if (phrase.second() == Phrase.Slot.NONE) {
            int end = words.size() - joint;
            return end > start && words.subList(end, words.size()).equals(phrase.joint())
                    ? filled(phrase, command, words.subList(start, end), List.of())
                    : null;
        }
        ParseResult reading = null;
        for (int at = start + 1; at + joint < words.size() && reading == null; at++) {
            if (words.subList(at, at + joint).equals(phrase.joint())) {
                reading = filled(phrase, command, words.subList(start, at), words.subList(at + joint, words.size()));
            }
        }
        return reading;
    }

    private @Nullable ParseResult filled(Phrase phrase, TypedCommand command, List<String> first, List<String> second) {
        if (phrase.first() == Phrase.Slot.DIRECTION) {
            return grammar.direction(first)
                    .map(direction -> new ParseResult.Towards(phrase.action(), direction))
                    .orElse(null);
        }
        if (!fits(phrase.first(), first) || !fits(phrase.second(), second)) {
            return null;
        }
        return phrase.first() == Phrase.Slot.PLACE
                ? new ParseResult.To(phrase.action(), grammar.significant(first))
                : nouns.choose(phrase, command, first, second);
    }

    private boolean fits(Phrase.Slot slot, List<String> words) {
        return switch (slot) {
            case NONE -> true;
            case DIRECTION -> grammar.direction(words).isPresent();
            case PLACE -> !grammar.significant(words).isEmpty();
            case THING, OTHER -> nouns.namesOne(words);
            case THINGS -> nouns.namesSome(words);
        };
    }

    /** Asks for a second slot that was left out, or else says what was wrong. */
    private ParseResult failure(List<Phrase> begun, TypedCommand command) {
        List<String> words = command.words();
        for (Phrase phrase : begun) {
            int start = phrase.opening().size();
            int end = words.size() - phrase.joint().size();
            boolean joined = end > start && words.subList(end, words.size()).equals(phrase.joint());
            if (phrase.second() != Phrase.Slot.NONE
                    && fits(phrase.first(), words.subList(start, joined ? end : words.size()))) {
                return lacking(phrase.second(), command.followedBy(joined ? List.of() : phrase.joint()));
            }
        }
        if (begun.stream()
                .noneMatch(phrase -> phrase.first() == Phrase.Slot.THING || phrase.first() == Phrase.Slot.THINGS)) {
            return refusal("parser.unknown");
        }
        boolean several = begun.stream().noneMatch(phrase -> phrase.first() == Phrase.Slot.THINGS)
                && words.stream()
                        .anyMatch(word ->
                                grammar.is(Grammar.Particle.ALL, word) || grammar.is(Grammar.Particle.AND, word));
        return several ? refusal("parser.only-one") : unseen(words.get(words.size() - 1));
    }

    /** The last word may name stairs, a barrier or fire that the description tells of, though it is no thing. */
    private ParseResult unseen(String word) {
        Predicate<String> named = name -> !grammar.significant(List.of(word)).isEmpty()
                && Pattern.compile("\\s+").splitAsStream(name).anyMatch(word::equalsIgnoreCase);
        List<Place.Exit> exits = scene.place().exits();
        for (Place.Exit exit : exits) {
            Place.Crossing crossing = exit.crossing();
            if (crossing != null && named.test(crossing.name())) {
                return exit.direction().isCompass()
                        ? refusal("parser.scenery")
                        : new ParseResult.Refusal(new ActionRules(scene).adviceOnFlight(exit.direction()));
            }
        }
        boolean scenery =
                scene.place().barriers().stream().map(Place.Barrier::name).anyMatch(named)
                        || (named.test(wording.say("parser.fire-words"))
                                && exits.stream()
                                        .anyMatch(exit -> scene.state().fire().burns(exit.to())));
        return refusal(scenery ? "parser.scenery" : "parser.unseen");
    }

    private ParseResult lacking(Phrase.Slot slot, TypedCommand begun) {
        return slot == Phrase.Slot.PLACE
                ? refusal("parser.where")
                : new ParseResult.What(
                        wording.say(
                                slot == Phrase.Slot.DIRECTION ? "parser.which-way" : "parser.what",
                                Map.of("verb", String.join(" ", begun.words()))),
                        begun);
    }

    private ParseResult refusal(String key) {
        return new ParseResult.Refusal(wording.say(key));
    }
}
