package dev.enfilade.editor.session;

import dev.enfilade.editor.document.BackgroundLane;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.game.solver.Solution;
import dev.enfilade.game.solver.SolutionSummary;
import dev.enfilade.game.solver.Solver;
import dev.enfilade.game.story.StoryQuest;
import dev.enfilade.incremental.Work;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The walkthrough of the quest being played, found again in the background whenever that or the plan changes. */
public final class WalkthroughModel {
    /** A solution in words, with its commands and the lines that it walks. */
    public record Answer(String summary, boolean won, List<String> commands, List<Playtest.Stride> route) {}

    private static final Answer NO_GOAL = new Answer(
            "Give a quest a goal, with the Quest tool (Q), and its shortest solution appears here.",
            true,
            List.of(),
            List.of());

    private final Workspace workspace;
    private final BackgroundLane background;
    private final Runnable onChange;
    private Answer answer = NO_GOAL;
    private boolean wanted;
    private @Nullable Narration asked;
    private String askedQuest = "";

    public WalkthroughModel(Workspace workspace, Runnable onChange) {
        this.workspace = workspace;
        this.background = workspace.background();
        this.onChange = onChange;
        workspace.playtest().onChange(this::follow);
    }

    public Answer answer() {
        return answer;
    }

    /** Nothing is solved while nobody is looking. */
    public void setWanted(boolean now) {
        wanted = now;
        follow();
    }

    private void follow() {
        Narration narration = workspace.narration();
        String quest = workspace.playtest().questId();
        if (wanted && !(narration.equals(asked) && quest.equals(askedQuest))) {
            asked = narration;
            askedQuest = quest;
            background.submit(
                    work -> narration
                            .story()
                            .quest(quest)
                            .filter(StoryQuest::hasGoals)
                            .map(storyQuest -> solve(narration, storyQuest, work))
                            .orElse(NO_GOAL),
                    found -> {
                        answer = found;
                        onChange.run();
                    });
        }
    }

    private static Answer solve(Narration narration, StoryQuest quest, Work work) {
        Solution solution = Solver.solve(narration.story(), quest, work);
        List<String> commands = solution.found().orElse(List.of());
        Optional<String> failure = SolutionSummary.against(solution, quest);
        return new Answer(
                failure.orElse("“" + quest.name() + "” can be won in " + commands.size()
                        + (commands.size() == 1 ? " turn." : " turns.")
                        + (SolutionSummary.isCertain(solution)
                                ? ""
                                : " The solver gave up looking for a quicker way by shutting doors against the fire.")),
                failure.isEmpty(),
                commands,
                solution instanceof Solution.Walkthrough walkthrough
                        ? Playtest.strides(walkthrough.places(), narration)
                        : List.of());
    }
}
