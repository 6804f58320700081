package dev.enfilade.game.solver;

import dev.enfilade.game.engine.Deed;
import dev.enfilade.game.engine.Scene;
import dev.enfilade.game.story.StoryObject;
import dev.enfilade.game.story.StoryRule;
import dev.enfilade.plan.rules.Condition;
import dev.enfilade.plan.rules.Effect;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;

/**
 * Looks for some win, by always going on from the state that seems to have the least left to do. Walking counts for
 * nothing in that guess, so the search spreads from where the player is until it meets the nearest deed that helps.
 * It tries the deeds that the {@link Relaxation} suggests, and others only when those lead nowhere. It proves nothing
 * by failing.
 */
final class GreedySearch {
    /** Starting a timer that is no help, or making a change that leaves no less to do, must bring more than this many deeds' gain to be tried first. */
    private static final int RELUCTANCE = 2;

    /** What the relaxation suggests from a state on: some usual deeds, some rules to fire and some timers to wait for. */
    private record Advice(int tasks, List<Way> deeds, List<StoryRule> rules, List<StoryRule> awaited) {}

    /** @param age how long the timers that are no help have run */
    private record Node(
            Step step, Positions.Position position, Advice advice, int detours, int left, int age, int order) {}

    private record Visit(Positions.Position position, int waited) {}

    private static final Comparator<Node> PROMISE = Comparator.<Node>comparingInt(
                    node -> node.left + RELUCTANCE * node.detours)
            .thenComparingInt(Node::age)
            .thenComparingInt(node -> node.step.turn())
            .thenComparingInt(Node::order);

    private final Puzzle puzzle;
    private final List<Fact> aims = new ArrayList<>(List.of(Fact.WON));
    private final Queue<Node> open = new PriorityQueue<>(PROMISE);
    private final Queue<Node> halfTried = new PriorityQueue<>(PROMISE);
    private final Map<Visit, Integer> youngest = new HashMap<>();
    private int least = Integer.MAX_VALUE;
    private int sinceProgress;
    private int nodes;

    private GreedySearch(Puzzle puzzle) {
        this.puzzle = puzzle;
        puzzle.timers().stream()
                .filter(timer -> timer.has(Effect.Kind.LOSE))
                .forEach(timer -> aims.add(Fact.of(Fact.Kind.QUIET, timer.id())));
        aims.forEach(puzzle.relaxation()::include);
    }

    /** A win from a step on, if one is found before the puzzle's effort reaches a limit. */
    static Optional<Step> from(Step start, Puzzle puzzle, long limit) {
        return new GreedySearch(puzzle).run(start, limit);
    }

    private Optional<Step> run(Step start, long limit) {
        advice(start).ifPresent(advice -> add(start, puzzle.positions().of(start), advice, 0));
        int patience = 2 * puzzle.story().places().size();
        while (!(open.isEmpty() && halfTried.isEmpty()) && puzzle.effort() < limit) {
            boolean widening =
                    open.isEmpty() || (++sinceProgress > patience && sinceProgress % 4 == 0 && !halfTried.isEmpty());
            Node node = (widening ? halfTried : open).remove();
            Scene scene = puzzle.scene(node.step);
            if (!widening) {
                halfTried.add(node);
            }
            for (Move move : widening ? puzzle.choices().all(scene) : suggested(node, scene)) {
                Step next = puzzle.after(node.step, move);
                if (next.isWon()) {
                    return Optional.of(next);
                }
                if (next.isPlaying()) {
                    offer(next, node, widening);
                }
            }
        }
        return Optional.empty();
    }

    private List<Move> suggested(Node node, Scene scene) {
        List<Move> moves = new ArrayList<>();
        if (!node.advice.awaited.isEmpty() || node.step.isStart()) {
            moves.add(puzzle.choices().idle());
        }
        moves.addAll(puzzle.choices().steps(scene));
        for (Way way : node.advice.deeds) {
            Deed deed = way.deed();
            if (deed != null && Choices.canTry(deed, scene) && isThePlaceFor(way, node.step)) {
                moves.add(Move.of(deed));
            }
        }
        List<StoryObject> scope = scene.scope();
        node.advice.rules.forEach(rule -> puzzle.choices().addFiring(rule, scene, scope, moves));
        return moves;
    }

    private boolean isThePlaceFor(Way way, Step step) {
        return way.needs().stream()
                .filter(need -> need.kind() == Fact.Kind.AT || need.is(Condition.Kind.PLAYER_IN, true))
                .allMatch(need -> puzzle.holds(need, step));
    }

    private void offer(Step step, Node parent, boolean unsuggested) {
        Positions.Position position = puzzle.positions().of(step, parent.position);
        int waited = counts(parent.advice.awaited, step);
        int age = counts(puzzle.timers(), step) - waited;
        Visit visit = new Visit(position, waited);
        if (age < youngest.getOrDefault(visit, Integer.MAX_VALUE)) {
            youngest.put(visit, age);
            boolean walked = position.hasWorldOf(parent.position);
            (walked ? Optional.of(parent.advice) : advice(step)).ifPresent(advice -> {
                // Changes that bring nothing can be combined in very many ways, and so must cost something.
                boolean detour = walked ? unsuggested : advice.tasks >= parent.advice.tasks;
                add(step, position, advice, parent.detours + (detour ? 1 : 0));
            });
        }
    }

    private void add(Step step, Positions.Position position, Advice advice, int detours) {
        int left = advice.tasks;
        int age = 0;
        for (StoryRule timer : puzzle.timers()) {
            int count = Puzzle.count(timer, step);
            if (advice.awaited.contains(timer)) {
                left += timer.occasion().turns() - count;
            } else if (count > 0) {
                left += RELUCTANCE;
                age += count;
            }
        }
        if (left < least) {
            least = left;
            sinceProgress = 0;
        }
        open.add(new Node(step, position, advice, detours, left, age, nodes++));
    }

    private static int counts(List<StoryRule> timers, Step step) {
        return timers.stream().mapToInt(timer -> Puzzle.count(timer, step)).sum();
    }

    /** Empty if the game cannot be won from there. */
    private Optional<Advice> advice(Step step) {
        Relaxation.Estimate estimate = puzzle.estimate(step);
        if (!estimate.allows(Fact.WON)) {
            return Optional.empty();
        }
        List<Way> deeds = new ArrayList<>();
        List<StoryRule> rules = new ArrayList<>();
        List<StoryRule> awaited = new ArrayList<>();
        int goals = 0;
        for (Relaxation.Stage stage : estimate.plan(aims)) {
            if (stage.fact().kind() == Fact.Kind.FIRES) {
                StoryRule rule = puzzle.index().rule(stage.fact().subject());
                (Puzzle.isTimer(rule) ? awaited : rules).add(rule);
            } else if (stage.fact().kind() == Fact.Kind.MET) {
                goals++;
            } else if (stage.way().deed() != null) {
                deeds.add(stage.way());
            }
        }
        return Optional.of(new Advice(goals + deeds.size() + rules.size(), deeds, rules, awaited));
    }
}
