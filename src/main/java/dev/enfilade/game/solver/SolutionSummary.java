package dev.enfilade.game.solver;

import dev.enfilade.game.story.StoryQuest;
import java.util.List;
import java.util.Optional;

/** A {@link Solution} put into words for the designer. */
public final class SolutionSummary {
    private SolutionSummary() {}

    /** Why a quest cannot be won, or is not known to be winnable, as a sentence; empty if it can be. */
    public static Optional<String> against(Solution solution, StoryQuest storyQuest) {
        String quest = storyQuest.questId() == null ? "game" : "quest “" + storyQuest.name() + "”";
        if (solution instanceof Solution.GaveUp gaveUp) {
            return Optional.of("The solver gave up on the " + quest + ": " + gaveUp.reason() + ".");
        }
        if (solution instanceof Solution.Walkthrough found
                && !found.shortest()
                && isTooLong(found.commands().size(), storyQuest)) {
            return Optional.of("The solver gave up on the " + quest + ": the best way that it found takes "
                    + found.commands().size() + " turns, and the limit is " + storyQuest.turnLimit() + ".");
        }
        Optional<String> reason = solution instanceof Solution.Impossible impossible
                ? Optional.of(impossible.reason())
                : solution.found()
                        .map(List::size)
                        .filter(turns -> isTooLong(turns, storyQuest))
                        .map(turns -> "it takes " + turns + " turns, and the limit is " + storyQuest.turnLimit());
        return reason.map(why -> "The " + quest + " cannot be won: " + why + ".");
    }

    /** Whether the solver has settled the matter, one way or the other. */
    public static boolean isCertain(Solution solution) {
        return solution instanceof Solution.Impossible
                || (solution instanceof Solution.Walkthrough found && found.shortest());
    }

    private static boolean isTooLong(int turns, StoryQuest quest) {
        return quest.turnLimit() > 0 && turns > quest.turnLimit();
    }
}
