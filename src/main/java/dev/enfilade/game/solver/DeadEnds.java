package dev.enfilade.game.solver;

import dev.enfilade.game.engine.Scene;
import dev.enfilade.game.language.Action;
import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryDoor;
import dev.enfilade.game.story.StoryQuest;
import dev.enfilade.game.story.StoryRule;
import dev.enfilade.game.story.Thing;
import dev.enfilade.incremental.Work;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;

/**
 * Finds the moves that make a game unwinnable without ending it. It strays from each state of a walkthrough, by the
 * least first, for a bounded effort, and so may miss some. Each that it gives is true: a win was found from the state
 * before it, and the state after it is proved to have none. There is at most one for each rule, thing or door.
 */
public final class DeadEnds {
    private static final int TO_STRAY = 60_000;
    private static final int TO_WIN_AGAIN = 8_000;
    private static final int TO_PROVE = 1_500;

    /** After so many tries at showing that the game could be won before some blunder, it is left alone. */
    private static final int MOST_TRIES = 6;

    /** @param strayed how far the deeds on the way to it are from the walkthrough's */
    private record Node(Step step, Positions.Position position, int strayed, boolean changed, int order) {}

    private final Puzzle puzzle;
    private final int turnLimit;
    private final Set<Step> walkthrough = new HashSet<>();
    private final Set<Positions.Position> seen = new HashSet<>();
    private final Queue<Node> open =
            new PriorityQueue<>(Comparator.comparingInt(Node::strayed).thenComparingInt(Node::order));
    private final Map<String, DeadEnd> found = new LinkedHashMap<>();
    private final Map<String, Integer> tries = new HashMap<>();
    private int nodes;

    private DeadEnds(Puzzle puzzle, int turnLimit) {
        this.puzzle = puzzle;
        this.turnLimit = turnLimit == 0 ? Integer.MAX_VALUE : turnLimit;
    }

    /** The dead ends of a quest; none unless the solution is a walkthrough within its turn limit. */
    public static List<DeadEnd> of(Story story, StoryQuest quest, Solution solution, Work work) {
        if (SolutionSummary.against(solution, quest).isPresent()) {
            return List.of();
        }
        Puzzle puzzle = new Puzzle(story, quest, work);
        boolean safe = puzzle.relevance().isPlain()
                && story.doors().values().stream().allMatch(door -> door.shutSide() == null);
        return safe
                ? List.of()
                : new DeadEnds(puzzle, quest.turnLimit())
                        .from(puzzle.played(solution.found().orElseThrow()));
    }

    /** Whether a step passed a door that cannot be passed back. */
    static boolean isOneWay(Step step, Story story) {
        return !step.place().equals(step.before().place())
                && step.exit(story)
                        .map(Place.Exit::door)
                        .map(story::door)
                        .map(StoryDoor::shutSide)
                        .isPresent();
    }

    private List<DeadEnd> from(Step win) {
        for (Step next : win.path()) {
            Step step = next.before();
            Positions.Position position = puzzle.positions().of(step);
            walkthrough.add(step);
            seen.add(position);
            open.add(new Node(
                    step,
                    position,
                    0,
                    step.isStart() || !position.hasWorldOf(puzzle.positions().of(step.before())),
                    nodes++));
        }
        long limit = puzzle.allowance(TO_STRAY);
        while (!open.isEmpty() && puzzle.effort() < limit) {
            expand(open.remove());
        }
        return List.copyOf(found.values());
    }

    private void expand(Node node) {
        Scene scene = puzzle.scene(node.step);
        puzzle.spend(2);
        for (Move move : puzzle.choices().all(scene)) {
            boolean sheds = move.is(Action.DROP) || move.is(Action.PUT_IN) || move.is(Action.PUT_ON);
            offer(puzzle.after(node.step, move), node, move.deed() == null ? 0 : sheds ? 3 : 1);
        }
        carelessWithLight(scene).forEach(move -> offer(puzzle.after(node.step, move), node, 0));
        for (StoryRule timer : puzzle.timers()) {
            if (!found.containsKey(timer.id())
                    && (node.changed || node.step.isStart() || Puzzle.count(timer, node.step) == 1)) {
                waitOut(timer, node.step);
            }
        }
    }

    /** No walkthrough does these, so they are not among the usual choices. */
    private static List<Move> carelessWithLight(Scene scene) {
        List<Move> moves = new ArrayList<>();
        for (Thing thing : scene.world().isDark(scene.place()) ? scene.near() : List.<Thing>of()) {
            if (thing.shines() && scene.world().carries(thing)) {
                moves.add(Move.of(Action.DROP, thing));
            }
            if (thing.shines() && scene.world().isOn(thing)) {
                moves.add(Move.of(Action.SWITCH_OFF, thing));
            }
        }
        return moves;
    }

    private void offer(Step step, Node parent, int straying) {
        if (!step.isPlaying()) {
            return;
        }
        Positions.Position position = puzzle.positions().of(step, parent.position);
        if (seen.contains(position)) {
            return;
        }
        boolean changed = !position.hasWorldOf(parent.position);
        boolean walked = step.place()
                .equals(step.exit(puzzle.story()).map(Place.Exit::to).orElse(parent.step.place()));
        // Only the living are marked as seen, since other blunders may lead to the same dead state.
        if ((changed || !walked || isOneWay(step, puzzle.story()))
                && !puzzle.estimate(step).allows(Fact.WON)) {
            report(step.before(), step);
        } else {
            seen.add(position);
            open.add(new Node(step, position, parent.strayed + straying, changed, nodes++));
        }
    }

    private void waitOut(StoryRule timer, Step from) {
        Move idle = puzzle.choices().idle();
        Step step = puzzle.after(from, idle);
        boolean running = Puzzle.count(timer, step) > 0;
        while (step.isPlaying() && Puzzle.count(timer, step) > 0) {
            step = puzzle.after(step, idle);
        }
        if (running && step.isPlaying() && !puzzle.estimate(step).allows(Fact.WON)) {
            // Another timer may have done the harm sooner.
            while (step.before().turn() > from.turn()
                    && !puzzle.estimate(step.before()).allows(Fact.WON)) {
                step = step.before();
            }
            report(from, step);
        }
    }

    /** Notes a step from which there is no win, if there was one before. If not, an earlier step is to blame. */
    private void report(Step before, Step dead) {
        Blunder blunder = new Blunder(puzzle, dead);
        String element = blunder.element();
        if (found.containsKey(element)
                || dead.turn() >= turnLimit
                || (!walkthrough.contains(before) && tries.merge(element, 1, Integer::sum) > MOST_TRIES)) {
            return;
        }
        if (walkthrough.contains(before) || winFrom(before).isPresent()) {
            List<String> commands = dead.commands(puzzle.story());
            found.put(
                    element,
                    new DeadEnd(
                            blunder.told(),
                            element,
                            dead.before().place(),
                            commands.subList(0, before.turn()),
                            commands.subList(before.turn(), commands.size())));
        } else if (puzzle.quest().conditions().fire() == null
                && ExhaustiveSearch.from(before, puzzle, puzzle.allowance(TO_PROVE))
                        .provesNoWin()) {
            report(before.before(), before);
        }
    }

    private Optional<Step> winFrom(Step step) {
        return GreedySearch.from(step, puzzle, puzzle.allowance(TO_WIN_AGAIN)).filter(win -> win.turn() <= turnLimit);
    }
}
