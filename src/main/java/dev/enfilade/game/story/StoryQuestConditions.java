package dev.enfilade.game.story;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a quest is won and lost, resolved to the game's things and places. */
public record StoryQuestConditions(
        List<StoryGoal> goals,
        boolean inOrder,
        boolean announced,
        List<StoryGoal> failures,
        @Nullable Outbreak fire,
        String won,
        String lost) {
    public static final StoryQuestConditions NONE =
            new StoryQuestConditions(List.of(), true, true, List.of(), null, "", "");

    /**
     * A {@link Fire}, from a place. One that begins indoors stays there.
     *
     * @param outdoors whether it begins, and so spreads, out of doors too
     */
    public record Outbreak(String place, boolean outdoors, int begins, int pace, int doorPace) {
        public boolean canBurn(Place other) {
            return outdoors || !other.location().outdoors();
        }
    }

    public static StoryQuestConditions of(StoryGoal goal) {
        return new StoryQuestConditions(List.of(goal), true, true, List.of(), null, "", "");
    }

    public int total() {
        return goals.stream().mapToInt(StoryGoal::points).sum();
    }

    public StoryQuestConditions withoutFire() {
        return new StoryQuestConditions(goals, inOrder, announced, failures, null, won, lost);
    }

    public StoryQuestConditions with(List<StoryGoal> otherGoals, List<StoryGoal> otherFailures) {
        return new StoryQuestConditions(otherGoals, inOrder, announced, otherFailures, fire, won, lost);
    }
}
