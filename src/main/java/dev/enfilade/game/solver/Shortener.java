package dev.enfilade.game.solver;

import dev.enfilade.game.story.Place;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Makes a win shorter, by leaving out tasks and by moving runs of them to where the player passes anyway, as Or-opt
 * does to a salesman's tour. Each change is played, and kept only if it still wins.
 */
final class Shortener {
    private static final int LONGEST_RUN = 5;

    /** Leaving out a task may make so many later ones pointless, such as dropping what was never taken. */
    private static final int MOST_ORPHANS = 3;

    private final Puzzle puzzle;
    private final TaskRunner runner;
    private final long limit;
    private final Map<String, Map<String, Integer>> distances = new HashMap<>();
    private List<PuzzleTask> tasks = List.of();

    /** The start, and then the step after each task. */
    private List<Step> steps;

    private Shortener(Puzzle puzzle, long limit) {
        this.puzzle = puzzle;
        this.runner = new TaskRunner(puzzle, true);
        this.limit = limit;
        this.steps = List.of(puzzle.start());
    }

    /** A win that is no longer, and is as short as can be found before the puzzle's effort reaches a limit. */
    static Step shorten(Step win, Puzzle puzzle, long limit) {
        Shortener shortener = new Shortener(puzzle, limit);
        if (!shortener.adopt(PuzzleTask.before(win, puzzle), 0, Integer.MAX_VALUE, Integer.MAX_VALUE)) {
            return win;
        }
        shortener.improve();
        return shortener.turns() <= win.turn() ? shortener.last() : win;
    }

    private Step last() {
        return steps.get(steps.size() - 1);
    }

    private int turns() {
        return last().turn();
    }

    private boolean hasTime() {
        return puzzle.effort() < limit;
    }

    private void improve() {
        for (int i = tasks.size() - 1; i >= 0 && hasTime(); i = Math.min(i, tasks.size()) - 1) {
            List<PuzzleTask> fewer = new ArrayList<>(tasks);
            PuzzleTask task = fewer.remove(i);
            if (!adopt(fewer, i, MOST_ORPHANS, turns()) && task.place() != null && task.needsNoPlace()) {
                fewer.add(i, task.anywhere());
                adopt(fewer, i, 0, turns());
            }
        }
        int before;
        do {
            before = turns();
            for (int first = 0; first < tasks.size() && hasTime(); first++) {
                for (int end = first + 1; end <= Math.min(tasks.size(), first + LONGEST_RUN); end++) {
                    if (moveEarlier(first, end) || moveLater(first, end)) {
                        break;
                    }
                }
            }
        } while (turns() < before);
    }

    /** Once a run cannot be done somewhere, it is taken to depend on what it was moved past. */
    private boolean moveEarlier(int first, int end) {
        for (int to = first - 1; to >= 0; to--) {
            if (saving(first, end, to) > 0) {
                List<PuzzleTask> moved = new ArrayList<>(tasks);
                Collections.rotate(moved.subList(to, end), end - first);
                return adopt(moved, to, 0, turns() - 1);
            }
        }
        return false;
    }

    private boolean moveLater(int first, int end) {
        // There is no need to stand and wait while there are other things to do.
        boolean waits = end == first + 1 && tasks.get(first).isWaiting();
        for (int to = end + 1; to <= tasks.size(); to++) {
            if (waits || saving(first, end, to) > 0) {
                List<PuzzleTask> moved = new ArrayList<>(tasks);
                Collections.rotate(moved.subList(first, to), first - end);
                return adopt(moved, first, 0, turns() - 1);
            }
        }
        return false;
    }

    /** The steps that would be saved, if no door were in the way, by doing a run of tasks just before another. */
    private int saving(int first, int end, int to) {
        String begins = placeOf(first);
        String ends = steps.get(end).place();
        return detour(steps.get(first).place(), begins, ends, end)
                - detour(steps.get(to).place(), begins, ends, to);
    }

    private int detour(String from, String begins, String ends, int next) {
        int onward = next == tasks.size() ? 0 : distance(ends, placeOf(next)) - distance(from, placeOf(next));
        return distance(from, begins) + onward;
    }

    private String placeOf(int task) {
        String place = tasks.get(task).place();
        return place == null ? steps.get(task).place() : place;
    }

    private int distance(String from, String to) {
        return distances
                .computeIfAbsent(from, this::distancesFrom)
                .getOrDefault(to, puzzle.story().places().size());
    }

    private Map<String, Integer> distancesFrom(String start) {
        Map<String, Integer> found = new HashMap<>(Map.of(start, 0));
        Deque<String> open = new ArrayDeque<>(List.of(start));
        while (!open.isEmpty()) {
            String place = open.remove();
            for (Place.Exit exit : puzzle.story().place(place).exits()) {
                if (found.putIfAbsent(exit.to(), found.getOrDefault(place, 0) + 1) == null) {
                    open.add(exit.to());
                }
            }
        }
        puzzle.spend(found.size() / 8);
        return found;
    }

    /** Plays some tasks, of which the first few are as before, and keeps them if they win within some turns. */
    private boolean adopt(List<PuzzleTask> proposed, int same, int mostFailures, int mostTurns) {
        List<PuzzleTask> done = new ArrayList<>(proposed.subList(0, same));
        List<Step> after = new ArrayList<>(steps.subList(0, same + 1));
        Step step = after.get(same);
        int failures = 0;
        for (int i = same; i < proposed.size() && !step.isWon(); i++) {
            Optional<Step> next = runner.run(proposed.get(i), step);
            if (next.isPresent()) {
                step = next.get();
                done.add(proposed.get(i));
                after.add(step);
            } else {
                failures++;
            }
            if (failures > mostFailures || step.turn() > mostTurns) {
                return false;
            }
        }
        if (step.isWon()) {
            tasks = done;
            steps = after;
        }
        return step.isWon();
    }
}
