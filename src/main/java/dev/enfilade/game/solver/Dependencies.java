package dev.enfilade.game.solver;

import dev.enfilade.plan.rules.Effect;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The tasks of a walkthrough that matter, and which of them depend on which. One depends on another if, when the
 * walkthrough is played without that other, it can no longer be done.
 *
 * @param dependents for each task, the indexes of all that depend on it, directly or not
 */
public record Dependencies(List<PuzzleTask> tasks, List<BitSet> dependents) {
    public static Dependencies of(List<String> walkthrough, Puzzle puzzle) {
        List<PuzzleTask> all = PuzzleTask.before(puzzle.played(walkthrough), puzzle);
        TaskRunner runner = new TaskRunner(puzzle, false);
        List<BitSet> dependents = all.stream().map(task -> new BitSet()).toList();
        BitSet kept = new BitSet();
        for (int i = all.size() - 1; i >= 0; i--) {
            BitSet failing = dependents.get(i);
            Step step = all.get(i).step().before();
            boolean ordered =
                    meetsAGoal(all.get(i)) && puzzle.quest().conditions().inOrder();
            if (i > 0 && all.get(i - 1).step().equals(all.get(i).step())) {
                // A timer ran out in the turn of another task, which is not the one to be left out.
                step = runner.run(all.get(i - 1), step).orElse(step);
            }
            for (int later = i + 1; later < all.size(); later++) {
                Optional<Step> done = failing.get(later) || (ordered && meetsAGoal(all.get(later)))
                        ? Optional.empty()
                        : run(all.get(later), step, runner);
                if (done.isPresent()) {
                    step = done.get();
                } else {
                    failing.set(later);
                    failing.or(dependents.get(later));
                }
            }
            boolean wins = all.get(i).rules().stream().anyMatch(rule -> rule.has(Effect.Kind.WIN));
            kept.set(i, wins || meetsAGoal(all.get(i)) || failing.intersects(kept));
        }
        return new Dependencies(all, dependents).only(kept.stream().boxed().toList());
    }

    /** Lighting a lamp does not depend on reaching the room where the walkthrough happens to do it. */
    private static Optional<Step> run(PuzzleTask task, Step from, TaskRunner runner) {
        return runner.run(task, from)
                .or(() -> task.needsNoPlace() ? runner.run(task.anywhere(), from) : Optional.empty());
    }

    public static boolean meetsAGoal(PuzzleTask task) {
        return task.gains().stream().anyMatch(gain -> gain.kind() == Fact.Kind.MET);
    }

    private Dependencies only(List<Integer> kept) {
        List<BitSet> renumbered = new ArrayList<>();
        for (int old : kept) {
            BitSet bits = new BitSet();
            IntStream.range(0, kept.size())
                    .filter(i -> dependents.get(old).get(kept.get(i)))
                    .forEach(bits::set);
            renumbered.add(bits);
        }
        return new Dependencies(kept.stream().map(tasks::get).toList(), renumbered);
    }

    /** The tasks that one depends on, without those that it depends on only through others. */
    public List<Integer> needs(int task) {
        BitSet all = new BitSet();
        IntStream.range(0, task)
                .filter(earlier -> dependents.get(earlier).get(task))
                .forEach(all::set);
        return all.stream()
                .filter(earlier -> !dependents.get(earlier).intersects(all))
                .boxed()
                .toList();
    }
}
