package dev.enfilade.game.engine;

import static java.util.Objects.requireNonNull;

import dev.enfilade.game.language.Action;
import dev.enfilade.game.language.Grammar;
import dev.enfilade.game.language.Phrase;
import dev.enfilade.game.language.Verb;
import dev.enfilade.game.language.VerbRow;
import dev.enfilade.game.language.Wording;
import dev.enfilade.game.story.StoryDoor;
import dev.enfilade.game.story.StoryObject;
import dev.enfilade.game.story.StoryWindow;
import dev.enfilade.game.story.Thing;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.parts.LandmarkTraits;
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

/** Finds the doors and things that the words in a command's slots name: one, a list, or all but some. */
record NounResolver(Scene scene, Pronouns pronouns) {
    /** The items of a list before any "but", and those after it. */
    private record Listed(List<List<String>> wanted, List<List<String>> excepted) {}

    private Grammar grammar() {
        return scene.story().grammar();
    }

    private List<StoryObject> named(List<String> words, List<StoryObject> among) {
        List<String> significant = grammar().significant(words);
        boolean pronoun = words.size() == 1 && Pronouns.isPronoun(words.get(0), grammar());
        Optional<String> meant = pronoun ? pronouns.meaning(words.get(0), grammar()) : Optional.empty();
        if (pronoun && meant.isEmpty() && grammar().is(Grammar.Particle.HIM, words.get(0))) {
            return among.stream()
                    .filter(object -> object instanceof Thing thing && thing.isPerson())
                    .toList();
        }
        // Each door is "to" somewhere, but that word alone names none.
        boolean onlyTo = significant.size() == 1 && significant.get(0).equals("to");
        return among.stream()
                .filter(object -> !onlyTo || !(object instanceof StoryDoor))
                .filter(object -> pronoun
                        ? meant.filter(id -> id.equals(object.id())
                                        || (object instanceof StoryDoor door
                                                && door.disguises().contains(id)))
                                .isPresent()
                        : scene.naming().isCalled(object, significant))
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
    ParseResult choose(Phrase phrase, TypedCommand command, List<String> first, List<String> second) {
        Verb action = phrase.verb();
        boolean several = phrase.first() == Phrase.Slot.THINGS;
        Listed listed = several ? listed(first) : new Listed(List.of(first), List.of());
        List<List<StoryObject>> choices = new ArrayList<>();
        listed.wanted.stream()
                .filter(item -> !several || !isAll(item))
                .forEach(item -> choices.add(likeliest(item, scene.scope(), object -> suits(action, object))));
        boolean paired = phrase.second() == Phrase.Slot.OTHER || phrase.isReversed();
        if (paired) {
            choices.add(likeliest(second, scene.scope(), object -> suitsAsOther(action, object)));
        }
        Deque<StoryObject> chosen = new ArrayDeque<>();
        int doubt = 0;
        for (List<StoryObject> choice : choices) {
            String answer = doubt < command.answers().size() ? command.answers().get(doubt) : "";
            Optional<StoryObject> one = choice.stream()
                    .filter(object -> choice.size() == 1 || object.id().equals(answer))
                    .findFirst();
            if (one.isEmpty()) {
                return question(command, doubt, choice);
            }
            doubt += choice.size() == 1 ? 0 : 1;
            chosen.add(one.get());
        }
        StoryObject with = paired ? chosen.removeLast() : null;
        Set<StoryObject> objects = new LinkedHashSet<>();
        listed.wanted.forEach(
                item -> objects.addAll(several && isAll(item) ? all(action, item, with) : List.of(chosen.remove())));
        listed.excepted.forEach(item -> named(item, scene.scope()).forEach(objects::remove));
        return objects.isEmpty()
                ? new ParseResult.Refusal(scene.story()
                        .wording()
                        .say(
                                "parser.nothing",
                                Map.of(
                                        "verb",
                                        String.join(" ", grammar().usual(action).opening()))))
                : new ParseResult.On(
                        action,
                        List.copyOf(objects),
                        with,
                        phrase.second() == Phrase.Slot.PLACE ? grammar().significant(second) : List.of());
    }

    /** What "all" means, or "all the brass": what could be picked up here, or else what is carried and not worn. */
    private List<StoryObject> all(Verb action, List<String> item, @Nullable StoryObject with) {
        WorldState world = scene.world();
        Predicate<Thing> meant;
        if (action == Action.TAKE) {
            meant = thing -> suits(action, thing)
                    && !scene.isFar(thing)
                    && scene.carried().stream().noneMatch(bag -> world.encloses(bag, thing, scene.story()));
        } else if (action == Action.TAKE_FROM) {
            meant = thing -> suits(action, thing)
                    && world.liesIn(thing, requireNonNull(with).id(), scene.story());
        } else {
            meant = thing -> world.carries(thing) && !world.worn().contains(thing.id()) && !thing.equals(with);
        }
        List<StoryObject> all =
                scene.seen().stream().filter(meant).map(StoryObject.class::cast).toList();
        return grammar().significant(item).isEmpty() ? all : named(item, all);
    }

    /** Of the objects that some words name: the one whose whole name they are, else those that suit, else those in reach, else the one whose name is their plural. Of namesakes that are called by their plural, the first. */
    private List<StoryObject> likeliest(List<String> words, List<StoryObject> among, Predicate<StoryObject> suits) {
        String spoken = String.join(" ", grammar().significant(words));
        List<StoryObject> exact = prefer(
                named(words, among),
                object -> spoken.equals(scene.naming().typed(object))
                        || ((object instanceof Thing || (object instanceof StoryDoor door && door.named()))
                                && spoken.equals(object.noun().spoken())));
        List<StoryObject> best = prefer(
                prefer(prefer(exact, suits), object -> !scene.isFar(object)),
                object -> object instanceof Thing
                        && List.of(spoken + "s", spoken + "es")
                                .contains(object.noun().spoken()));
        boolean byPlural = best.size() > 1
                && scene.naming().number(best.get(0)) > 0
                && SceneNames.pluralWords(best.get(0), grammar()).contains(words.get(words.size() - 1));
        return byPlural ? best.subList(0, 1) : best;
    }

    /** Those of a question's candidates that an answer picks, by name or else by their order in it. */
    List<StoryObject> answer(List<String> words, List<StoryObject> candidates) {
        List<StoryObject> meant = likeliest(words, candidates, object -> true);
        List<String> significant = grammar().significant(words);
        boolean bare = significant.size() == 1
                || (significant.size() == 2 && significant.get(1).equals("one"));
        int position = bare ? grammar().wordsFor(Grammar.Particle.ORDINALS).indexOf(significant.get(0)) : -1;
        return meant.size() != 1 && position >= 0 && position < candidates.size()
                ? List.of(candidates.get(position))
                : meant;
    }

    ParseResult question(TypedCommand command, int doubt, List<StoryObject> candidates) {
        Wording wording = scene.story().wording();
        String list =
                wording.list(candidates.stream().map(scene.naming()::offered).toList(), "list.or");
        return new ParseResult.Which(wording.say("parser.which", Map.of("list", list)), command, doubt, candidates);
    }

    private boolean suits(Verb verb, StoryObject object) {
        WorldState world = scene.world();
        if (verb instanceof VerbRow row) {
            return row.needsHolding()
                    ? world.carries(object)
                    : row.suits() == VerbRow.Suits.ANYTHING
                            ? !(object instanceof StoryDoor)
                            : ActionRules.suits(row.suits(), object);
        }
        Landmark.Type type = object instanceof Thing thing ? thing.type() : Landmark.Type.FIXTURE;
        return switch ((Action) verb) {
            case SWITCH_ON -> object instanceof Thing thing && thing.hasSwitch() && !world.isOn(thing);
            case SWITCH_OFF -> object instanceof Thing thing && world.isOn(thing);
            case FLICK -> object instanceof Thing thing && thing.hasSwitch();
            case OPEN -> !world.isOpen(object);
            case CLOSE -> object.canOpen() && world.isOpen(object);
            case UNLOCK, UNLOCK_WITH -> world.isLocked(object);
            case LOCK, LOCK_WITH -> object.canOpen() && !world.isLocked(object);
            case TAKE, TAKE_FROM -> type.canBeCarried() && !world.carries(object);
            case WEAR -> type == Landmark.Type.WEARABLE && !world.worn().contains(object.id());
            case REMOVE -> world.worn().contains(object.id());
            case DROP, PUT_IN, PUT_ON -> world.carries(object);
            case READ -> object instanceof Thing && !object.text().isEmpty();
            case GO_THROUGH -> object instanceof StoryDoor;
            case SIT -> object instanceof Thing thing && thing.seat();
            case TALK, ASK -> type == Landmark.Type.PERSON;
            case LOOK_THROUGH -> object instanceof StoryWindow;
            default -> !(object instanceof StoryDoor);
        };
    }

    private boolean suitsAsOther(Verb action, StoryObject object) {
        if (action instanceof VerbRow row) {
            return row.suits() == VerbRow.Suits.GIFT
                    ? ActionRules.suits(VerbRow.Suits.PERSON, object)
                    : !(object instanceof StoryDoor);
        }
        return (action == Action.LOCK_WITH || action == Action.UNLOCK_WITH)
                ? scene.world().carries(object)
                : object instanceof Thing thing && thing.holds() != LandmarkTraits.Holds.NOTHING;
    }

    private static List<StoryObject> prefer(List<StoryObject> objects, Predicate<StoryObject> better) {
        List<StoryObject> preferred = objects.stream().filter(better).toList();
        return preferred.isEmpty() ? objects : preferred;
    }
}
