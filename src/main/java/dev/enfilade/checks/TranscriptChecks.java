package dev.enfilade.checks;

import dev.enfilade.game.engine.TranscriptReplay;
import dev.enfilade.game.hints.Hints;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.game.solver.Solutions;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryQuest;
import dev.enfilade.incremental.Lazy;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Problem;
import dev.enfilade.plan.Quest;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Replays each quest's accepted transcript, and reports those whose replies have changed. */
final class TranscriptChecks {
    private TranscriptChecks() {}

    static Stream<Problem> of(Narration narration, Solutions solutions, Work work) {
        return narration
                .plan()
                .all(Quest.class)
                .filter(quest -> !quest.accepted().isEmpty())
                .flatMap(quest -> narration
                        .story()
                        .quest(quest.id())
                        .flatMap(storyQuest -> changed(quest, storyQuest, narration.story(), solutions, work))
                        .stream());
    }

    private static Optional<Problem> changed(
            Quest quest, StoryQuest storyQuest, Story story, Solutions solutions, Work work) {
        TranscriptReplay replay = TranscriptReplay.of(
                story,
                storyQuest,
                quest.accepted(),
                new Lazy<>(() -> Hints.of(story, storyQuest, solutions.of(story, storyQuest, work), work)));
        List<Integer> changes = replay.changes();
        boolean spoiled = replay.isSpoiled(story);
        return changes.stream()
                .findFirst()
                .map(first -> new Problem(
                                spoiled ? Problem.Severity.ERROR : Problem.Severity.WARNING,
                                spoiled ? "transcript-lost" : "transcript-changed",
                                "The accepted transcript of “" + quest.label() + "” "
                                        + (spoiled ? "no longer wins. It " : "")
                                        + "differs in " + changes.size() + (changes.size() == 1 ? " reply" : " replies")
                                        + ", first at "
                                        + (first == 0
                                                ? "the opening"
                                                : "step " + first + " ("
                                                        + replay.now()
                                                                .get(first)
                                                                .command() + ")")
                                        + replay.gained(first).stream()
                                                .findFirst()
                                                .map(line -> ": “" + line + "”")
                                                .orElse("."),
                                quest.id(),
                                story.place(storyQuest.start()).level(),
                                null)
                        .withFix(
                                spoiled
                                        ? null
                                        : new Problem.Fix(
                                                "Accept the new text", List.of(quest.withAccepted(replay.now())))));
    }
}
