package dev.enfilade.game.hints;

import dev.enfilade.game.solver.Dependencies;
import dev.enfilade.game.solver.Fact;
import dev.enfilade.game.solver.Puzzle;
import dev.enfilade.game.solver.PuzzleTask;
import dev.enfilade.game.solver.Solution;
import dev.enfilade.game.solver.Solver;
import dev.enfilade.game.solver.Step;
import dev.enfilade.game.story.GoalTarget;
import dev.enfilade.game.story.Hint;
import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryCondition;
import dev.enfilade.game.story.StoryQuest;
import dev.enfilade.game.story.StoryRule;
import dev.enfilade.incremental.Lazy;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.rules.Condition;
import dev.enfilade.plan.rules.Effect;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Makes a game's hints from its puzzle chart, one for each step. A step counts as done if what it brings about is so, or
 * if a step that depends on it is done, so the hints follow a player who goes in another order or has used a thing up.
 */
public final class Hints {
    private final Puzzle puzzle;
    private final Dependencies chart;

    private Hints(Puzzle puzzle, List<String> walkthrough) {
        this.puzzle = puzzle;
        this.chart = Dependencies.of(walkthrough, puzzle);
    }

    /** The hints for a quest, in the order in which they are given; none unless the solution is a walkthrough. */
    public static List<Hint> of(Story story, StoryQuest quest, Solution solution) {
        return of(story, quest, solution, Work.TO_THE_END);
    }

    public static List<Hint> of(Story story, StoryQuest quest, Solution solution, Work work) {
        return solution.found()
                .map(commands -> new Hints(new Puzzle(story, quest, work), commands).all())
                .orElse(List.of());
    }

    /** A source of hints that solves the quest when it is first asked, on the thread that asks. */
    public static Supplier<List<Hint>> onDemand(Story story, StoryQuest quest) {
        return new Lazy<>(() -> of(story, quest, Solver.solve(story, quest)));
    }

    private List<Hint> all() {
        List<List<Fact>> signs = chart.tasks().stream().map(this::signs).toList();
        List<Hint> hints = new ArrayList<>();
        for (PuzzleTask task : chart.tasks()) {
            List<Step> earlier = task.step().path().stream().map(Step::before).toList();
            Set<Fact> done = new LinkedHashSet<>(signs.get(hints.size()));
            // What was so before this step, such as that a door is shut, does not show that the player is past it.
            chart.dependents().get(hints.size()).stream()
                    .boxed()
                    .flatMap(later -> signs.get(later).stream())
                    .filter(sign -> earlier.stream().noneMatch(step -> puzzle.holds(sign, step)))
                    .forEach(done::add);
            TaskWording words = new TaskWording(puzzle, task);
            hints.add(new Hint(
                    done.stream().flatMap(sign -> condition(sign).stream()).toList(),
                    done.stream()
                            .filter(sign -> sign.kind() == Fact.Kind.FIRED)
                            .map(Fact::subject)
                            .toList(),
                    done.stream()
                            .filter(sign -> sign.kind() == Fact.Kind.MET)
                            .map(Fact::goal)
                            .toList(),
                    words.things(),
                    words.nudge(),
                    words.answer()));
        }
        return List.copyOf(hints);
    }

    /** The facts, any one of which shows that a task has been done. */
    private List<Fact> signs(PuzzleTask task) {
        if (Dependencies.meetsAGoal(task)) {
            return task.gains().stream()
                    .filter(gain -> gain.kind() == Fact.Kind.MET)
                    .limit(1)
                    .toList();
        }
        Optional<StoryRule> winning =
                task.rules().stream().filter(rule -> rule.has(Effect.Kind.WIN)).findFirst();
        if (winning.isPresent()) {
            return List.of(Fact.of(Fact.Kind.FIRED, winning.get().id()));
        }
        Optional<Fact> result = task.gains().stream()
                .filter(gain -> condition(gain).isPresent())
                .findFirst();
        // What a rule does may be undone and need doing again, unless it hands something over or cannot be repeated.
        Stream<Fact> firing = task.gains().stream()
                .filter(gain -> gain.kind() == Fact.Kind.FIRED)
                .filter(gain -> result.isEmpty() || isFinal(puzzle.index().rule(gain.subject())))
                .limit(1);
        return Stream.concat(result.stream(), firing).toList();
    }

    private static boolean isFinal(StoryRule rule) {
        return rule.once()
                || Stream.of(Effect.Kind.GIVE, Effect.Kind.REMOVE, Effect.Kind.MOVE, Effect.Kind.MOVE_PLAYER)
                        .anyMatch(kind -> rule.has(kind));
    }

    private Optional<StoryCondition> condition(Fact fact) {
        if (fact.kind() != Fact.Kind.LIES) {
            return Optional.ofNullable(fact.condition());
        }
        Story story = puzzle.story();
        Place place = story.places().get(fact.where());
        Optional<GoalTarget> target = place == null
                ? Optional.ofNullable(story.things().get(fact.where()))
                        .map(holder -> new GoalTarget(
                                holder.id(),
                                GoalTarget.Extent.HOLDER,
                                holder.noun().definite()))
                : Optional.of(
                        place.isOutside()
                                ? new GoalTarget(place.id(), GoalTarget.Extent.PLACE, place.heading())
                                : GoalTarget.roomOf(place));
        return target.map(where -> new StoryCondition(Condition.Kind.PLACED, false, fact.subject(), where));
    }
}
