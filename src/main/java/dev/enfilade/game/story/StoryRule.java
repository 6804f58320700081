package dev.enfilade.game.story;

import dev.enfilade.game.language.Verb;
import dev.enfilade.plan.rules.Effect;
import dev.enfilade.plan.rules.Trigger;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A rule of the plan, resolved to the game's verbs, things and places. An effect that ends the story is its last.
 *
 * @param name the designer's; empty if it has none
 */
public record StoryRule(
        String id,
        String name,
        Occasion occasion,
        boolean instead,
        boolean once,
        List<StoryCondition> conditions,
        List<StoryEffect> effects) {
    /**
     * A resolved {@link Trigger}. An empty list of things, others or topics takes any.
     *
     * @param things the ids of all that stands for what the designer named, such as each flight of some stairs
     * @param topics each as its significant words, all of which the player must use
     */
    public record Occasion(
            Trigger.Kind kind,
            List<Verb> verbs,
            List<String> things,
            List<String> others,
            List<List<String>> topics,
            @Nullable GoalTarget place,
            int turns) {
        /** Whether a move between two places enters or leaves as this asks. */
        public boolean isCrossed(Place from, Place to) {
            return place != null
                    && place.includes(from) != place.includes(to)
                    && kind == (place.includes(to) ? Trigger.Kind.ENTER : Trigger.Kind.LEAVE);
        }
    }

    /** How much it asks. Of the rules that could fire on one action, only the one that asks most does. */
    public int particularity() {
        long named = Stream.of(occasion.things, occasion.others, occasion.topics)
                .filter(list -> !list.isEmpty())
                .count();
        return 1000 * (int) (named + (occasion.place == null ? 0 : 1)) + conditions.size() + (once ? 1 : 0);
    }

    public boolean has(Effect.Kind kind) {
        return effects.stream().anyMatch(effect -> effect.kind() == kind);
    }

    public int points() {
        return effects.stream().mapToInt(StoryEffect::points).sum();
    }

    /** Whether the game keeps a note that it has fired. One that only speaks, and may speak again, leaves no trace. */
    public boolean isRemembered() {
        return once || effects.stream().anyMatch(effect -> effect.kind() != Effect.Kind.SAY);
    }
}
