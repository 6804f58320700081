package dev.enfilade.game.solver;

import dev.enfilade.game.engine.GameState;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryQuest;
import dev.enfilade.game.story.StoryRule;
import dev.enfilade.incremental.Work;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds the rules that can never fire, in any quest or in free roaming. It may miss some, but is never wrong. */
public final class IdleRules {
    private IdleRules() {}

    /** For each such rule, by id and in the plan's order, why. */
    public static Map<String, String> of(Story story, Work work) {
        Map<String, String> idle = new LinkedHashMap<>();
        if (story.rules().all().isEmpty() || story.quests().isEmpty()) {
            return idle;
        }
        Puzzle puzzle = new Puzzle(story, story.quests().get(0), work);
        story.rules().all().forEach(rule -> puzzle.relaxation().include(firing(rule)));
        List<Relaxation.Estimate> starts = story.quests().stream()
                .map(StoryQuest::start)
                .distinct()
                .map(start -> puzzle.estimate(new Step(GameState.at(start))))
                .toList();
        for (StoryRule rule : story.rules().all()) {
            work.checkpoint();
            if (starts.stream().noneMatch(start -> start.allows(firing(rule)))) {
                idle.put(rule.id(), new Obstacles(puzzle, starts.get(0)).before(firing(rule)));
            }
        }
        return idle;
    }

    private static Fact firing(StoryRule rule) {
        return Fact.of(Fact.Kind.FIRES, rule.id());
    }
}
