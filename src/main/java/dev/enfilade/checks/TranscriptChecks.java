package dev.enfilade.checks;

import dev.enfilade.plan.Problem;
import dev.enfilade.plan.Quest;
import dev.enfilade.play.Replay;
import dev.enfilade.story.Mission;
import dev.enfilade.story.Narration;
import dev.enfilade.story.Story;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The accepted transcripts that no longer read the same. */
final class TranscriptChecks {
    private TranscriptChecks() {}

    static Stream<Problem> of(Narration narration) {
        return narration
                .plan()
                .all(Quest.class)
                .filter(quest -> !quest.accepted().isEmpty())
                .flatMap(
                        quest -> narration
                                .story()
                                .mission(quest.id())
                                .flatMap(mission -> changed(quest, mission, narration.story()))
                                .stream());
    }

    private static Optional<Problem> changed(Quest quest, Mission mission, Story story) {
        Replay replay = Replay.of(story, mission, quest.accepted());
        List<Integer> changes = replay.changes();
        boolean spoiled = replay.isSpoiled(story.wording());
        return changes.stream()
                .findFirst()
                .map(first -> new Problem(
                        spoiled ? Problem.Severity.ERROR : Problem.Severity.WARNING,
                        spoiled ? "transcript-lost" : "transcript-changed",
                        "The accepted transcript of “" + quest.label() + "” " + (spoiled ? "no longer wins. It " : "")
                                + "differs in " + changes.size() + (changes.size() == 1 ? " reply" : " replies")
                                + ", first at "
                                + (first == 0
                                        ? "the opening"
                                        : "step " + first + " ("
                                                + replay.now().get(first).command() + ")")
                                + replay.gained(first).stream()
                                        .findFirst()
                                        .map(line -> ": “" + line + "”")
                                        .orElse("."),
                        quest.id(),
                        story.place(mission.start()).level(),
                        null,
                        spoiled
                                ? null
                                : new Problem.Fix("Accept the new text", List.of(quest.withAccepted(replay.now())))));
    }
}
