package dev.enfilade.cli;

import dev.enfilade.files.PlanReader;
import dev.enfilade.formats.AtomicFile;
import dev.enfilade.formats.CommandLines;
import dev.enfilade.formats.Csv;
import dev.enfilade.formats.FileException;
import dev.enfilade.plan.Keyword;
import dev.enfilade.plan.Numbers;
import dev.enfilade.play.Agent;
import dev.enfilade.play.Errand;
import dev.enfilade.story.Mission;
import dev.enfilade.story.Narration;
import dev.enfilade.story.Story;
import dev.enfilade.story.Target;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "batch",
        description = "Run an agent on seeded quests with route instructions, and write the results as CSV.")
final class BatchCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    private PlanOptions source = new PlanOptions();

    @Option(
            names = "--quests",
            paramLabel = "N",
            description = "How many quests to make up. Without it, the plan's own are played.")
    private @Nullable Integer quests;

    @Option(
            names = "--agent",
            paramLabel = "NAME",
            description =
                    "follower (the default), random, or the command of your own program, such as \"python3 agent.py\".")
    private String agent = "follower";

    @Option(names = "--quest", paramLabel = "NAME", description = "Play only this one of the plan's own quests.")
    private @Nullable String only;

    @Option(
            names = "--patience",
            paramLabel = "SECONDS",
            description = "How long your program may take over one command; by default 120.")
    private int patience = 120;

    @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same quests; by default 1.")
    private long seed = 1;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            description = "The CSV of the quests; by default standard output.")
    private @Nullable Path output;

    @Option(
            names = "--steps",
            paramLabel = "FILE",
            description = "The CSV of every step; by default beside OUT, ending in .steps.csv.")
    private @Nullable Path steps;

    BatchCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws FileException, WrongCallException, IOException {
        if (quests != null && (quests < 1 || quests > 100_000)) {
            throw new WrongCallException("--quests must be from 1 to 100,000");
        }
        if (patience < 1 || (only != null && quests != null)) {
            throw new WrongCallException(
                    patience < 1 ? "--patience must be 1 or more" : "give --quest or --quests, not both");
        }
        PlanReader.Opened opened = source.read();
        terminal.warn(opened.problems());
        Path stepsFile = steps != null || output == null
                ? steps
                : output.resolveSibling(
                        String.valueOf(output.getFileName()).replaceFirst("(?i)(\\.csv)?$", ".steps.csv"));
        for (Path target : Stream.of(output, stepsFile).filter(Objects::nonNull).toList()) {
            WrongCallException.refuseOverwriting(opened.sources(), target);
        }
        if (output != null
                && stepsFile != null
                && output.toAbsolutePath()
                        .normalize()
                        .equals(stepsFile.toAbsolutePath().normalize())) {
            throw new WrongCallException("-o and --steps must be different files");
        }
        Story story = Narration.of(opened.plan()).story();
        List<Errand> errands = quests != null
                ? Errand.seeded(story, quests, seed)
                : story.missions().stream()
                        .filter(mission -> mission.hasGoals()
                                && (only == null || mission.name().equalsIgnoreCase(only)))
                        .map(mission -> Errand.of(story, mission))
                        .toList();
        if (errands.isEmpty()) {
            throw new WrongCallException(
                    quests == null
                            ? "the plan has no quest " + (only == null ? "" : "“" + only + "” ")
                                    + "with a goal; give --quests N to have some made up"
                            : "no room of the plan can be reached from another, so there is no quest to make");
        }
        if (agent.equals("random") || agent.equals("follower")) {
            return run(
                    story,
                    errands,
                    agent.equals("random") ? Agent.random(seed) : Agent.follower(story.wording(), story.grammar()),
                    stepsFile);
        }
        List<String> command = CommandLines.split(agent);
        if (command.isEmpty()) {
            throw new WrongCallException("--agent takes follower, random or a command");
        }
        try (ProgramAgent program = new ProgramAgent(command, patience)) {
            return run(story, errands, program, stepsFile);
        }
    }

    /** What has been played is written even if the agent dies. */
    private int run(Story story, List<Errand> errands, Agent player, @Nullable Path stepsFile)
            throws FileException, WrongCallException {
        Csv table = new Csv(
                "quest", "start", "facing", "goal", "instructions", "shortest", "turns", "success", "efficiency");
        Csv log = new Csv("quest", "step", "command", "turn", "room", "area", "facing", "outcome", "text");
        List<Errand.Result> results = new ArrayList<>();
        String failure = "";
        try {
            for (Errand errand : errands) {
                Mission mission = errand.mission();
                Errand.Result result = errand.play(story, player, (step, command, reply, game) -> {
                    if (stepsFile != null) {
                        log.row(List.of(
                                mission.name(),
                                step,
                                command,
                                game.state().turn(),
                                game.scene().place().roomName(),
                                game.state().place(),
                                game.state().facing().word(),
                                Keyword.of(game.state().outcome()),
                                reply));
                    }
                });
                results.add(result);
                table.row(List.of(
                        mission.name(),
                        story.place(mission.start()).heading(),
                        mission.facing().word(),
                        mission.terms().goals().stream()
                                .map(goal ->
                                        goal.destination().map(Target::name).orElse(goal.task()))
                                .collect(Collectors.joining("; ")),
                        mission.briefing(),
                        errand.shortest(),
                        result.turns(),
                        result.won() ? 1 : 0,
                        Numbers.format(result.efficiency(), 4)));
            }
        } catch (ProgramAgent.SilentException e) {
            failure = e.getMessage() + "; the " + results.size() + " that it finished are written";
        }
        if (output == null) {
            terminal.out().print(table.text());
        } else {
            AtomicFile.write(output, table.text());
        }
        if (stepsFile != null) {
            AtomicFile.write(stepsFile, log.text());
        }
        if (!failure.isEmpty()) {
            throw new WrongCallException(failure);
        }
        terminal.err()
                .println(results.stream().filter(Errand.Result::won).count() + " of " + results.size()
                        + " won, with a mean efficiency of "
                        + Numbers.format(
                                results.stream()
                                        .mapToDouble(Errand.Result::efficiency)
                                        .average()
                                        .orElse(0),
                                3));
        return Cli.DONE;
    }
}
