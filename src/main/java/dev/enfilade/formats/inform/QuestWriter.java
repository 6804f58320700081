package dev.enfilade.formats.inform;

import dev.enfilade.game.hints.Hints;
import dev.enfilade.game.solver.Solution;
import dev.enfilade.game.solver.Solver;
import dev.enfilade.game.story.GoalTarget;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryGoal;
import dev.enfilade.game.story.StoryQuest;
import dev.enfilade.game.story.StoryQuestConditions;
import dev.enfilade.incremental.Work;
import dev.enfilade.text.Keyword;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Volume 3 of the source: the start, the goals and failures, the fire, the plan's rules and the walkthrough.
 *
 * @param workings takes what follows from those and that no author need read: the order of the rules, and the hints
 */
record QuestWriter(Story story, StoryQuest quest, SourceNames names, SourceText out, SourceText workings) {
    private static final int LONGEST_TEST = 100;
    private static final List<String> COLUMNS = List.of(
            "task (a task-verb)",
            "subject (an object)",
            "target (an object)",
            "told (a text)",
            "points (a number)",
            "met (a truth state)");

    void write(Work work) {
        StoryQuestConditions conditions = quest.conditions();
        out.paragraph("Volume 3 - The quest");
        out.paragraph("The player is in " + names.of("area", quest.start()) + ". The facing is "
                + quest.facing().word()
                + ". The time limit is " + quest.turnLimit() + ".\nGoals-ordered is " + conditions.inOrder()
                + ". Goals-announced is "
                + conditions.announced() + ". Walking-over is "
                + story.narrationSettings().reachesAcrossRooms() + ".");
        if (story.narrationSettings().isStory()) {
            out.paragraph("Story-style is true.");
        }
        writeText(
                "prologue",
                Stream.of(story.metadata().opening().strip(), quest.brief(story.wording()))
                        .filter(part -> !part.isEmpty())
                        .collect(Collectors.joining("\n\n")));
        writeText("winning text", conditions.won());
        writeText("losing text", conditions.lost());
        out.table("Goals", COLUMNS, conditions.goals().stream().map(this::row).toList());
        out.table(
                "Failures",
                COLUMNS,
                conditions.failures().stream().map(this::row).toList());
        StoryQuestConditions.Outbreak fire = conditions.fire();
        if (fire != null) {
            out.paragraph("The fire's origin is " + names.of("area", fire.place()) + ". The fire's first turn is "
                    + fire.begins() + ". The fire's pace is " + fire.pace() + ". The fire's door pace is "
                    + fire.doorPace() + ".");
        }
        RuleWriter rules = new RuleWriter(story, names, out, workings);
        rules.write();
        Solution solution = Solver.solve(story, quest, work);
        rules.writeHints(Hints.of(story, quest, solution));
        solution.found().ifPresent(this::writeTests);
    }

    private void writeText(String name, String text) {
        out.paragraph("To say " + name + ": "
                + (text.isEmpty() ? "do nothing." : "say \"" + InformText.escaped(text) + "[line break]\"."));
    }

    private List<String> row(StoryGoal goal) {
        GoalTarget target = goal.target();
        return List.of(
                Keyword.of(goal.verb()) + "-task",
                story.object(goal.thing()).map(names::of).orElse("nothing"),
                target == null ? "nothing" : names.of(target),
                InformText.quoted(goal.told()),
                String.valueOf(goal.points()),
                "false");
    }

    /** The walkthrough, in parts, since the length of one test is limited. */
    private void writeTests(List<String> commands) {
        List<String> parts = new ArrayList<>();
        for (int start = 0; start < commands.size(); start += LONGEST_TEST) {
            parts.add(String.join(" / ", commands.subList(start, Math.min(commands.size(), start + LONGEST_TEST)))
                    .replace("'", "[']"));
        }
        if (parts.size() > 1) {
            IntStream.range(0, parts.size())
                    .forEach(i -> out.paragraph("Test part" + (i + 1) + " with \"" + parts.get(i) + "\"."));
        }
        out.paragraph("Test me with \""
                + (parts.size() == 1
                        ? parts.get(0)
                        : IntStream.rangeClosed(1, parts.size())
                                .mapToObj(i -> "test part" + i)
                                .collect(Collectors.joining(" / ")))
                + "\".");
    }
}
