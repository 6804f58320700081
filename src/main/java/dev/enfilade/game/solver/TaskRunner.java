package dev.enfilade.game.solver;

import dev.enfilade.game.engine.Deed;
import dev.enfilade.game.engine.Scene;
import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.StoryRule;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Does a task from any state, walking the shortest way to it, so that tasks can be left out or done in another order.
 *
 * @param unlocks whether a walk may unlock a door on its way
 */
record TaskRunner(Puzzle puzzle, boolean unlocks) {
    /** The step at which the task is done or the game is won; empty if it cannot be done from there. */
    Optional<Step> run(PuzzleTask task, Step from) {
        if (from.isWon() || task.isDoneAt(from, puzzle)) {
            return Optional.of(from);
        }
        String place = task.place();
        return (place == null ? Optional.of(from) : walk(from, place))
                .map(there -> there.isWon() || task.isDoneAt(there, puzzle) ? there : attempt(task, there))
                .filter(done -> done.isWon() || (done.isPlaying() && task.isDoneAt(done, puzzle)));
    }

    private Step attempt(PuzzleTask task, Step there) {
        if (task.isWaiting()) {
            StoryRule timer = task.rules().get(0);
            Step step = puzzle.after(there, puzzle.choices().idle());
            while (step.isPlaying() && Puzzle.count(timer, step) > 0) {
                step = puzzle.after(step, puzzle.choices().idle());
            }
            return step;
        }
        Deed deed = task.move().deed();
        return deed == null || Choices.canTry(deed, puzzle.scene(there)) ? puzzle.after(there, task.move()) : there;
    }

    /** The way is planned by the doors alone, which is quick. Where a rule turns out to bar it, it is planned again without that exit. */
    private Optional<Step> walk(Step from, String to) {
        Set<StoryIndex.Passage> barred = new HashSet<>();
        for (Optional<List<StoryIndex.Passage>> way = way(from, to, barred);
                way.isPresent();
                way = way(from, to, barred)) {
            Step step = from;
            int barredBefore = barred.size();
            for (StoryIndex.Passage passage : way.get()) {
                step = puzzle.after(step, Move.going(passage.exit().direction()));
                if (step.isWon()) {
                    return Optional.of(step);
                }
                if (!step.isPlaying() || !step.place().equals(passage.exit().to())) {
                    barred.add(passage);
                    break;
                }
            }
            if (barred.size() == barredBefore) {
                return Optional.of(step);
            }
        }
        return Optional.empty();
    }

    private Optional<List<StoryIndex.Passage>> way(Step from, String to, Set<StoryIndex.Passage> barred) {
        Scene scene = puzzle.scene(from);
        Map<String, StoryIndex.Passage> cameBy = new HashMap<>();
        Deque<Place> open = new ArrayDeque<>(List.of(scene.place()));
        while (!open.isEmpty() && !open.element().id().equals(to)) {
            Place place = open.remove();
            for (Place.Exit exit : place.exits()) {
                if (!cameBy.containsKey(exit.to()) && !exit.to().equals(from.place()) && isClear(place, exit, scene)) {
                    StoryIndex.Passage passage = new StoryIndex.Passage(place, exit);
                    if (barred.isEmpty() || !barred.contains(passage)) {
                        cameBy.put(exit.to(), passage);
                        open.add(puzzle.story().place(exit.to()));
                    }
                }
            }
        }
        puzzle.spend(cameBy.size() / 8);
        Deque<StoryIndex.Passage> way = new ArrayDeque<>();
        for (StoryIndex.Passage last = cameBy.get(to);
                last != null;
                last = cameBy.get(last.from().id())) {
            way.addFirst(last);
        }
        return open.isEmpty() ? Optional.empty() : Optional.of(List.copyOf(way));
    }

    private boolean isClear(Place place, Place.Exit exit, Scene scene) {
        String door = exit.door();
        return scene.isPassable(place.id(), exit)
                && (unlocks
                        || door == null
                        || !scene.world().isLocked(puzzle.story().door(door)));
    }
}
