package dev.enfilade.checks;

import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Problem;
import dev.enfilade.plan.Problem.Severity;
import dev.enfilade.plan.Quest;
import dev.enfilade.plan.Spot;
import dev.enfilade.play.Game;
import dev.enfilade.play.Outcome;
import dev.enfilade.play.Solution;
import dev.enfilade.play.Solver;
import dev.enfilade.play.Verdict;
import dev.enfilade.story.Action;
import dev.enfilade.story.Mission;
import dev.enfilade.story.Narration;
import dev.enfilade.story.Story;
import java.util.Optional;
import java.util.stream.Stream;

/** The quests that cannot be played or won, or are over as soon as they begin. */
final class QuestChecks {
    private QuestChecks() {}

    static Stream<Problem> of(Narration narration, Work work) {
        return narration.plan().all(Quest.class).flatMap(quest -> check(quest, narration.story(), work).stream());
    }

    private static Optional<Problem> check(Quest quest, Story story, Work work) {
        String name = "The quest “" + quest.label() + "”";
        Mission mission = story.mission(quest.id()).orElse(null);
        if (mission == null) {
            return Optional.of(problem(
                    quest,
                    Severity.ERROR,
                    "quest-unwinnable",
                    name + " cannot be won: " + story.flaws().get(quest.id()) + "."));
        }
        if (!mission.hasGoals()) {
            return Optional.empty();
        }
        Solution solution = Solver.solve(story, mission, work);
        boolean certain = Verdict.isCertain(solution);
        return Verdict.against(solution, mission)
                .map(why -> problem(
                        quest,
                        certain ? Severity.ERROR : Severity.WARNING,
                        certain ? "quest-unwinnable" : "quest-unsolved",
                        why))
                .or(() -> isWonByWaiting(story, mission)
                        ? Optional.of(
                                problem(quest, Severity.WARNING, "quest-starts-at-goal", name + " starts at its goal."))
                        : Optional.empty());
    }

    private static boolean isWonByWaiting(Story story, Mission mission) {
        Game game = new Game(story, mission);
        game.play(story.grammar().command(Action.WAIT, ""));
        return game.state().outcome() == Outcome.WON;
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
