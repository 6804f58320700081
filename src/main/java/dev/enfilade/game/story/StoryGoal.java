package dev.enfilade.game.story;

import dev.enfilade.game.language.Wording;
import dev.enfilade.plan.quest.Goal;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A goal of a quest, or a way to fail it, resolved to the game's things and places.
 *
 * @param thing the id of the thing or door that is acted on; absent for reaching
 * @param target for reaching and putting
 * @param task what it asks, as it follows "you must": {@code take the brass key}
 * @param told what the player is told when it happens; empty for nothing
 */
public record StoryGoal(
        Goal.Verb verb, @Nullable String thing, @Nullable GoalTarget target, String task, int points, String told) {
    public static StoryGoal reach(GoalTarget target, Wording wording) {
        Map<String, String> name = Map.of("goal", target.name());
        return new StoryGoal(
                Goal.Verb.REACH,
                null,
                target,
                wording.say(target.extent() == GoalTarget.Extent.OUTDOORS ? "task.reach.outside" : "task.reach", name),
                1,
                wording.say("quest.reached", name));
    }

    public StoryGoal with(int points, String told) {
        return new StoryGoal(verb, thing, target, task, points, told);
    }

    /** Where it asks the player to be, if that is what it asks. */
    public Optional<GoalTarget> destination() {
        return verb == Goal.Verb.REACH ? Optional.ofNullable(target) : Optional.empty();
    }
}
