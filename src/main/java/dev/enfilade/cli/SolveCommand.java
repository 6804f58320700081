package dev.enfilade.cli;

import dev.enfilade.formats.PlanReader;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.game.solver.Solution;
import dev.enfilade.game.solver.SolutionSummary;
import dev.enfilade.game.solver.Solver;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryQuest;
import dev.enfilade.text.RefusalException;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** The command {@code solve}, which prints a shortest winning walkthrough. */
@Command(
        name = "solve",
        description =
                "Print a shortest winning walkthrough, one command a line. Exits with 1, saying why, if there is none.")
final class SolveCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    private PlanOptions source = new PlanOptions();

    @Mixin
    private QuestOptions quest = new QuestOptions();

    SolveCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws FileException {
        PlanReader.Opened opened = source.read();
        terminal.warn(opened.problems());
        QuestOptions.Choice choice = quest.choose(opened.plan());
        Story story = Narration.of(choice.plan()).story();
        StoryQuest storyQuest = story.requireQuest(choice.questId());
        if (storyQuest.questId() == null) {
            throw new RefusalException("the plan has no quest; give --start and --goal");
        }
        Solution solution = Solver.solve(story, storyQuest);
        Optional<String> failure = SolutionSummary.against(solution, storyQuest);
        failure.ifPresentOrElse(
                terminal.err()::println, () -> solution.found().orElseThrow().forEach(terminal.out()::println));
        return failure.isPresent() ? Cli.PLAN_HAS_ERRORS : Cli.DONE;
    }
}
