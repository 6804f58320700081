package dev.enfilade.game.story;

import java.util.List;

/**
 * Help with one step of a walkthrough. The player is given the first hint whose step is not yet done, and a step is done
 * if any one of its conditions holds, its rules has fired or its goals has been met.
 *
 * @param rules the ids of rules that are {@linkplain StoryRule#isRemembered remembered}
 * @param goals the indexes of goals of the quest
 * @param needs the ids of the things that the step is done to or with
 * @param nudge told first
 * @param answer told when the player asks again
 */
public record Hint(
        List<StoryCondition> conditions,
        List<String> rules,
        List<Integer> goals,
        List<String> needs,
        String nudge,
        String answer) {}
