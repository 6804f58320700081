package dev.enfilade.game.narration;

import dev.enfilade.game.language.Action;
import dev.enfilade.game.language.Grammar;
import dev.enfilade.game.language.Phrase;
import dev.enfilade.game.language.Verb;
import dev.enfilade.game.story.GoalTarget;
import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.Rulebook;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryCondition;
import dev.enfilade.game.story.StoryEffect;
import dev.enfilade.game.story.StoryObject;
import dev.enfilade.game.story.StoryRule;
import dev.enfilade.game.story.StoryWindow;
import dev.enfilade.game.story.Thing;
import dev.enfilade.geometry.Box;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.Rule;
import dev.enfilade.plan.Spot;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.Wall;
import dev.enfilade.plan.Window;
import dev.enfilade.plan.parts.LandmarkTraits;
import dev.enfilade.plan.rules.Argument;
import dev.enfilade.plan.rules.Condition;
import dev.enfilade.plan.rules.Effect;
import dev.enfilade.plan.rules.Trigger;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.text.Counting;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a plan's rules into the story's, by finding the verbs, things and places that they name. */
record RuleResolver(Analysis analysis, Story story) {
    /** In metres. The floors on both sides of a window lie within this of it. */
    private static final double BEYOND_A_WALL = 2;

    /** The rulebook, without the rules that have a flaw. */
    Rulebook rulebook() {
        List<StoryRule> rules = new ArrayList<>();
        Map<String, String> flaws = new HashMap<>();
        Map<String, List<String>> topics = new HashMap<>();
        for (Rule rule : analysis.plan().all(Rule.class).toList()) {
            try {
                rules.add(rule(rule));
                offerTopic(rule, topics);
            } catch (FlawException e) {
                flaws.put(rule.id(), String.valueOf(e.getMessage()));
            }
        }
        return new Rulebook(rules, flaws, topics);
    }

    /** A topic that has conditions may be a secret, and is left for the player to think of. */
    private static void offerTopic(Rule rule, Map<String, List<String>> topics) {
        Trigger trigger = rule.trigger();
        if (trigger.kind() == Trigger.Kind.ACTION
                && trigger.verbs().contains(Action.ASK.keyword())
                && trigger.thing() != null
                && !trigger.topics().isEmpty()
                && rule.conditions().isEmpty()) {
            List<String> known = topics.computeIfAbsent(trigger.thing(), person -> new ArrayList<>());
            String topic = trigger.topics().get(0).strip();
            if (!known.contains(topic)) {
                known.add(topic);
            }
        }
    }

    private StoryRule rule(Rule rule) throws FlawException {
        StoryRule.Occasion occasion = occasion(rule.trigger());
        boolean instead = rule.instead() && occasion.kind() != Trigger.Kind.TURNS;
        List<StoryCondition> conditions = new ArrayList<>();
        for (Condition condition : rule.conditions()) {
            conditions.add(condition(condition));
        }
        List<StoryEffect> effects = new EffectResolver(this).effects(rule.effects(), instead);
        boolean describes = occasion.kind() == Trigger.Kind.DESCRIBE;
        if (describes && rule.effects().stream().anyMatch(effect -> effect.kind() != Effect.Kind.SAY)) {
            throw new FlawException("a rule about a description can only say something");
        }
        return new StoryRule(
                rule.id(),
                rule.name().strip(),
                occasion,
                instead,
                rule.once() && !describes,
                List.copyOf(conditions),
                effects);
    }

    private StoryRule.Occasion occasion(Trigger trigger) throws FlawException {
        if (trigger.kind() != Trigger.Kind.ACTION) {
            return new StoryRule.Occasion(
                    trigger.kind(),
                    List.of(),
                    List.of(),
                    List.of(),
                    List.of(),
                    trigger.kind() == Trigger.Kind.TURNS ? null : target(trigger.place(), Argument.PLACE),
                    trigger.turns());
        }
        List<Verb> verbs = new ArrayList<>();
        for (String keyword : new LinkedHashSet<>(trigger.verbs())) {
            verbs.add(story.grammar()
                    .verb(keyword)
                    .filter(Verb::takesRules)
                    .orElseThrow(
                            () -> new FlawException("the game has no verb “" + keyword + "” that a rule can fire on")));
        }
        if (verbs.isEmpty()) {
            throw new FlawException("it has no verb yet");
        }
        if (verbs.contains(Action.GO_THROUGH) && trigger.thing() == null) {
            throw new FlawException("it does not say what the player goes through");
        }
        List<Phrase> phrases = verbs.stream().map(story.grammar()::usual).toList();
        Predicate<Phrase.Slot> takes = slot -> phrases.stream().anyMatch(phrase -> phrase.second() == slot);
        return new StoryRule.Occasion(
                trigger.kind(),
                List.copyOf(verbs),
                phrases.stream().anyMatch(Phrase::takesAThing) ? standingFor(trigger.thing()) : List.of(),
                takes.test(Phrase.Slot.OTHER) ? standingFor(trigger.other()) : List.of(),
                takes.test(Phrase.Slot.PLACE) ? topics(trigger.topics()) : List.of(),
                null,
                1);
    }

    /** Each topic in the singular and in the plural. */
    private List<List<String>> topics(List<String> written) throws FlawException {
        List<List<String>> topics = new ArrayList<>();
        for (String topic : written) {
            List<String> words = Grammar.words(story.grammar().spoken(topic));
            if (words.isEmpty()) {
                throw new FlawException("the topic “" + topic + "” has no word that a player can ask by");
            }
            String last = words.get(words.size() - 1);
            for (String form : new LinkedHashSet<>(List.of(last, WordList.singular(last), Counting.plural(last)))) {
                topics.add(Stream.concat(words.stream().limit(words.size() - 1), Stream.of(form))
                        .toList());
            }
        }
        return List.copyOf(topics);
    }

    /** The ids of the game's objects that stand for an element; none for no element. */
    private List<String> standingFor(@Nullable String id) throws FlawException {
        if (id == null) {
            return List.of();
        }
        List<String> windows = analysis
                .plan()
                .find(PlacedElement.class, id)
                .filter(element -> element instanceof Window || element instanceof Wall)
                .stream()
                .flatMap(element ->
                        analysis
                                .floorsNear(
                                        element.level(),
                                        Box.of(element.points()).grown(BEYOND_A_WALL))
                                .stream())
                .flatMap(floor -> floor.layout().areas().stream())
                .flatMap(area -> story.place(area.id()).windows().stream())
                .filter(window -> window.elements().contains(id))
                .map(StoryWindow::id)
                .sorted()
                .toList();
        return windows.isEmpty()
                ? Stream.concat(parts(object(id)).stream(), disguises(id).stream())
                        .map(StoryObject::id)
                        .toList()
                : windows;
    }

    /** Each flight of some stairs, or else just the object. */
    List<StoryObject> parts(StoryObject object) {
        Stream<StoryObject> higher = analysis.plan().find(Stairs.class, object.id()).stream()
                .flatMap(stairs -> story.levels().stream())
                .flatMap(level -> story.object(object.id() + Element.RESERVED + level.number()).stream());
        return Stream.concat(Stream.of(object), higher).toList();
    }

    List<Thing> disguises(String door) {
        return Stream.ofNullable(story.doors().get(door))
                .flatMap(found -> found.disguises().stream())
                .filter(story.things()::containsKey)
                .map(story::thing)
                .toList();
    }

    private StoryCondition condition(Condition condition) throws FlawException {
        String subject = "";
        GoalTarget place = null;
        for (Argument argument : condition.kind().arguments()) {
            if (argument.isPlace()) {
                place = target(condition.place(), argument);
                // Scenery is in all of its room at once.
                boolean scenery = story.object(subject).orElse(null) instanceof Thing thing && thing.scenery();
                if (scenery
                        && place.extent() != GoalTarget.Extent.HOLDER
                        && !place(condition.place()).isOutside()) {
                    place = GoalTarget.roomOf(place(condition.place()));
                }
            } else {
                subject = argument.isObject()
                        ? object(condition.thing(), argument).id()
                        : flag(condition.flag());
            }
        }
        return new StoryCondition(condition.kind(), condition.negated(), subject, place);
    }

    /** Capitals and spaces do not make another flag. */
    static String flag(String written) throws FlawException {
        if (written.isBlank()) {
            throw new FlawException("one of its flags has no name yet");
        }
        return written.strip().replaceAll("\\s+", " ").toLowerCase(Locale.ROOT);
    }

    StoryObject object(@Nullable String id) throws FlawException {
        if (id == null) {
            throw new FlawException("one of its things has not been chosen yet");
        }
        return story.object(id)
                .orElseThrow(() -> new FlawException(analysis.plan()
                        .find(id)
                        .map(element ->
                                "it names “" + element.label() + "”, which is not a thing of its own in the game")
                        .orElse("it names something that has been deleted")));
    }

    StoryObject object(@Nullable String id, Argument argument) throws FlawException {
        StoryObject object = object(id);
        if (!object.canBe(argument)) {
            throw new FlawException(name(object) + " "
                    + switch (argument) {
                        case PORTABLE -> "cannot be carried";
                        case WEARABLE -> "cannot be worn";
                        case OPENABLE ->
                            object.isStairs() ? "cannot be locked or unlocked" : "cannot be opened or shut";
                        case SWITCH -> "cannot be switched on or off";
                        case SECRET -> object.noun().is() + " not secret";
                        default -> "cannot be moved";
                    });
        }
        return object;
    }

    String name(StoryObject object) {
        return new QuestResolver(analysis, story).name(object);
    }

    GoalTarget target(@Nullable Spot spot, Argument argument) throws FlawException {
        Thing holder = argument == Argument.PLACE_OR_HOLDER && spot instanceof Spot.In in
                ? story.things().get(in.id())
                : null;
        if (holder != null && holder.holds() != LandmarkTraits.Holds.NOTHING) {
            return new GoalTarget(
                    holder.id(), GoalTarget.Extent.HOLDER, holder.noun().definite());
        }
        if (holder != null && analysis.areaAt(new Spot.In(holder.id())).isEmpty()) {
            throw new FlawException("nothing can be put in or on " + name(holder));
        }
        place(spot);
        return new QuestResolver(analysis, story).target(spot, "one of its places");
    }

    Place place(@Nullable Spot spot) throws FlawException {
        if (spot == null) {
            throw new FlawException("one of its places has not been chosen yet");
        }
        if (spot instanceof Spot.In in && analysis.plan().find(in.id()).isEmpty()) {
            throw new FlawException("it names a place that has been deleted");
        }
        return new QuestResolver(analysis, story).place(spot, "one of its places");
    }
}
