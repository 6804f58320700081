package dev.enfilade.game.engine;

import dev.enfilade.game.story.GoalTarget;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryGoal;
import dev.enfilade.game.story.StoryQuest;
import dev.enfilade.game.story.StoryQuestConditions;
import dev.enfilade.text.Keyword;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A saved game, with enough of its quest to tell what still holds after an edit.
 *
 * @param met what each goal that had been met asked for
 * @param fire where and how the fire began; empty if there was none
 */
public record SavedGame(GameState state, List<String> met, String fire) {
    static SavedGame of(GameState state, StoryQuest quest) {
        List<StoryGoal> goals = quest.conditions().goals();
        return new SavedGame(
                state,
                IntStream.range(0, goals.size())
                        .filter(state.standing()::hasMet)
                        .mapToObj(i -> gist(goals.get(i)))
                        .toList(),
                fireOf(quest));
    }

    /** The state in a story that may have been edited since, without whatever no longer holds. */
    GameState in(Story story, StoryQuest quest) {
        List<String> done = new ArrayList<>(met);
        StoryQuestConditions conditions = quest.conditions();
        long bits = 0;
        for (int i = 0; i < conditions.goals().size(); i++) {
            bits |= done.remove(gist(conditions.goals().get(i))) ? 1L << i : 0;
        }
        StoryQuest was = fire.equals(fireOf(quest)) ? quest : quest.on(conditions.withoutFire());
        return state.withStanding(new GameState.Standing(Outcome.PLAYING, bits, 0))
                .carriedOver(story, was, story, quest, id -> Optional.of(id).filter(story.places()::containsKey));
    }

    private static String gist(StoryGoal goal) {
        GoalTarget target = goal.target();
        return Keyword.of(goal.verb()) + " " + Objects.toString(goal.thing(), "") + " "
                + (target == null ? "" : Objects.toString(target.id(), ""));
    }

    private static String fireOf(StoryQuest quest) {
        StoryQuestConditions.Outbreak fire = quest.conditions().fire();
        return fire == null ? "" : fire.place() + " " + fire.begins() + " " + fire.pace() + " " + fire.doorPace();
    }
}
