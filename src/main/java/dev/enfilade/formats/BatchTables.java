package dev.enfilade.formats;

import dev.enfilade.plan.Keyword;
import dev.enfilade.plan.Numbers;
import dev.enfilade.play.Agent;
import dev.enfilade.play.Errand;
import dev.enfilade.story.Mission;
import dev.enfilade.story.Story;
import dev.enfilade.story.Target;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Plays errands, and keeps what came of them as CSV: a row for each quest, and one for each command. */
public final class BatchTables {
    public static final int MOST_QUESTS = 100_000;
    public static final String NO_QUESTS =
            "no room of the plan can be reached from another, so there is no quest to make";

    private final Story story;
    private final Agent agent;
    private final boolean keepsSteps;
    private final Csv quests =
            new Csv("quest", "start", "facing", "goal", "instructions", "shortest", "turns", "success", "efficiency");
    private final Csv steps = new Csv("quest", "step", "command", "turn", "room", "area", "facing", "outcome", "text");
    private final List<Errand.Result> results = new ArrayList<>();

    public BatchTables(Story story, Agent agent, boolean keepsSteps) {
        this.story = story;
        this.agent = agent;
        this.keepsSteps = keepsSteps;
    }

    /** Where the steps go, unless they are given a file. */
    public static Path stepsBeside(Path quests) {
        return quests.resolveSibling(String.valueOf(quests.getFileName()).replaceFirst("(?i)(\\.csv)?$", ".steps.csv"));
    }

    public void play(Errand errand) {
        Mission mission = errand.mission();
        Errand.Result result = errand.play(story, agent, (step, command, reply, game) -> {
            if (keepsSteps) {
                steps.row(List.of(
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
        quests.row(List.of(
                mission.name(),
                story.place(mission.start()).heading(),
                mission.facing().word(),
                mission.terms().goals().stream()
                        .map(goal -> goal.destination().map(Target::name).orElse(goal.task()))
                        .collect(Collectors.joining("; ")),
                mission.briefing(),
                errand.shortest(),
                result.turns(),
                result.won() ? 1 : 0,
                Numbers.format(result.efficiency(), 4)));
    }

    public int played() {
        return results.size();
    }

    public String quests() {
        return quests.text();
    }

    public String steps() {
        return steps.text();
    }

    public String summary() {
        return results.stream().filter(Errand.Result::won).count() + " of " + results.size()
                + " won, with a mean efficiency of "
                + Numbers.format(
                        results.stream()
                                .mapToDouble(Errand.Result::efficiency)
                                .average()
                                .orElse(0),
                        3);
    }
}
