package dev.enfilade.checks;

import dev.enfilade.game.engine.Game;
import dev.enfilade.game.engine.Outcome;
import dev.enfilade.game.language.Action;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.game.solver.Solution;
import dev.enfilade.game.solver.SolutionSummary;
import dev.enfilade.game.solver.Solver;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryQuest;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Problem;
import dev.enfilade.plan.Problem.Severity;
import dev.enfilade.plan.Quest;
import dev.enfilade.plan.Remedy;
import dev.enfilade.plan.Spot;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the quests that cannot be played or won, or that are over as soon as they begin. */
final class QuestChecks {
    private QuestChecks() {}

    static Stream<Problem> of(Narration narration, Work work) {
        return narration.plan().all(Quest.class).flatMap(quest -> check(quest, narration.story(), work).stream());
    }

    private static Optional<Problem> check(Quest quest, Story story, Work work) {
        String name = "The quest “" + quest.label() + "”";
        StoryQuest storyQuest = story.quest(quest.id()).orElse(null);
        if (storyQuest == null) {
            return Optional.of(
                    unwinnable(quest, name + " cannot be won: " + story.flaws().get(quest.id()) + "."));
        }
        if (!storyQuest.hasGoals()) {
            return Optional.empty();
        }
        Solution solution = Solver.solve(story, storyQuest, work);
        boolean certain = SolutionSummary.isCertain(solution);
        return SolutionSummary.against(solution, storyQuest)
                .map(why -> certain ? unwinnable(quest, why) : problem(quest, Severity.WARNING, "quest-unsolved", why))
                .or(() -> isWonByWaiting(story, storyQuest)
                        ? Optional.of(
                                problem(quest, Severity.WARNING, "quest-starts-at-goal", name + " starts at its goal."))
                        : Optional.empty());
    }

    private static boolean isWonByWaiting(Story story, StoryQuest quest) {
        Game game = new Game(story, quest);
        game.play(story.grammar().command(Action.WAIT, ""));
        return game.state().outcome() == Outcome.WON;
    }

    private static Problem unwinnable(Quest quest, String message) {
        return problem(quest, Severity.ERROR, "quest-unwinnable", message).remediedBy(Remedy.MAKE_WINNABLE, quest);
    }

    private static Problem problem(Quest quest, Severity severity, String code, String message) {
        Spot.At start = quest.start() instanceof Spot.At at ? at : null;
        return new Problem(
                severity,
                code,
                message,
                quest.id(),
                start == null ? 0 : start.level(),
                start == null ? null : start.point());
    }
}
