package dev.enfilade.story;

import dev.enfilade.plan.Direction;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A quest in the game's terms. Free roaming is a mission with no quest id, goal or limit. */
public record Mission(
        String questId, String name, String briefing, String start, Direction facing, Terms terms, int turnLimit) {
    public boolean hasGoals() {
        return !terms.goals().isEmpty();
    }

    public Mission withoutLimit() {
        return new Mission(questId, name, briefing, start, facing, terms, 0);
    }

    public Mission startingAt(String place) {
        return new Mission(questId, name, briefing, place, facing, terms, turnLimit);
    }

    public Mission on(Terms other) {
        return new Mission(questId, name, briefing, start, facing, other, turnLimit);
    }

    /** The paragraph that sets the task: the briefing, the goals and the time allowed. */
    public String brief(Wording wording) {
        List<String> tasks = terms.goals().stream().map(Aim::task).toList();
        String goals = "";
        if (terms.announced() && tasks.size() == 1) {
            goals = wording.say("quest.goal", Map.of("task", tasks.get(0)));
        } else if (terms.announced() && tasks.size() > 1) {
            goals = wording.say(
                    terms.inOrder() ? "quest.goals" : "quest.goals.any-order",
                    Map.of("list", wording.list(tasks, terms.inOrder() ? "list.then" : "list.and")));
        }
        String limit = turnLimit == 0
                ? ""
                : wording.say(
                        turnLimit == 1 ? "quest.limit.one" : "quest.limit", Map.of("limit", String.valueOf(turnLimit)));
        return Stream.of(briefing, goals, limit).filter(part -> !part.isEmpty()).collect(Collectors.joining(" "));
    }
}
