package dev.enfilade.game.solver;

import dev.enfilade.game.engine.Deed;
import dev.enfilade.game.engine.WorldState;
import dev.enfilade.game.language.Action;
import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryDoor;
import dev.enfilade.game.story.StoryObject;
import dev.enfilade.game.story.StoryRule;
import dev.enfilade.plan.rules.Condition;
import dev.enfilade.plan.rules.Effect;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Something that a walkthrough does, other than walking about.
 *
 * @param step where the walkthrough does it
 * @param place where it is done; absent for anywhere
 * @param rules those that it fires, of the ones that matter; only one if that is a timer, which is then waited for
 * @param gains what it makes so
 */
public record PuzzleTask(Step step, @Nullable String place, List<StoryRule> rules, List<Fact> gains) {
    /** The tasks that lead up to a step, in order. */
    static List<PuzzleTask> before(Step last, Puzzle puzzle) {
        List<PuzzleTask> tasks = new ArrayList<>();
        last.path().forEach(step -> add(step, puzzle, tasks));
        return tasks;
    }

    private static void add(Step step, Puzzle puzzle, List<PuzzleTask> tasks) {
        List<StoryRule> fired = puzzle.firedIn(step);
        List<Fact> changes = changes(step, puzzle);
        List<PuzzleTask> waits = new ArrayList<>();
        for (StoryRule timer : fired.stream().filter(Puzzle::isTimer).toList()) {
            List<Fact> gains = new ArrayList<>(changes.stream()
                    .filter(change -> actsOn(timer, change, puzzle.story()))
                    .toList());
            changes.removeAll(gains);
            gains.addAll(traces(List.of(timer), step));
            boolean local =
                    timer.conditions().stream().anyMatch(condition -> condition.kind() == Condition.Kind.PLAYER_IN);
            String place = step.exit(puzzle.story())
                    .map(Place.Exit::to)
                    .orElse(step.before().place());
            if (step.move().isIdle()) {
                List<Fact> goals = changes.stream()
                        .filter(change -> change.kind() == Fact.Kind.MET)
                        .toList();
                changes.removeAll(goals);
                gains.addAll(goals);
            }
            waits.add(new PuzzleTask(step, local ? place : null, List.of(timer), gains));
        }
        List<StoryRule> own =
                fired.stream().filter(rule -> !Puzzle.isTimer(rule)).toList();
        changes.addAll(traces(own, step));
        Stream.concat(Stream.of(new PuzzleTask(step, step.before().place(), own, changes)), waits.stream())
                .filter(task -> !task.gains.isEmpty())
                .forEach(tasks::add);
    }

    private static boolean actsOn(StoryRule rule, Fact change, Story story) {
        String subject = change.kind() == Fact.Kind.BRIGHT
                ? story.place(change.subject()).visitKey()
                : change.subject();
        return change.kind() != Fact.Kind.MET
                && rule.effects().stream().anyMatch(effect -> effect.subject().equals(subject));
    }

    /** What shows that some rules fired in a step, apart from their effects on the world. */
    private static List<Fact> traces(List<StoryRule> rules, Step step) {
        List<Fact> traces = new ArrayList<>();
        for (StoryRule rule : rules) {
            if (!step.before().world().fired().contains(rule.id())) {
                traces.add(Fact.of(Fact.Kind.FIRED, rule.id()));
            }
            if (rule.has(Effect.Kind.MOVE_PLAYER)) {
                traces.add(Fact.of(Fact.Kind.AT, step.place()));
            }
        }
        return traces;
    }

    /** What is so after a step and was not before it, with what the player would think of as its point first. */
    private static List<Fact> changes(Step step, Puzzle puzzle) {
        Story story = puzzle.story();
        WorldState was = step.before().world();
        WorldState is = step.world();
        List<Fact> facts = new ArrayList<>();
        either(was.worn(), is.worn()).forEach(id -> facts.add(Fact.so(Condition.Kind.WORN, id)));
        either(was.carried(), is.carried()).forEach(id -> facts.add(Fact.so(Condition.Kind.HELD, id)));
        either(was.found(), is.found()).stream()
                .filter(id -> !WorldState.NOWHERE.equals(is.placed().get(id)))
                .filter(id ->
                        story.doors().containsKey(id) || puzzle.relevance().isInvolved(id))
                .forEach(id -> facts.add(Fact.so(Condition.Kind.REVEALED, id)));
        for (String id : either(was.opened().keySet(), is.opened().keySet())) {
            StoryDoor door = story.doors().get(id);
            facts.add(Fact.not(Condition.Kind.LOCKED, id));
            facts.add(Fact.so(Condition.Kind.LOCKED, id));
            if (door == null
                    || (puzzle.relevance().minds(door)
                            && (step.move().deed() != null || puzzle.relevance().isNamed(id)))) {
                facts.add(Fact.so(Condition.Kind.OPEN, id));
                facts.add(Fact.not(Condition.Kind.OPEN, id));
            }
        }
        either(was.switched().keySet(), is.switched().keySet())
                .forEach(id -> facts.addAll(both(Condition.Kind.ON, id)));
        either(was.flags(), is.flags()).forEach(flag -> facts.addAll(both(Condition.Kind.FLAG, flag)));
        for (String id :
                either(either(was.carried(), was.placed().keySet()), is.placed().keySet())) {
            String holder = is.holderOf(story.thing(id), story);
            if (holder != null && !Objects.equals(holder, was.holderOf(story.thing(id), story))) {
                facts.add(Fact.of(Fact.Kind.LIES, id, holder));
            }
        }
        either(was.worn(), is.worn()).forEach(id -> facts.add(Fact.not(Condition.Kind.WORN, id)));
        either(was.found(), is.found()).forEach(id -> facts.add(Fact.not(Condition.Kind.REVEALED, id)));
        either(was.read(), is.read()).stream()
                .filter(puzzle.relevance()::isWorthReading)
                .forEach(id -> facts.add(Fact.of(Fact.Kind.READ, id)));
        if (!was.lighted().equals(is.lighted())) {
            puzzle.index().places().stream()
                    .filter(place -> is.lighted().containsKey(place.visitKey()))
                    .forEach(place -> facts.add(Fact.of(Fact.Kind.BRIGHT, place.id())));
        }
        IntStream.range(0, puzzle.quest().conditions().goals().size()).forEach(goal -> facts.add(Fact.met(goal)));
        facts.removeIf(fact -> !puzzle.holds(fact, step) || puzzle.holds(fact, step.before()));
        return facts;
    }

    private static List<Fact> both(Condition.Kind kind, String id) {
        return List.of(Fact.so(kind, id), Fact.not(kind, id));
    }

    private static Set<String> either(Set<String> some, Set<String> others) {
        Set<String> all = new TreeSet<>(some);
        all.addAll(others);
        return all;
    }

    public Move move() {
        return step.move();
    }

    public boolean isWaiting() {
        return !rules.isEmpty() && Puzzle.isTimer(rules.get(0));
    }

    boolean isDoneAt(Step other, Puzzle puzzle) {
        return gains.stream().allMatch(gain -> puzzle.holds(gain, other));
    }

    /** Whether it could as well be done anywhere, being about time or about what is in hand. */
    public boolean needsNoPlace() {
        Deed deed = move().deed();
        if (deed == null || place == null || isWaiting()) {
            return place == null;
        }
        boolean local = (rules.isEmpty() && gains.stream().anyMatch(gain -> gain.kind() == Fact.Kind.LIES))
                || rules.stream()
                        .flatMap(rule -> rule.conditions().stream())
                        .anyMatch(condition -> condition.kind() == Condition.Kind.PLAYER_IN);
        return !local
                && deed.verb() != Action.SEARCH_HERE
                && Stream.of(deed.object(), deed.with()).allMatch(object -> object == null || isInHand(object));
    }

    public boolean isInHand(@Nullable StoryObject object) {
        return object != null && step.before().world().carries(object);
    }

    PuzzleTask anywhere() {
        return new PuzzleTask(step, null, rules, gains);
    }
}
