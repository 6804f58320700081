package dev.enfilade.formats.inform;

import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Keyword;
import dev.enfilade.play.Solver;
import dev.enfilade.story.Aim;
import dev.enfilade.story.Mission;
import dev.enfilade.story.Story;
import dev.enfilade.story.Target;
import dev.enfilade.story.Terms;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Volume 3 of the source: the start, the goals and failures, the fire and the walkthrough. */
record QuestWriter(Story story, Mission mission, SourceNames names, Source out) {
    private static final int LONGEST_TEST = 100;
    private static final List<String> COLUMNS = List.of(
            "task (a task-verb)",
            "subject (an object)",
            "target (an object)",
            "told (a text)",
            "points (a number)",
            "met (a truth state)");

    void write(Work work) {
        Terms terms = mission.terms();
        out.paragraph("Volume 3 - The quest");
        out.paragraph("The player is in " + names.of("area", mission.start()) + ". The facing is "
                + mission.facing().word()
                + ". The time limit is " + mission.turnLimit() + ".\nGoals-ordered is " + terms.inOrder()
                + ". Goals-announced is "
                + terms.announced() + ". Walking-over is " + story.telling().walksOver() + ".");
        writeText(
                "prologue",
                Stream.of(story.imprint().opening().strip(), mission.brief(story.wording()))
                        .filter(part -> !part.isEmpty())
                        .collect(Collectors.joining("\n\n")));
        writeText("winning text", terms.won());
        writeText("losing text", terms.lost());
        out.table("Goals", COLUMNS, terms.goals().stream().map(this::row).toList());
        out.table("Failures", COLUMNS, terms.failures().stream().map(this::row).toList());
        Terms.Outbreak fire = terms.fire();
        if (fire != null) {
            out.paragraph("The fire's origin is " + names.of("area", fire.place()) + ". The fire's first turn is "
                    + fire.begins() + ". The fire's pace is " + fire.pace() + ". The fire's door pace is "
                    + fire.doorPace() + ".");
        }
        Solver.solve(story, mission, work).found().ifPresent(this::writeTests);
    }

    private void writeText(String name, String text) {
        out.paragraph("To say " + name + ": "
                + (text.isEmpty() ? "do nothing." : "say \"" + InformText.escaped(text) + "[line break]\"."));
    }

    private List<String> row(Aim aim) {
        Target target = aim.target();
        return List.of(
                Keyword.of(aim.verb()) + "-task",
                story.prop(aim.thing()).map(names::of).orElse("nothing"),
                target == null
                        ? "nothing"
                        : switch (target.extent()) {
                            case ROOM -> names.of("room", target.id());
                            case LOCATION -> names.of("zone", target.id());
                            case PLACE -> names.of("area", target.id());
                            case HOLDER -> names.of("thing", target.id());
                            case OUTDOORS -> "anywhere-outdoors";
                        },
                InformText.quoted(aim.told()),
                String.valueOf(aim.points()),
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
