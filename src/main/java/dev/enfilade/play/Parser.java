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
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Reads the player's commands by the story's grammar, in one scene. */
final class Parser {
    private final Scene scene;
    private final Grammar grammar;
    private final Wording wording;

    Parser(Scene scene) {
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
            Reading answer = choose(asked.action(), words, asked.candidates());
            if (!(answer instanceof Reading.Refusal)) {
                return answer;
            }
        }
        List<Grammar.Phrase> phrases = new ArrayList<>(grammar.phrasesBeginning(words.get(0)));
        phrases.addAll(grammar.phrasesBeginning(Grammar.DIRECTION));
        return phrases.stream()
                .filter(phrase -> phrase.words().equals(words))
                .<Reading>map(phrase -> new Reading.Plain(phrase.action()))
                .findFirst()
                .or(() -> phrases.stream()
                        .flatMap(phrase -> fill(phrase, words).stream())
                        .findFirst())
                .orElseGet(() -> new Reading.Refusal(wording.say("parser.unknown")));
    }

    /** The reading of the words by a phrase with a slot in it, if its other words match. */
    private Optional<Reading> fill(Grammar.Phrase phrase, List<String> words) {
        List<String> pattern = phrase.words();
        int slot = Math.max(pattern.indexOf(Grammar.THING), pattern.indexOf(Grammar.DIRECTION));
        int end = words.size() - (pattern.size() - slot - 1);
        if (slot < 0
                || end < slot
                || !words.subList(0, slot).equals(pattern.subList(0, slot))
                || !words.subList(end, words.size()).equals(pattern.subList(slot + 1, pattern.size()))) {
            return Optional.empty();
        }
        List<String> filling = words.subList(slot, end);
        if (pattern.get(slot).equals(Grammar.DIRECTION)) {
            return filling.isEmpty()
                    ? Optional.of(new Reading.Refusal(wording.say("parser.where")))
                    : grammar.direction(String.join(" ", filling)).map(Reading.Move::new);
        }
        if (filling.isEmpty()) {
            return Optional.of(new Reading.Question(
                    wording.say("parser.what", Map.of("verb", Keyword.words(phrase.action()))),
                    phrase.action(),
                    scene.scope()));
        }
        return Optional.of(choose(phrase.action(), filling, scene.scope()));
    }

    Reading choose(Action action, List<String> typed, List<Prop> candidates) {
        List<String> words =
                typed.stream().filter(word -> !grammar.isArticle(word)).toList();
        List<Prop> named = candidates.stream()
                .filter(prop -> !words.isEmpty() && wordsOf(prop).containsAll(words))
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
            return new Reading.On(action, named.get(0));
        }
        return new Reading.Question(
                wording.say("parser.which", Map.of("list", wording.list(names, "list.or"))), action, named);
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
