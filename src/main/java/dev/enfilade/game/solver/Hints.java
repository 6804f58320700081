package dev.enfilade.game.solver;

import dev.enfilade.game.story.Hint;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryGoal;
import dev.enfilade.game.story.StoryQuest;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Makes a game's hints from its walkthrough. */
public final class Hints {
    private Hints() {}

    /** The hints for a quest, in the order in which they are given; none unless the solution is a walkthrough. */
    public static List<Hint> of(Story story, StoryQuest quest, Solution solution) {
        List<StoryGoal> goals =
                solution.found().isPresent() ? quest.conditions().goals() : List.of();
        return IntStream.range(0, goals.size())
                .mapToObj(i -> new Hint(
                        List.of(),
                        List.of(),
                        List.of(i),
                        story.wording().say("hint.goal"),
                        story.wording()
                                .say("quest.goal", Map.of("task", goals.get(i).task()))))
                .toList();
    }
}
