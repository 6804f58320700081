package dev.enfilade.editor.session;

import dev.enfilade.editor.document.Derived;
import dev.enfilade.editor.document.Scheduler;
import dev.enfilade.game.hints.PuzzleChart;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.game.solver.DeadEnd;
import dev.enfilade.game.solver.Solution;
import dev.enfilade.game.solver.SolutionSummary;
import dev.enfilade.game.solver.Solutions;
import dev.enfilade.game.story.StoryQuest;
import dev.enfilade.incremental.Work;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds a way to win the quest being played, with its chart and dead ends, and does so again in the background whenever the quest or the plan changes. */
public final class WalkthroughModel {
    /** A solution in words, with its commands and the lines that it walks. */
    public record Answer(
            String summary,
            boolean won,
            List<String> commands,
            List<Playtest.Stride> route,
            PuzzleChart chart,
            List<DeadEnd> deadEnds) {}

    private static final Answer NO_GOAL = new Answer(
            "Give a quest a goal, with the Quest tool (Q), or make a rule that wins the story. The solution then appears here.",
            true,
            List.of(),
            List.of(),
            PuzzleChart.EMPTY,
            List.of());

    private record Input(Narration narration, @Nullable String questId) {}

    private WalkthroughModel() {}

    /** The walkthrough of whichever quest a game is on. */
    public static Derived<Answer> following(Playtest playtest, Scheduler scheduler) {
        Derived<Answer> answer = scheduler
                .derived(NO_GOAL)
                .follow(
                        () -> new Input(playtest.narration(), playtest.questId().orElse(null)),
                        (input, work) -> solve(input, playtest.solutions(), work));
        playtest.onChange(answer::refresh);
        return answer;
    }

    private static Answer solve(Input input, Solutions solutions, Work work) {
        return input.narration
                .story()
                .quest(input.questId)
                .filter(input.narration.story()::hasAnEnd)
                .map(quest -> solve(input.narration, quest, solutions, work))
                .orElse(NO_GOAL);
    }

    private static Answer solve(Narration narration, StoryQuest quest, Solutions solutions, Work work) {
        Solution solution = solutions.of(narration.story(), quest, work);
        List<String> commands = solution.found().orElse(List.of());
        Optional<String> failure = SolutionSummary.against(solution, quest);
        return new Answer(
                failure.orElse((quest.questId() == null ? "The game" : "“" + quest.name() + "”") + " can be won in "
                        + commands.size()
                        + (commands.size() == 1 ? " turn." : " turns.")
                        + (SolutionSummary.isCertain(solution) ? "" : " There may be a quicker way.")),
                failure.isEmpty(),
                commands,
                solution instanceof Solution.Walkthrough walkthrough
                        ? Playtest.strides(walkthrough.places(), narration)
                        : List.of(),
                PuzzleChart.of(narration.story(), quest, solution, work),
                solutions.deadEnds(narration.story(), quest, work));
    }
}
