package dev.enfilade.game.engine;

import static java.util.Objects.requireNonNull;

import dev.enfilade.game.language.Action;
import dev.enfilade.game.language.Grammar;
import dev.enfilade.game.language.NearMiss;
import dev.enfilade.game.language.Phrase;
import dev.enfilade.game.language.Verb;
import dev.enfilade.game.language.Wording;
import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.Rulebook;
import dev.enfilade.game.story.StoryObject;
import dev.enfilade.game.story.Thing;
import dev.enfilade.plan.Direction;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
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
        Optional<Verb> plain = grammar.action(words);
        if (plain.isPresent()) {
            return plain.get() == Action.GO_OUT ? wayOut() : new ParseResult.Plain(plain.get());
        }
        List<Phrase> phrases = grammar.phrasesBeginning(words.get(0));
        // "Go up" is a move, though "go up the ladder" begins in the same way.
        for (Phrase phrase : phrases) {
            ParseResult move =
                    phrase.first() == Phrase.Slot.DIRECTION && phrase.opens(words) ? fitted(phrase, command) : null;
            if (move != null) {
                return move;
            }
        }
        for (Phrase phrase : phrases) {
            if (phrase.opening().equals(words)) {
                boolean usual = phrases.stream()
                        .anyMatch(each -> grammar.usual(each.verb()).opening().equals(words));
                return phrase.first() == Phrase.Slot.PLACE
                        ? refusal("parser.where")
                        : lacking(
                                phrase.first(),
                                TypedCommand.of(
                                        usual
                                                ? words
                                                : grammar.usual(phrase.verb()).opening()));
            }
        }
        for (Phrase phrase : phrases) {
            ParseResult reading = phrase.opens(words) ? fitted(phrase, command) : null;
            if (reading != null) {
                return reading;
            }
        }
        List<Phrase> begun = phrases.stream()
                .filter(phrase -> !phrase.opening().isEmpty() && phrase.opens(words))
                .toList();
        return mention(begun, words).or(() -> withTool(begun, command)).orElseGet(() -> failure(begun, command));
    }

    /** A command whose one object is something that the description mentions, unless that is the stairs. */
    private Optional<ParseResult> mention(List<Phrase> begun, List<String> words) {
        if (crossingCalled(words.get(words.size() - 1))
                .filter(exit -> !exit.direction().isCompass())
                .isPresent()) {
            return Optional.empty();
        }
        for (Phrase phrase : begun) {
            int start = phrase.opening().size();
            int end = words.size() - phrase.joint().size();
            if (phrase.takesAThing()
                    && phrase.second() == Phrase.Slot.NONE
                    && end > start
                    && words.subList(end, words.size()).equals(phrase.joint())) {
                List<String> name = words.subList(start, end);
                Optional<Thing> mentioned = name.size() == 1 && Pronouns.isPronoun(name.get(0), grammar)
                        ? nouns.pronouns().meaning(name.get(0), grammar).flatMap(id -> Mentions.recalled(id, scene))
                        : Mentions.named(name, scene);
                if (mentioned.isPresent()) {
                    return Optional.of(new ParseResult.On(phrase.verb(), List.of(mentioned.get()), null, List.of()));
                }
            }
        }
        return Optional.empty();
    }

    /** In "tune the piano with the wrench", a tool that a rule asks for goes without saying. Any other is used on the thing. */
    private Optional<ParseResult> withTool(List<Phrase> begun, TypedCommand command) {
        List<String> words = command.words();
        for (Phrase phrase : begun) {
            int start = phrase.opening().size();
            for (int at = start + 1; phrase.endsInItsOneObject() && at < words.size() - 1; at++) {
                List<String> target = words.subList(start, at);
                List<String> tool = words.subList(at + 1, words.size());
                if (grammar.is(Grammar.Particle.WITH, words.get(at))
                        && nouns.namesOne(target)
                        && nouns.namesOne(tool)) {
                    ParseResult using =
                            nouns.choose(grammar.usual(grammar.verb("use-on").orElseThrow()), command, tool, target);
                    return Optional.of(
                            using instanceof ParseResult.On on
                                            && isToolFor(on.objects().get(0), requireNonNull(on.with()))
                                    ? new ParseResult.On(
                                            phrase.verb(), List.of(requireNonNull(on.with())), null, List.of())
                                    : using);
                }
            }
        }
        return Optional.empty();
    }

    private boolean isToolFor(StoryObject tool, StoryObject target) {
        return scene.world().carries(tool)
                && scene.story().rules().tools().contains(new Rulebook.Tool(tool.id(), target.id()));
    }

    /** The words as far as a phrase's one object, if more follow that end in something else in view. */
    private Optional<String> understoodPart(List<Phrase> begun, List<String> words) {
        int last = words.size() - 1;
        if (!nouns.namesOne(words.subList(last, last + 1))) {
            return Optional.empty();
        }
        for (Phrase phrase : begun.stream().filter(Phrase::endsInItsOneObject).toList()) {
            int start = phrase.opening().size();
            int at = start;
            int end = 0;
            while (at < last && isNoise(words.subList(start, at + 1))) {
                at++;
            }
            for (; at < last && nouns.namesOne(words.subList(start, at + 1)); at++) {
                end = isNoise(words.subList(at, at + 1)) ? end : at + 1;
            }
            if (end > 0 && at < last && !nouns.namesOne(words.subList(at, at + 1))) {
                return Optional.of(String.join(" ", words.subList(0, end)));
            }
        }
        return Optional.empty();
    }

    private boolean isNoise(List<String> words) {
        return grammar.significant(words).isEmpty();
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
                    .map(direction -> new ParseResult.Towards(phrase.verb(), direction))
                    .orElse(null);
        }
        if (!fits(phrase.first(), first) || !fits(phrase.second(), second)) {
            return null;
        }
        if (phrase.isReversed()) {
            return nouns.choose(phrase, command, second, first);
        }
        return phrase.first() == Phrase.Slot.PLACE
                ? new ParseResult.To(phrase.verb(), grammar.significant(first))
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
                    && !phrase.isReversed()
                    && fits(phrase.first(), words.subList(start, joined ? end : words.size()))) {
                return lacking(phrase.second(), command.followedBy(joined ? List.of() : phrase.joint()));
            }
        }
        String last = words.get(words.size() - 1);
        if (words.size() > 1 && grammar.is(Grammar.Particle.GREETINGS, last)) {
            return refusal("parser.unseen");
        }
        if (begun.stream().noneMatch(Phrase::takesAThing)) {

            return suggesting("parser.near-verb", words.get(0), grammar.firstWords(), NearMiss.SHORTEST)
                    .orElseGet(() -> refusal("parser.unknown"));
        }
        boolean several = begun.stream().noneMatch(phrase -> phrase.first() == Phrase.Slot.THINGS)
                && words.stream()
                        .anyMatch(word ->
                                grammar.is(Grammar.Particle.ALL, word) || grammar.is(Grammar.Particle.AND, word));
        if (several) {
            return refusal("parser.only-one");
        }
        return begun.stream().anyMatch(phrase -> endsInATopic(phrase, words))
                ? refusal("parser.unseen")
                : unseen(begun, words);
    }

    private static boolean endsInATopic(Phrase phrase, List<String> words) {
        int start = phrase.opening().size() + 1;
        return phrase.second() == Phrase.Slot.PLACE
                && start < words.size()
                && Collections.indexOfSubList(words.subList(start, words.size() - 1), phrase.joint()) >= 0;
    }

    private Optional<ParseResult> suggesting(String key, String word, List<String> known, int least) {
        return NearMiss.of(word, known, least)
                .map(meant -> new ParseResult.Refusal(wording.say(key, Map.of("text", meant))));
    }

    private boolean isInName(String word, String name) {
        return !grammar.significant(List.of(word)).isEmpty()
                && Arrays.stream(name.split("\\s+", -1)).anyMatch(word::equalsIgnoreCase);
    }

    private Optional<Place.Exit> crossingCalled(String word) {
        return scene.place().exits().stream()
                .filter(exit -> exit.crossing() != null
                        && !scene.isSecret(exit)
                        && isInName(word, exit.crossing().name()))
                .findFirst();
    }

    /** The last word may name stairs, a barrier, fire or scenery that the description tells of, or be a slip for something in view. */
    private ParseResult unseen(List<Phrase> begun, List<String> words) {
        String word = words.get(words.size() - 1);
        Optional<Direction> crossing = crossingCalled(word).map(Place.Exit::direction);
        if (crossing.isPresent() && !crossing.get().isCompass()) {
            return new ParseResult.Refusal(new ActionRules(scene).adviceOnFlight(crossing.get()));
        }
        List<String> mentioned = Mentions.words(scene);
        if (crossing.isPresent()
                || scene.place().barriers().stream().anyMatch(barrier -> isInName(word, barrier.name()))) {
            return refusal("parser.scenery");
        }
        Optional<String> understood = understoodPart(begun, words);
        if (understood.isPresent()) {
            return new ParseResult.Refusal(wording.say("parser.partly", Map.of("text", understood.get())));
        }
        boolean fire = isInName(word, wording.say("parser.fire-words"))
                && scene.exits().stream().anyMatch(exit -> scene.state().fire().burns(exit.to()));
        if (fire || (mentioned.contains(word) && !nouns.namesOne(List.of(word)))) {
            return refusal("parser.scenery");
        }
        List<String> known = Stream.concat(
                        scene.scope().stream()
                                .flatMap(object -> Grammar.words(object.noun().spoken()).stream()),
                        mentioned.stream())
                .toList();
        return suggesting("parser.near-noun", word, known, NearMiss.DISTINCT)
                .filter(slip -> grammar.canName(word) && !nouns.namesOne(List.of(word)))
                .orElseGet(() -> refusal("parser.unseen"));
    }

    private ParseResult lacking(Phrase.Slot slot, TypedCommand begun) {
        return slot == Phrase.Slot.PLACE
                ? refusal("parser.topic")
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
