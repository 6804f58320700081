package dev.enfilade.play;

import static java.util.Objects.requireNonNull;

import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Traits;
import dev.enfilade.story.Action;
import dev.enfilade.story.Gate;
import dev.enfilade.story.Grammar;
import dev.enfilade.story.Phrase;
import dev.enfilade.story.Prop;
import dev.enfilade.story.Thing;
import dev.enfilade.story.Wording;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the props that the words in a command's slots name: one, a list, or all but some. */
record Nouns(Scene scene, Pronouns pronouns) {
    /** The items of a list before any "but", and those after it. */
    private record Listed(List<List<String>> wanted, List<List<String>> excepted) {}

    private Grammar grammar() {
        return scene.story().grammar();
    }

    private List<Prop> named(List<String> words, List<Prop> among) {
        List<String> significant = grammar().significant(words);
        Optional<String> meant = words.size() == 1 ? pronouns.meaning(words.get(0), grammar()) : Optional.empty();
        if (meant.filter(String::isEmpty).isPresent() && grammar().is(Grammar.Particle.HIM, words.get(0))) {
            return among.stream()
                    .filter(prop -> prop instanceof Thing thing && thing.isPerson())
                    .toList();
        }
        // Each door is "to" somewhere, but that word alone names none.
        boolean onlyTo = significant.size() == 1 && significant.get(0).equals("to");
        return among.stream()
                .filter(prop -> !onlyTo || prop instanceof Thing)
                .filter(prop -> meant.isPresent()
                        ? prop.id().equals(meant.get())
                        : scene.naming().isCalled(prop, significant))
                .toList();
    }

    boolean namesOne(List<String> words) {
        return !named(words, scene.scope()).isEmpty();
    }

    boolean namesSome(List<String> words) {
        Listed listed = listed(words);
        return !listed.wanted.isEmpty()
                && Stream.concat(listed.wanted.stream(), listed.excepted.stream())
                        .allMatch(item ->
                                (isAll(item) && grammar().significant(item).isEmpty()) || namesOne(item));
    }

    private boolean isAll(List<String> item) {
        return grammar().is(Grammar.Particle.ALL, item.get(0));
    }

    private Listed listed(List<String> words) {
        Listed listed = new Listed(new ArrayList<>(), new ArrayList<>());
        List<List<String>> items = listed.wanted;
        int from = 0;
        for (int at = 0; at <= words.size(); at++) {
            boolean but = at < words.size() && grammar().is(Grammar.Particle.BUT, words.get(at));
            if (but
                    || at == words.size()
                    || words.get(at).equals(",")
                    || grammar().is(Grammar.Particle.AND, words.get(at))) {
                if (at > from) {
                    items.add(words.subList(from, at));
                }
                from = at + 1;
                items = but ? listed.excepted : items;
            }
        }
        return listed;
    }

    /** The reading of a phrase whose slots all name something, or the first question about them that has no answer yet. */
    Reading choose(Phrase phrase, Command command, List<String> first, List<String> second) {
        Action action = phrase.action();
        boolean several = phrase.first() == Phrase.Slot.THINGS;
        Listed listed = several ? listed(first) : new Listed(List.of(first), List.of());
        List<List<Prop>> choices = new ArrayList<>();
        listed.wanted.stream()
                .filter(item -> !several || !isAll(item))
                .forEach(item -> choices.add(likeliest(item, scene.scope(), prop -> suits(action, prop))));
        if (phrase.second() == Phrase.Slot.OTHER) {
            choices.add(likeliest(second, scene.scope(), prop -> suitsAsOther(action, prop)));
        }
        Deque<Prop> chosen = new ArrayDeque<>();
        int doubt = 0;
        for (List<Prop> choice : choices) {
            String answer = doubt < command.answers().size() ? command.answers().get(doubt) : "";
            Optional<Prop> one = choice.stream()
                    .filter(prop -> choice.size() == 1 || prop.id().equals(answer))
                    .findFirst();
            if (one.isEmpty()) {
                return question(command, doubt, choice);
            }
            doubt += choice.size() == 1 ? 0 : 1;
            chosen.add(one.get());
        }
        Prop with = phrase.second() == Phrase.Slot.OTHER ? chosen.removeLast() : null;
        Set<Prop> props = new LinkedHashSet<>();
        listed.wanted.forEach(
                item -> props.addAll(several && isAll(item) ? all(action, item, with) : List.of(chosen.remove())));
        listed.excepted.forEach(item -> named(item, scene.scope()).forEach(props::remove));
        return props.isEmpty()
                ? new Reading.Refusal(scene.story()
                        .wording()
                        .say(
                                "parser.nothing",
                                Map.of(
                                        "verb",
                                        String.join(" ", grammar().usual(action).opening()))))
                : new Reading.On(
                        action,
                        List.copyOf(props),
                        with,
                        phrase.second() == Phrase.Slot.PLACE ? grammar().significant(second) : List.of());
    }

    /** What "all" means, or "all the brass": what could be picked up here, or else what is carried and not worn. */
    private List<Prop> all(Action action, List<String> item, @Nullable Prop with) {
        World world = scene.world();
        List<Prop> all = scene.seen().stream()
                .filter(thing -> switch (action) {
                    case TAKE ->
                        suits(action, thing)
                                && !scene.isFar(thing)
                                && scene.carried().stream().noneMatch(bag -> world.encloses(bag, thing, scene.story()));
                    case TAKE_FROM ->
                        suits(action, thing)
                                && world.holderOf(thing, scene.story())
                                        .equals(requireNonNull(with).id());
                    default -> world.carries(thing) && !world.worn().contains(thing.id()) && !thing.equals(with);
                })
                .map(Prop.class::cast)
                .toList();
        return grammar().significant(item).isEmpty() ? all : named(item, all);
    }

    /** Of the props that some words name: the one whose whole name they are, else those that suit, else those in reach, else the one whose name is their plural. */
    private List<Prop> likeliest(List<String> words, List<Prop> among, Predicate<Prop> suits) {
        String spoken = String.join(" ", grammar().significant(words));
        List<Prop> exact = prefer(
                named(words, among),
                prop -> spoken.equals(scene.naming().typed(prop))
                        || (prop instanceof Thing && spoken.equals(prop.noun().spoken())));
        return prefer(
                prefer(prefer(exact, suits), prop -> !scene.isFar(prop)),
                prop -> prop instanceof Thing
                        && List.of(spoken + "s", spoken + "es")
                                .contains(prop.noun().spoken()));
    }

    /** Those of a question's candidates that an answer picks, by name or else by their order in it. */
    List<Prop> answer(List<String> words, List<Prop> candidates) {
        List<Prop> meant = likeliest(words, candidates, prop -> true);
        List<String> significant = grammar().significant(words);
        boolean bare = significant.size() == 1
                || (significant.size() == 2 && significant.get(1).equals("one"));
        int position = bare ? grammar().wordsFor(Grammar.Particle.ORDINALS).indexOf(significant.get(0)) : -1;
        return meant.size() != 1 && position >= 0 && position < candidates.size()
                ? List.of(candidates.get(position))
                : meant;
    }

    Reading question(Command command, int doubt, List<Prop> candidates) {
        Wording wording = scene.story().wording();
        String list =
                wording.list(candidates.stream().map(scene.naming()::offered).toList(), "list.or");
        return new Reading.Which(wording.say("parser.which", Map.of("list", list)), command, doubt, candidates);
    }

    private boolean suits(Action action, Prop prop) {
        World world = scene.world();
        Landmark.Type type = prop instanceof Thing thing ? thing.type() : Landmark.Type.FIXTURE;
        return switch (action) {
            case OPEN -> !world.isOpen(prop);
            case CLOSE -> prop.canOpen() && world.isOpen(prop);
            case UNLOCK, UNLOCK_WITH -> world.isLocked(prop);
            case LOCK, LOCK_WITH -> prop.canOpen() && !world.isLocked(prop);
            case TAKE, TAKE_FROM -> type.canBeCarried() && !world.carries(prop);
            case WEAR -> type == Landmark.Type.WEARABLE && !world.worn().contains(prop.id());
            case REMOVE -> world.worn().contains(prop.id());
            case DROP, PUT_IN, PUT_ON -> world.carries(prop);
            case READ -> prop instanceof Thing && !prop.text().isEmpty();
            case GO_THROUGH -> prop instanceof Gate;
            case SIT -> prop instanceof Thing thing && thing.seat();
            case TALK, ASK -> type == Landmark.Type.PERSON;
            default -> prop instanceof Thing;
        };
    }

    private boolean suitsAsOther(Action action, Prop prop) {
        return (action == Action.LOCK_WITH || action == Action.UNLOCK_WITH)
                ? scene.world().carries(prop)
                : prop instanceof Thing thing && thing.holds() != Traits.Holds.NOTHING;
    }

    private static List<Prop> prefer(List<Prop> props, Predicate<Prop> better) {
        List<Prop> preferred = props.stream().filter(better).toList();
        return preferred.isEmpty() ? props : preferred;
    }
}
