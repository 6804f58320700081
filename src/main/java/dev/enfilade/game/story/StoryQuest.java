package dev.enfilade.game.story;

import dev.enfilade.game.language.Wording;
import dev.enfilade.plan.Direction;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A quest as the game has it, with its start and goals resolved to places and things. Free roaming is a quest with no
 * id, goal or limit.
 */
public record StoryQuest(
        @Nullable String questId,
        String name,
        String briefing,
        String start,
        Direction facing,
        StoryQuestConditions conditions,
        int turnLimit) {
    public boolean hasGoals() {
        return !conditions.goals().isEmpty();
    }

    public StoryQuest withoutLimit() {
        return new StoryQuest(questId, name, briefing, start, facing, conditions, 0);
    }

    public StoryQuest startingAt(String place) {
        return new StoryQuest(questId, name, briefing, place, facing, conditions, turnLimit);
    }

    public StoryQuest on(StoryQuestConditions other) {
        return new StoryQuest(questId, name, briefing, start, facing, other, turnLimit);
    }

    /** The paragraph that sets the task: the briefing, the goals and the time allowed. */
    public String brief(Wording wording) {
        List<String> tasks = conditions.goals().stream().map(StoryGoal::task).toList();
        String goals = "";
        if (conditions.announced() && tasks.size() == 1) {
            goals = wording.say("quest.goal", Map.of("task", tasks.get(0)));
        } else if (conditions.announced() && tasks.size() > 1) {
            goals = wording.say(
                    conditions.inOrder() ? "quest.goals" : "quest.goals.any-order",
                    Map.of("list", wording.list(tasks, conditions.inOrder() ? "list.then" : "list.and")));
        }
        String limit = turnLimit == 0
                ? ""
                : wording.say(
                        turnLimit == 1 ? "quest.limit.one" : "quest.limit", Map.of("limit", String.valueOf(turnLimit)));
        return Stream.of(briefing, goals, limit).filter(part -> !part.isEmpty()).collect(Collectors.joining(" "));
    }
}
