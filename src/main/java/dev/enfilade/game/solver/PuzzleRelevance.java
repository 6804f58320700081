package dev.enfilade.game.solver;

import dev.enfilade.game.language.Action;
import dev.enfilade.game.language.Phrase;
import dev.enfilade.game.language.Verb;
import dev.enfilade.game.language.VerbRow;
import dev.enfilade.game.story.GoalTarget;
import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryCondition;
import dev.enfilade.game.story.StoryDoor;
import dev.enfilade.game.story.StoryEffect;
import dev.enfilade.game.story.StoryGoal;
import dev.enfilade.game.story.StoryObject;
import dev.enfilade.game.story.StoryQuest;
import dev.enfilade.game.story.StoryRule;
import dev.enfilade.game.story.Thing;
import dev.enfilade.plan.parts.LandmarkTraits;
import dev.enfilade.plan.quest.Goal;
import dev.enfilade.plan.rules.Condition;
import dev.enfilade.plan.rules.Effect;
import dev.enfilade.plan.rules.Trigger;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Which rules, things and doors can bear on whether a quest is won. What is left out cannot: a search that ignores it
 * misses no win, and finds none longer.
 */
final class PuzzleRelevance {
    private static final Set<Verb> HANDLING =
            Set.of(Action.TAKE, Action.DROP, Action.PUT_IN, Action.PUT_ON, Action.WEAR, Action.REMOVE);
    private static final Set<Verb> WORKING = Set.of(
            Action.OPEN, Action.CLOSE, Action.UNLOCK_WITH, Action.LOCK_WITH, Action.SWITCH_ON, Action.SWITCH_OFF);
    private static final Set<Verb> EXPLORING = Set.of(Action.SEARCH, Action.SEARCH_HERE, Action.GO_THROUGH);

    private final Story story;
    private final StoryQuest quest;
    private final List<StoryRule> rules;
    private final Set<String> ruleIds = new HashSet<>();
    private final Set<String> named = new HashSet<>();
    private final Set<String> involved = new HashSet<>();
    private final Set<String> shed = new HashSet<>();
    private final Set<String> read = new HashSet<>();
    private final boolean dark;
    private boolean namesAll;
    private boolean involvesAll;
    private boolean shedsAll;

    PuzzleRelevance(Story story, StoryQuest quest) {
        this.story = story;
        this.quest = quest;
        this.dark = story.rules().can(Effect.Kind.DARKEN)
                || story.places().values().stream().anyMatch(Place::dark);
        quest.conditions().goals().forEach(goal -> note(goal, false));
        quest.conditions().failures().forEach(failure -> note(failure, true));
        this.rules = weightyRules();
        rules.forEach(rule -> ruleIds.add(rule.id()));
        rules.forEach(this::note);
        involveThings();
    }

    /** Whether a rule does more than speak and score. */
    static boolean changesThings(StoryRule rule) {
        return rule.effects().stream()
                .anyMatch(effect -> effect.kind() != Effect.Kind.SAY && effect.kind() != Effect.Kind.SCORE);
    }

    /** Those that change things or stop the player from doing so, and those that could fire in place of any of these. */
    private List<StoryRule> weightyRules() {
        List<StoryRule> all = story.rules().all();
        List<StoryRule> acting = all.stream()
                .filter(rule -> changesThings(rule) || hinders(rule))
                .toList();
        // Any rule that fires on the way through a door silences one that would follow climbing through it.
        boolean touchy = acting.stream()
                .flatMap(rule -> rule.occasion().verbs().stream())
                .anyMatch(verb -> verb instanceof VerbRow && comesTo(verb).contains(Action.GO_THROUGH));
        return all.stream()
                .filter(rule -> touchy
                        || changesThings(rule)
                        || hinders(rule)
                        || acting.stream().anyMatch(other -> compete(rule, other)))
                .toList();
    }

    private boolean hinders(StoryRule rule) {
        StoryRule.Occasion occasion = rule.occasion();
        boolean readingCounts = occasion.things().isEmpty()
                ? !read.isEmpty()
                : occasion.things().stream().anyMatch(read::contains);
        return rule.instead()
                && switch (occasion.kind()) {
                    case ENTER, LEAVE -> true;
                    case DESCRIBE, TURNS -> false;
                    case ACTION ->
                        occasion.verbs().stream()
                                .anyMatch(verb -> HANDLING.contains(verb)
                                        || WORKING.contains(verb)
                                        || EXPLORING.contains(verb)
                                        || (readingCounts && (verb == Action.EXAMINE || verb == Action.READ)));
                };
    }

    private boolean compete(StoryRule one, StoryRule other) {
        List<String> things = one.occasion().things();
        List<String> others = other.occasion().things();
        boolean sameThing =
                things.isEmpty() || others.isEmpty() || things.stream().anyMatch(others::contains);
        boolean objectless = one.occasion().verbs().stream()
                .anyMatch(verb -> !story.grammar().usual(verb).takesAThing());
        return (sameThing || objectless) && verbsOf(one).anyMatch(verbsOf(other).toList()::contains);
    }

    private Stream<Verb> verbsOf(StoryRule rule) {
        return rule.occasion().verbs().stream().flatMap(verb -> comesTo(verb).stream());
    }

    /** A verb, and those that may be done in its place. */
    private List<Verb> comesTo(Verb verb) {
        if (verb == Action.FLICK) {
            return List.of(Action.SWITCH_ON, Action.SWITCH_OFF);
        }
        return verb instanceof VerbRow row && !row.becomes().isEmpty()
                ? Stream.concat(
                                Stream.of(verb),
                                comesTo(story.grammar().verb(row.becomes()).orElseThrow()).stream())
                        .toList()
                : List.of(verb);
    }

    private void note(StoryGoal goal, boolean failure) {
        String thing = goal.thing();
        if (thing != null) {
            named.add(thing);
            if (goal.verb() == Goal.Verb.READ) {
                read.add(thing);
            } else if (goal.verb() == Goal.Verb.PUT || (failure && goal.verb() == Goal.Verb.TAKE)) {
                shed.add(thing);
            }
        }
        Stream.ofNullable(goal.target()).forEach(this::note);
    }

    private void note(GoalTarget target) {
        if (target.extent() == GoalTarget.Extent.HOLDER) {
            named.add(target.requireId());
        }
    }

    private void note(StoryRule rule) {
        StoryRule.Occasion occasion = rule.occasion();
        named.addAll(occasion.things());
        named.addAll(occasion.others());
        boolean onAnything = occasion.verbs().stream()
                .map(story.grammar()::usual)
                .anyMatch(phrase -> (phrase.takesAThing() && occasion.things().isEmpty())
                        || (phrase.second() == Phrase.Slot.OTHER
                                && occasion.others().isEmpty()));
        namesAll |= onAnything && verbsOf(rule).anyMatch(WORKING::contains);
        involvesAll |= onAnything && !isOnlyABar(rule);
        if (!isOnlyABar(rule) && verbsOf(rule).anyMatch(HANDLING::contains)) {
            shed.addAll(occasion.things());
            shedsAll |= occasion.things().isEmpty();
        }
        boolean welcome = isWelcome(rule);
        for (StoryCondition condition : rule.conditions()) {
            named.add(condition.subject());
            Stream.ofNullable(condition.place()).forEach(this::note);
            boolean onHolding = condition.kind() == Condition.Kind.HELD || condition.kind() == Condition.Kind.WORN;
            if (condition.kind() == Condition.Kind.PLACED
                    || (onHolding && condition.negated() != isOnlyABar(rule))
                    || (onHolding && !welcome && !isOnlyABar(rule))) {
                shed.add(condition.subject());
            }
        }
        for (StoryEffect effect : rule.effects()) {
            named.add(effect.subject());
            named.add(effect.destination());
        }
    }

    /** Whether the player never gains by keeping a rule from firing: it wins, or fires only when asked for and has no rival. */
    private boolean isWelcome(StoryRule rule) {
        boolean askedFor = rule.occasion().kind() == Trigger.Kind.ACTION
                && verbsOf(rule).allMatch(verb -> verb instanceof VerbRow || verb == Action.ASK || verb == Action.TALK);
        return rule.has(Effect.Kind.WIN)
                || (askedFor
                        && rules.stream()
                                .noneMatch(
                                        other -> !other.equals(rule) && changesThings(other) && compete(rule, other)));
    }

    /** Whether the player never gains by a rule's firing: it only ever says no, or loses. */
    private static boolean isOnlyABar(StoryRule rule) {
        return rule.has(Effect.Kind.LOSE) || (rule.instead() && !rule.once() && !changesThings(rule));
    }

    private void involveThings() {
        boolean stows = shedsAll || !shed.isEmpty();
        for (Thing thing : story.things().values()) {
            if (named.contains(thing.id())
                    || (dark && thing.shines())
                    || (stows && thing.holds() != LandmarkTraits.Holds.NOTHING)) {
                involve(thing);
            }
        }
        story.doors().values().forEach(door -> story.object(door.key()).ifPresent(this::involve));
        story.places().values().stream()
                .flatMap(place -> place.exits().stream())
                .flatMap(exit -> Stream.ofNullable(exit.crossing()))
                .flatMap(crossing -> Stream.ofNullable(crossing.condition()))
                .forEach(condition -> story.object(condition.thing()).ifPresent(this::involve));
    }

    private void involve(StoryObject object) {
        if (involved.add(object.id()) && object instanceof Thing thing) {
            story.object(thing.key()).ifPresent(this::involve);
            Stream.ofNullable(story.firstHolderOf(thing)).forEach(this::involve);
        }
    }

    /** The rules that matter, in the plan's order. */
    List<StoryRule> rules() {
        return rules;
    }

    boolean matters(String rule) {
        return ruleIds.contains(rule);
    }

    boolean hasDarkness() {
        return dark;
    }

    /** Whether a rule or a goal minds how an object stands, so that shutting it or switching it off may help. */
    boolean isNamed(String object) {
        return namesAll || named.contains(object);
    }

    /** Whether it matters that a door is open, and not only that it is unlocked. */
    boolean minds(StoryDoor door) {
        return isNamed(door.id()) || quest.conditions().fire() != null;
    }

    boolean isInvolved(String thing) {
        return involvesAll || involved.contains(thing);
    }

    /** Whether it can help to be without a thing, or to have it somewhere. Hands never fill, so any other is best kept. */
    boolean isWorthShedding(String thing) {
        return shedsAll || shed.contains(thing);
    }

    boolean isWorthReading(String thing) {
        return read.contains(thing);
    }

    /** Whether the game is one of keys and goals alone, with no rule that matters, no darkness and no secret. */
    boolean isPlain() {
        return rules.isEmpty()
                && !dark
                && story.doors().values().stream().noneMatch(StoryDoor::secret)
                && story.things().values().stream().noneMatch(Thing::secret);
    }
}
