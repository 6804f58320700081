package dev.enfilade.game.story;

import dev.enfilade.plan.rules.Condition;
import org.jspecify.annotations.Nullable;

/**
 * A condition of a rule or of a hint, resolved to the game's things and places.
 *
 * @param subject the id of a thing or a door, or the name of a flag; empty for where the player is
 */
public record StoryCondition(
        Condition.Kind kind,
        boolean negated,
        String subject,
        @Nullable GoalTarget place) {
    public static StoryCondition of(Condition.Kind kind, String subject) {
        return new StoryCondition(kind, false, subject, null);
    }

    public StoryCondition not() {
        return new StoryCondition(kind, !negated, subject, place);
    }
}
