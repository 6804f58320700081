package dev.enfilade.play;

import dev.enfilade.story.Action;
import dev.enfilade.story.Mission;
import dev.enfilade.story.Place;
import dev.enfilade.story.Story;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The fewest moves from a mission's start to its goal, whatever its turn limit. */
public final class Walkthrough {
    private record Step(
            Place place, String command, @Nullable Step before) {}

    private Walkthrough() {}

    /** The commands; empty where there is no goal or every way to it is shut. */
    public static Optional<List<String>> of(Story story, Mission mission) {
        Mission.Goal goal = mission.goal();
        if (goal == null) {
            return Optional.empty();
        }
        Set<String> seen = new HashSet<>(Set.of(mission.start()));
        Deque<Step> open = new ArrayDeque<>(List.of(new Step(story.place(mission.start()), "", null)));
        while (!open.isEmpty()) {
            Step step = open.remove();
            if (goal.isMetAt(step.place)) {
                return Optional.of(
                        step.before == null ? List.of(story.grammar().command(Action.WAIT, "")) : commands(step));
            }
            for (Place.Exit exit : step.place.exits()) {
                if (story.isPassable(exit) && seen.add(exit.to())) {
                    open.add(new Step(
                            story.place(exit.to()),
                            story.grammar().command(Action.GO, exit.direction().word()),
                            step));
                }
            }
        }
        return Optional.empty();
    }

    private static List<String> commands(Step last) {
        Deque<String> commands = new ArrayDeque<>();
        for (Step step = last; step.before != null; step = step.before) {
            commands.addFirst(step.command);
        }
        return List.copyOf(commands);
    }
}
