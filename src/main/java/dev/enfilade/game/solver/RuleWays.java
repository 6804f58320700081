package dev.enfilade.game.solver;

import static java.util.Objects.requireNonNull;

import dev.enfilade.game.engine.Deed;
import dev.enfilade.game.language.Action;
import dev.enfilade.game.language.Phrase;
import dev.enfilade.game.language.Verb;
import dev.enfilade.game.language.VerbRow;
import dev.enfilade.game.story.GoalTarget;
import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryCondition;
import dev.enfilade.game.story.StoryDoor;
import dev.enfilade.game.story.StoryObject;
import dev.enfilade.game.story.StoryRule;
import dev.enfilade.game.story.Thing;
import dev.enfilade.plan.parts.CrossingCondition;
import dev.enfilade.plan.rules.Argument;
import dev.enfilade.plan.rules.Condition;
import dev.enfilade.plan.rules.Effect;
import dev.enfilade.plan.rules.Trigger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What must have been so for a rule to fire, and for a deed or a step to have its usual result in spite of the rules. */
record RuleWays(Story story, StoryIndex index, PuzzleRelevance relevance) {
    /** A deed, in which an object or a topic that is absent stands for some unknown one. */
    private record Attempt(
            Verb verb,
            @Nullable StoryObject object,
            @Nullable StoryObject with,
            @Nullable List<String> topic) {}

    /** The usual result of a deed, once its object is at hand and no rule takes its place. */
    Way usual(Action action, @Nullable StoryObject object, @Nullable StoryObject with, List<Fact> more) {
        Attempt attempt = new Attempt(action, object, with, null);
        List<Fact> needs = toTry(attempt);
        // What is in hand is near, and it is the holding that an explanation should speak of.
        needs.removeIf(
                need -> need.kind() == Fact.Kind.NEAR && more.contains(Fact.so(Condition.Kind.HELD, need.subject())));
        needs.addAll(more);
        List<StoryRule> rules = story.rules().on(action).stream()
                .filter(rule -> covers(rule, attempt))
                .toList();
        needs.addAll(quiet(rules.stream().filter(StoryRule::instead)));
        // The player need not name a key that is in hand.
        Deed deed = switch (action) {
            case UNLOCK_WITH -> new Deed(Action.UNLOCK, object, null);
            case LOCK_WITH -> new Deed(Action.LOCK, object, null);
            default -> new Deed(action, object, with);
        };
        return new Way(needs, deed, quiet(rules.stream().filter(RuleWays::isFatal)));
    }

    private static boolean isFatal(StoryRule rule) {
        return !rule.instead() && rule.has(Effect.Kind.LOSE);
    }

    private static List<Fact> quiet(Stream<StoryRule> rules) {
        return rules.map(rule -> Fact.of(Fact.Kind.QUIET, rule.id())).toList();
    }

    private List<Fact> toTry(Attempt attempt) {
        Verb verb = attempt.verb;
        StoryObject object = attempt.object;
        List<Fact> needs = new ArrayList<>();
        if (object != null && verb instanceof VerbRow row && row.needsHolding()) {
            needs.add(Fact.so(Condition.Kind.HELD, object.id()));
        } else if (object instanceof StoryDoor && (verb == Action.OPEN || verb == Action.UNLOCK_WITH)) {
            // These are done on the way through, even in the dark.
            needs.add(Fact.of(Fact.Kind.BESIDE, object.id()));
        } else if (object != null) {
            boolean afar = object instanceof Thing && Choices.worksFromAfar(verb, object);
            needs.add(Fact.of(afar ? Fact.Kind.SEEN : Fact.Kind.NEAR, object.id()));
        }
        if (attempt.with != null) {
            needs.add(Fact.of(Fact.Kind.NEAR, attempt.with.id()));
        }
        if (relevance.hasDarkness()
                && List.<Verb>of(Action.EXAMINE, Action.READ, Action.SEARCH, Action.SEARCH_HERE)
                        .contains(verb)) {
            needs.add(Fact.SEEING);
        }
        return needs;
    }

    /** Whether a rule on the verb takes every deed that an attempt may stand for. */
    private boolean covers(StoryRule rule, Attempt attempt) {
        StoryRule.Occasion occasion = rule.occasion();
        Phrase phrase = story.grammar().usual(attempt.verb);
        List<String> topic = attempt.topic;
        return (!phrase.takesAThing() || takes(occasion.things(), attempt.object))
                && (phrase.second() != Phrase.Slot.OTHER || takes(occasion.others(), attempt.with))
                && (phrase.second() != Phrase.Slot.PLACE
                        || occasion.topics().isEmpty()
                        || (topic != null && occasion.topics().stream().anyMatch(topic::containsAll)));
    }

    private static boolean takes(List<String> ids, @Nullable StoryObject object) {
        return ids.isEmpty() || (object != null && ids.contains(object.id()));
    }

    /** Passing an exit; empty if nobody can. */
    Optional<Way> passing(StoryIndex.Passage passage) {
        List<Fact> needs = toTry(passage);
        StoryDoor door = doorOf(passage);
        if (door != null && !door.admitsFrom(passage.from().id())) {
            return Optional.empty();
        }
        if (door != null && door.canOpen() && relevance.isNamed(door.id())) {
            needs.add(Fact.so(Condition.Kind.OPEN, door.id()));
        } else if (door != null && door.isLocked()) {
            needs.add(Fact.not(Condition.Kind.LOCKED, door.id()));
        }
        Place.Crossing crossing = passage.exit().crossing();
        CrossingCondition condition = crossing == null ? null : crossing.condition();
        if (condition != null) {
            if (story.needed(condition).isEmpty()) {
                return Optional.empty();
            }
            needs.add(Fact.so(condition.worn() ? Condition.Kind.WORN : Condition.Kind.HELD, condition.thing()));
        }
        needs.addAll(quiet(bars(passage)));
        return Optional.of(new Way(
                needs, null, quiet(relevance.rules().stream().filter(rule -> isFatal(rule) && isOn(rule, passage)))));
    }

    private List<Fact> toTry(StoryIndex.Passage passage) {
        List<Fact> needs =
                new ArrayList<>(List.of(Fact.of(Fact.Kind.AT, passage.from().id())));
        StoryDoor door = doorOf(passage);
        if (door != null && door.secret()) {
            needs.add(Fact.so(Condition.Kind.REVEALED, door.id()));
        }
        return needs;
    }

    private @Nullable StoryDoor doorOf(StoryIndex.Passage passage) {
        String id = passage.exit().door();
        return id == null ? null : story.door(id);
    }

    private Stream<StoryRule> bars(StoryIndex.Passage passage) {
        return story.rules().insteadOfMoving().stream().filter(rule -> isOn(rule, passage));
    }

    private boolean isOn(StoryRule rule, StoryIndex.Passage passage) {
        StoryRule.Occasion occasion = rule.occasion();
        String door = passage.exit().door();
        return occasion.isCrossed(passage.from(), story.place(passage.exit().to()))
                || (door != null
                        && occasion.verbs().contains(Action.GO_THROUGH)
                        && occasion.things().contains(door));
    }

    List<Way> quiet(StoryRule rule) {
        return Stream.concat(
                        rule.conditions().stream().map(condition -> Way.of(Fact.so(condition.not()))),
                        rule.once() ? Stream.of(Way.of(Fact.of(Fact.Kind.FIRED, rule.id()))) : Stream.empty())
                .toList();
    }

    /** Whether two of a rule's conditions cannot be so together. */
    boolean contradictsItself(StoryRule rule) {
        return rule.conditions().stream()
                .anyMatch(one -> rule.conditions().stream().anyMatch(other -> excludes(one, other)));
    }

    private boolean excludes(StoryCondition one, StoryCondition other) {
        if (one.negated() || !one.subject().equals(other.subject())) {
            return false;
        }
        if (other.negated()) {
            return other.equals(one.not())
                    || (one.kind() == Condition.Kind.WORN && other.kind() == Condition.Kind.HELD);
        }
        GoalTarget here = one.place();
        GoalTarget there = other.place();
        return switch (one.kind()) {
            case OPEN -> other.kind() == Condition.Kind.LOCKED;
            case HELD, WORN -> other.kind() == Condition.Kind.PLACED;
            case PLACED, PLAYER_IN ->
                other.kind() == one.kind()
                        && here != null
                        && there != null
                        && !here.equals(there)
                        && index.places().stream().noneMatch(place -> here.includes(place) && there.includes(place));
            default -> false;
        };
    }

    /** Whether a rival that has its turn first would always fire when a rule could. */
    static boolean shadows(StoryRule rival, StoryRule rule) {
        // An action can change things between the rule that might replace it and the rule that follows it.
        return !rival.once()
                && (rival.instead() == rule.instead()
                        ? rule.conditions().containsAll(rival.conditions())
                        : rival.conditions().isEmpty());
    }

    List<Way> firing(StoryRule rule) {
        if (contradictsItself(rule)) {
            return List.of();
        }
        List<Fact> needs =
                new ArrayList<>(rule.conditions().stream().map(Fact::so).toList());
        if (rule.once()) {
            needs.add(Fact.of(Fact.Kind.UNFIRED, rule.id()));
        }
        return occasions(rule).stream()
                .filter(way -> shadowOn(way, rule).isEmpty())
                .map(way -> way.needing(needs))
                .toList();
    }

    /** The rival that always fires in place of a rule, on one of its occasions. */
    Optional<StoryRule> shadowOn(Way occasion, StoryRule rule) {
        return occasion.needs().stream()
                .filter(need -> need.kind() == Fact.Kind.QUIET)
                .map(need -> index.rule(need.subject()))
                .filter(rival -> shadows(rival, rule))
                .findFirst();
    }

    /** The ways in which a rule's turn can come, whatever its conditions. */
    List<Way> occasions(StoryRule rule) {
        StoryRule.Occasion occasion = rule.occasion();
        List<Way> ways = new ArrayList<>();
        switch (occasion.kind()) {
            case TURNS -> ways.add(Way.of());
            case DESCRIBE ->
                ways.add(Way.of(Fact.playerIn(requireNonNull(occasion.place())))
                        .needing(quiet(
                                before(rule, rule.instead() ? story.rules().insteadOfDescribing() : List.of())
                                        .filter(rival -> requireNonNull(occasion.place())
                                                .equals(rival.occasion().place())))));
            case ENTER, LEAVE -> addCrossings(rule, ways);
            case ACTION -> {
                attempts(occasion).forEach(attempt -> onDeed(rule, attempt).ifPresent(ways::add));
                if (occasion.verbs().contains(Action.GO_THROUGH)) {
                    addCrossings(rule, ways);
                }
            }
        }
        return ways;
    }

    private static Stream<StoryRule> before(StoryRule rule, List<StoryRule> rivals) {
        return rivals.stream()
                .takeWhile(rival -> !rival.id().equals(rule.id()))
                .filter(rival -> rival.instead() == rule.instead());
    }

    private void addCrossings(StoryRule rule, List<Way> ways) {
        for (Place place : index.places()) {
            for (Place.Exit exit : place.exits()) {
                StoryIndex.Passage passage = new StoryIndex.Passage(place, exit);
                Predicate<StoryRule> applies = other -> isOn(other, passage);
                if (applies.test(rule) && rule.instead()) {
                    ways.add(Way.of(toTry(passage))
                            .needing(quiet(before(rule, story.rules().insteadOfMoving())
                                    .filter(applies))));
                } else if (applies.test(rule)) {
                    List<StoryRule> rivals = rule.occasion().kind() == Trigger.Kind.ACTION
                            ? story.rules().on(Action.GO_THROUGH)
                            : List.of();
                    passing(passage)
                            .ifPresent(way -> ways.add(
                                    way.needing(quiet(before(rule, rivals).filter(applies)))));
                }
            }
        }
        if (rule.occasion().kind() == Trigger.Kind.ENTER && !rule.instead()) {
            index.causes("", Effect.Kind.MOVE_PLAYER).stream()
                    .filter(cause -> requireNonNull(rule.occasion().place())
                            .includes(story.place(cause.effect().destination())))
                    .forEach(cause -> ways.add(
                            Way.of(Fact.of(Fact.Kind.FIRES, cause.rule().id()))));
        }
    }

    private List<Attempt> attempts(StoryRule.Occasion occasion) {
        List<Attempt> attempts = new ArrayList<>();
        for (Verb verb : occasion.verbs()) {
            Phrase phrase = story.grammar().usual(verb);
            for (StoryObject object : objects(phrase.takesAThing() ? occasion.things() : List.of())) {
                for (StoryObject with : objects(phrase.second() == Phrase.Slot.OTHER ? occasion.others() : List.of())) {
                    if (phrase.second() == Phrase.Slot.PLACE
                            && !occasion.topics().isEmpty()) {
                        occasion.topics().forEach(topic -> attempts.add(new Attempt(verb, object, with, topic)));
                    } else if (verb != Action.GO_THROUGH || !(object instanceof StoryDoor)) {
                        attempts.add(new Attempt(verb, object, with, null));
                    }
                }
            }
        }
        return attempts;
    }

    private List<@Nullable StoryObject> objects(List<String> ids) {
        List<@Nullable StoryObject> objects = new ArrayList<>();
        ids.forEach(id -> objects.add(index.object(id)));
        if (ids.isEmpty()) {
            objects.add(null);
        }
        return objects;
    }

    private Optional<Way> onDeed(StoryRule rule, Attempt attempt) {
        List<StoryRule> rivals = story.rules().on(attempt.verb).stream()
                .filter(rival -> covers(rival, attempt))
                .toList();
        Way tried = new Way(toTry(attempt), null, toBringTogether(rule, attempt));
        StoryObject object = attempt.object;
        if (object != null
                && attempt.verb instanceof VerbRow row
                && row.needsHolding()
                && !object.canBe(Argument.PORTABLE)) {
            return Optional.empty();
        }
        if (rule.instead()) {
            return Optional.of(tried.needing(quiet(before(rule, rivals))));
        }
        return (object == null
                        ? Optional.of(List.<Fact>of())
                        : new UsualResults(story, index).toSucceed(attempt.verb, object, attempt.with))
                .map(needs -> tried.needing(needs)
                        .needing(quiet(
                                Stream.concat(rivals.stream().filter(StoryRule::instead), before(rule, rivals)))));
    }

    /** Two things that can each be reached may never be in one place, nor a thing where a rule wants the player, unless one is carried. */
    private static List<Fact> toBringTogether(StoryRule rule, Attempt attempt) {
        boolean local = rule.conditions().stream().anyMatch(condition -> condition.kind() == Condition.Kind.PLAYER_IN);
        return attempt.with == null && !local
                ? List.of()
                : Stream.of(attempt.object, attempt.with)
                        .filter(object -> object != null && object.canBe(Argument.PORTABLE))
                        .limit(1)
                        .map(object -> Fact.so(
                                Condition.Kind.HELD, requireNonNull(object).id()))
                        .toList();
    }
}
