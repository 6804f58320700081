package dev.enfilade.game.solver;

import dev.enfilade.game.story.StoryQuest;
import dev.enfilade.game.story.StoryQuestConditions;
import dev.enfilade.game.story.StoryRule;
import dev.enfilade.incremental.Work;
import java.util.List;
import java.util.Optional;

/**
 * Solves a quest that has rules, darkness or secrets. The relaxation may show at once that it cannot be won. Otherwise a
 * greedy search finds some win, which is shortened, and an exhaustive one goes on for a while to find the shortest. If the
 * greedy search fails, the exhaustive one has longer, to find a win or prove that there is none.
 */
record RuleSolver(Puzzle puzzle, Work work) {
    private static final int TO_FIND = 40_000;
    private static final int TO_SHORTEN = 10_000;
    private static final int TO_PROVE_SHORTEST = 24_000;
    private static final int TO_PROVE_IMPOSSIBLE = 120_000;

    /** A walkthrough of more deeds than this is seldom proved the shortest, so less effort goes into trying. */
    private static final int LONG_GAME = 15;

    Solution solve() {
        Step start = puzzle.start();
        Relaxation.Estimate estimate = puzzle.estimate(start);
        if (!estimate.allows(Fact.WON)) {
            return new Solution.Impossible(new Obstacles(puzzle, estimate).before(Fact.WON));
        }
        Optional<Step> found = GreedySearch.from(start, puzzle, puzzle.allowance(TO_FIND));
        if (found.isPresent()) {
            Step win = Shortener.shorten(found.get(), puzzle, puzzle.allowance(TO_SHORTEN));

            ExhaustiveSearch.Result quicker = ExhaustiveSearch.quickerThan(
                    win.turn(), puzzle, puzzle.allowance(isLong(win) ? TO_PROVE_SHORTEST / 4 : TO_PROVE_SHORTEST));
            return played(quicker.win().orElse(win), quicker.complete());
        }
        ExhaustiveSearch.Result all = ExhaustiveSearch.from(start, puzzle, puzzle.allowance(TO_PROVE_IMPOSSIBLE));
        if (all.provesNoWin()) {
            return new Solution.Impossible(blame(all, estimate));
        }
        return all.win()
                .map(win -> played(win, true))
                .orElseGet(() -> new Solution.GaveUp(
                        "it found no way to win, and there are too many orders of play to try them all"
                                + example(all, estimate)
                                        .map(text -> "; for example, " + text)
                                        .orElse("")));
    }

    private static boolean isLong(Step win) {
        return win.path().stream()
                        .filter(step ->
                                step.move().deed() != null && !step.move().isIdle())
                        .count()
                > LONG_GAME;
    }

    private Solution played(Step win, boolean shortest) {
        return Solver.verified(puzzle.story(), puzzle.quest(), win.commands(puzzle.story()), shortest);
    }

    private String blame(ExhaustiveSearch.Result all, Relaxation.Estimate estimate) {
        StoryQuest quest = puzzle.quest();
        StoryQuestConditions conditions = quest.conditions();
        if (conditions.fire() != null && canBeWon(conditions.withoutFire())) {
            return "the fire cuts off every way to win";
        }
        if (!conditions.failures().isEmpty() && canBeWon(conditions.with(conditions.goals(), List.of()))) {
            return conditions.failures().size() == 1
                    ? "every way to win means having to "
                            + conditions.failures().get(0).task() + ", which is a way to fail"
                    : "every way to win meets one or another of its ways to fail";
        }
        Optional<String> example = example(all, estimate);
        if (example.isPresent()) {
            return "every order of play fails; for example, " + example.get();
        }
        // The plan lists the last things to do first.
        return rulesIn(estimate).stream()
                .filter(rule -> rule.isRemembered() && !all.fired().contains(rule.id()))
                .reduce((later, earlier) -> earlier)
                .map(rule -> "the player must " + new PuzzleWording(puzzle).occasion(rule)
                        + ", but what that needs is never so all at once")
                .orElse("all that it needs can be done, but not in one playing");
    }

    private boolean canBeWon(StoryQuestConditions conditions) {
        Puzzle easier = new Puzzle(puzzle.story(), puzzle.quest().on(conditions), work);
        return GreedySearch.from(easier.start(), easier, easier.allowance(TO_FIND))
                .isPresent();
    }

    private List<StoryRule> rulesIn(Relaxation.Estimate estimate) {
        return estimate.plan(List.of(Fact.WON)).stream()
                .map(Relaxation.Stage::fact)
                .filter(fact -> fact.kind() == Fact.Kind.FIRES)
                .map(fact -> puzzle.index().rule(fact.subject()))
                .toList();
    }

    /** What goes wrong with a move that seemed to be called for, or else with the last that went wrong. */
    private Optional<String> example(ExhaustiveSearch.Result all, Relaxation.Estimate estimate) {
        List<StoryRule> needed = rulesIn(estimate);
        return all.spoiled().stream()
                .filter(step -> puzzle.firedIn(step).stream().anyMatch(needed::contains))
                .findFirst()
                .or(() -> all.spoiled().stream()
                        .filter(step ->
                                step.move().deed() == null || step.move().isIdle())
                        .reduce((earlier, later) -> later))
                .map(step -> new Blunder(puzzle, step).told());
    }
}
