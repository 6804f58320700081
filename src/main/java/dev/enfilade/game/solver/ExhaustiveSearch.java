package dev.enfilade.game.solver;

import dev.enfilade.game.engine.FireState;
import dev.enfilade.game.story.StoryQuestConditions;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A breadth-first search of every move that could help, which finds a shortest win or proves that there is none. */
final class ExhaustiveSearch {
    /** So many of the moves that spoil the game are kept, to explain a failure by. */
    private static final int MOST_SPOILED = 200;

    /**
     * What a search came to.
     *
     * @param complete whether it tried all there is to try, or else found a win
     * @param spoiled some of the steps that lose, or leave no way to win
     * @param fired the rules that fired in any step
     */
    record Result(Optional<Step> win, boolean complete, List<Step> spoiled, Set<String> fired) {
        boolean provesNoWin() {
            return complete && win.isEmpty();
        }
    }

    private record Node(Step step, Positions.Position position) {}

    /** @param calm the turn, until the fire breaks out */
    private record Visit(Positions.Position position, List<Integer> counts, FireState fire, int calm) {}

    private final Puzzle puzzle;
    private final boolean pruning;
    private final Deque<Node> open = new ArrayDeque<>();
    private final Set<Visit> seen = new HashSet<>();
    private final List<Step> spoiled = new ArrayList<>();
    private final Set<String> fired = new HashSet<>();

    private ExhaustiveSearch(Puzzle puzzle, boolean pruning) {
        this.puzzle = puzzle;
        this.pruning = pruning;
    }

    /** Looks for any win from a step on, until the puzzle's effort reaches a limit. */
    static Result from(Step start, Puzzle puzzle, long limit) {
        return new ExhaustiveSearch(puzzle, true).run(start, Integer.MAX_VALUE, limit);
    }

    /** Looks for a win from the start in fewer turns than some. */
    static Result quickerThan(int turns, Puzzle puzzle, long limit) {
        return new ExhaustiveSearch(puzzle, false).run(puzzle.start(), turns, limit);
    }

    private Result run(Step start, int turns, long limit) {
        open.add(new Node(start, puzzle.positions().of(start)));
        while (!open.isEmpty() && open.element().step.turn() + 1 < turns) {
            if (puzzle.effort() >= limit) {
                return new Result(Optional.empty(), false, spoiled, fired);
            }
            Node node = open.remove();
            puzzle.spend(2 + node.step.state().fire().heat().size());
            for (Move move : puzzle.choices().all(puzzle.scene(node.step))) {
                Step next = puzzle.after(node.step, move);
                if (next.isWon()) {
                    return new Result(Optional.of(next), true, spoiled, fired);
                }
                offer(next, node);
            }
        }
        return new Result(Optional.empty(), true, spoiled, fired);
    }

    private void offer(Step step, Node parent) {
        if (pruning && step.world().fired().size() > parent.step.world().fired().size()) {
            fired.addAll(step.world().fired());
        }
        if (!step.isPlaying()) {
            spoil(step);
            return;
        }
        Positions.Position position = puzzle.positions().of(step, parent.position);
        StoryQuestConditions.Outbreak fire = puzzle.quest().conditions().fire();
        List<Integer> counts = puzzle.timers().isEmpty()
                ? List.of()
                : puzzle.timers().stream()
                        .map(timer -> Puzzle.count(timer, step))
                        .toList();
        if (!seen.add(new Visit(
                position, counts, step.state().fire(), fire == null ? 0 : Math.min(step.turn(), fire.begins())))) {
            return;
        }
        boolean mayBeFinal = !position.hasWorldOf(parent.position) || DeadEnds.isOneWay(step, puzzle.story());
        if (pruning && mayBeFinal && !puzzle.estimate(step).allows(Fact.WON)) {
            spoil(step);
        } else {
            open.add(new Node(step, position));
        }
    }

    private void spoil(Step step) {
        if (spoiled.size() < MOST_SPOILED) {
            spoiled.add(step);
        }
    }
}
