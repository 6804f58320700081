package dev.enfilade.play;

import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Keyword;
import dev.enfilade.plan.Landmark;
import dev.enfilade.story.Action;
import dev.enfilade.story.Gate;
import dev.enfilade.story.Grammar;
import dev.enfilade.story.Prop;
import dev.enfilade.story.Thing;
import dev.enfilade.story.Wording;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads the player's commands by the story's grammar, in one scene. */
final class Parser {
    private final Scene scene;
    private final Grammar grammar;
    private final Wording wording;
    private final Pronouns pronouns;

    Parser(Scene scene, Pronouns pronouns) {
        this.pronouns = pronouns;
        this.scene = scene;
        this.grammar = scene.story().grammar();
        this.wording = scene.story().wording();
    }

    /**
     * What a line asks for.
     *
     * @param asked the question that the line may be an answer to
     */
    Reading read(String line, Reading.@Nullable Question asked) {
        List<String> words = Grammar.words(line);
        if (words.isEmpty()) {
            return new Reading.Refusal(wording.say("parser.empty"));
        }
        if (asked != null) {
            Reading answer = choose(asked.action(), words, asked.candidates(), asked.then());
            if (!(answer instanceof Reading.Refusal)) {
                return answer;
            }
        }
        List<Grammar.Phrase> phrases = grammar.phrasesBeginning(words.get(0));
        for (Grammar.Phrase phrase : phrases) {
            if (phrase.words().equals(words)) {
                return new Reading.Plain(phrase.action());
            }
        }
        for (List<Grammar.Phrase> some : List.of(phrases, grammar.phrasesBeginning(Grammar.DIRECTION))) {
            for (Grammar.Phrase phrase : some) {
                Optional<Reading> reading = fill(phrase, words);
                if (reading.isPresent()) {
                    return reading.get();
                }
            }
        }
        return new Reading.Refusal(wording.say("parser.unknown"));
    }

    /** The reading of the words by a phrase with a slot in it, if its other words match. */
    private Optional<Reading> fill(Grammar.Phrase phrase, List<String> words) {
        List<String> pattern = phrase.words();
        Action action = phrase.action();
        if (pattern.contains(Grammar.OTHER)) {
            int join = words.indexOf(pattern.get(pattern.size() - 2));
            return join < 2 || join == words.size() - 1
                    ? Optional.empty()
                    : Optional.of(choose(
                            action,
                            words.subList(1, join),
                            scene.scope(),
                            prop -> choose(
                                    Action.DROP,
                                    words.subList(join + 1, words.size()),
                                    scene.scope(),
                                    other -> new Reading.On(action, prop, other))));
        }
        int slot = Math.max(
                pattern.indexOf(Grammar.THING),
                Math.max(pattern.indexOf(Grammar.DIRECTION), pattern.indexOf(Grammar.PLACE)));
        int end = words.size() - (pattern.size() - slot - 1);
        if (slot < 0
                || end < slot
                || !words.subList(0, slot).equals(pattern.subList(0, slot))
                || !words.subList(end, words.size()).equals(pattern.subList(slot + 1, pattern.size()))) {
            return Optional.empty();
        }
        List<String> filling = words.subList(slot, end);
        if (!pattern.get(slot).equals(Grammar.THING)) {
            String text = String.join(" ", filling);
            return filling.isEmpty()
                    ? Optional.of(new Reading.Refusal(wording.say("parser.where")))
                    : pattern.get(slot).equals(Grammar.PLACE)
                            ? Optional.of(new Reading.To(action, grammar.spoken(text)))
                            : grammar.direction(text).map(direction -> new Reading.Towards(action, direction));
        }
        Function<Prop, Reading> then = prop -> new Reading.On(action, prop, null);
        return Optional.of(
                filling.isEmpty()
                        ? new Reading.Question(
                                wording.say("parser.what", Map.of("verb", Keyword.words(action))),
                                action,
                                scene.scope(),
                                then)
                        : choose(action, filling, scene.scope(), then));
    }

    private Reading choose(Action action, List<String> typed, List<Prop> candidates, Function<Prop, Reading> then) {
        List<String> words =
                typed.stream().filter(word -> !grammar.isArticle(word)).toList();
        List<Prop> named = candidates.stream()
                .filter(prop -> words.equals(List.of("it"))
                        ? prop.id().equals(pronouns.it())
                        : words.equals(List.of("them"))
                                ? prop.id().equals(pronouns.them())
                                : !words.isEmpty() && isCalled(prop, words))
                .toList();
        if (named.isEmpty()) {
            return new Reading.Refusal(wording.say("parser.unseen"));
        }
        named = prefer(named, prop -> fullName(prop).equals(words));
        named = prefer(named, prop -> suits(action, prop));
        named = prefer(named, prop -> !scene.isFar(prop));
        List<String> names = named.stream()
                .map(prop -> wording.definite(scene.distinctName(prop)))
                .distinct()
                .toList();
        if (names.size() == 1) {
            return then.apply(named.get(0));
        }
        return new Reading.Question(
                wording.say("parser.which", Map.of("list", wording.list(names, "list.or"))), action, named, then);
    }

    private boolean isCalled(Prop prop, List<String> words) {
        Set<String> own = wordsOf(prop);
        return IntStream.range(0, words.size())
                .allMatch(i ->
                        own.contains(words.get(i)) || (i > 0 && own.contains(words.get(i - 1) + " " + words.get(i))));
    }

    private List<String> fullName(Prop prop) {
        return Grammar.words(scene.distinctName(prop)).stream()
                .filter(word -> !grammar.isArticle(word))
                .toList();
    }

    private Set<String> wordsOf(Prop prop) {
        Set<String> words = new HashSet<>(prop.noun().words());
        if (prop instanceof Gate gate) {
            Direction direction = gate.directionFrom(scene.state().place());
            words.addAll(grammar.wordsFor(direction));
            words.addAll(grammar.wordsFor(scene.side(direction)));
        }
        return words;
    }

    private boolean suits(Action action, Prop prop) {
        boolean carried = scene.state().carried().contains(prop.id());
        return switch (action) {
            case OPEN -> prop instanceof Gate gate && !scene.state().isOpen(gate);
            case CLOSE ->
                prop instanceof Gate gate && gate.hasLeaf() && scene.state().isOpen(gate);
            case UNLOCK, UNLOCK_WITH ->
                prop instanceof Gate gate && scene.state().isLocked(gate);
            case TAKE -> prop instanceof Thing thing && thing.type().canBeCarried() && !carried;
            case WEAR ->
                prop instanceof Thing thing
                        && thing.type() == Landmark.Type.WEARABLE
                        && !scene.state().worn().contains(thing.id());
            case REMOVE -> scene.state().worn().contains(prop.id());
            case DROP -> carried;
            case READ -> prop instanceof Thing thing && thing.isSign();
            default -> true;
        };
    }

    private static List<Prop> prefer(List<Prop> props, Predicate<Prop> better) {
        List<Prop> preferred = props.stream().filter(better).toList();
        return preferred.isEmpty() ? props : preferred;
    }
}
