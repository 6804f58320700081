package dev.enfilade.cli;

import dev.enfilade.formats.PlanReader;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.game.hints.PuzzleChart;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.game.solver.DeadEnds;
import dev.enfilade.game.solver.Solution;
import dev.enfilade.game.solver.SolutionSummary;
import dev.enfilade.game.solver.Solver;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryQuest;
import dev.enfilade.incremental.Work;
import dev.enfilade.text.RefusalException;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The command {@code solve}, which prints a winning walkthrough or its puzzle chart. */
@Command(
        name = "solve",
        description =
                "Print a winning walkthrough, the shortest that it finds, one command a line. Exits with 1, saying why, if there is none.")
final class SolveCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    private PlanOptions source = new PlanOptions();

    @Mixin
    private QuestOptions quest = new QuestOptions();

    @Option(
            names = "--chart",
            description = "Print the steps that matter, with what each depends on, and then any dead ends.")
    private boolean chart;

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
        if (storyQuest.questId() == null && !story.hasAnEnd(storyQuest)) {
            throw new RefusalException("the plan has no quest; give --start and --goal");
        }
        Solution solution = Solver.solve(story, storyQuest);
        Optional<String> failure = SolutionSummary.against(solution, storyQuest);
        if (failure.isPresent()) {
            terminal.err().println(failure.get());
            return Cli.PLAN_HAS_ERRORS;
        }
        if (chart) {
            PuzzleChart.of(story, storyQuest, solution, Work.TO_THE_END).lines().forEach(terminal.out()::println);
            DeadEnds.of(story, storyQuest, solution, Work.TO_THE_END)
                    .forEach(deadEnd -> terminal.out().println("Dead end: " + deadEnd.told() + "."));
        } else {
            solution.found().orElseThrow().forEach(terminal.out()::println);
            if (!SolutionSummary.isCertain(solution)) {
                terminal.err().println("There may be a quicker way: there are too many to try them all.");
            }
        }
        return Cli.DONE;
    }
}
