package dev.enfilade.editor.session;

import dev.enfilade.editor.document.Derived;
import dev.enfilade.editor.document.Scheduler;
import dev.enfilade.game.hints.Hints;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.game.solver.Solutions;
import dev.enfilade.game.story.Hint;
import dev.enfilade.game.story.Story;
import dev.enfilade.incremental.Work;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Works out the hints for the quest being played when one is asked for, in the background so that the window never waits. */
final class HintModel {
    private record Input(Narration narration, @Nullable String questId) {}

    private final Derived<List<Hint>> answer;
    private Runnable whenReady = () -> {};

    HintModel(Playtest playtest, Scheduler scheduler) {
        this.answer = scheduler
                .derived(List.<Hint>of())
                .follow(
                        () -> new Input(playtest.narration(), playtest.questId().orElse(null)),
                        (input, work) -> solve(input, playtest.solutions(), work));
        answer.onChange(() -> {
            Runnable waiting = whenReady;
            whenReady = () -> {};
            waiting.run();
        });
    }

    private static List<Hint> solve(Input input, Solutions solutions, Work work) {
        Story story = input.narration.story();
        return story.quest(input.questId)
                .map(quest -> Hints.of(story, quest, solutions.of(story, quest, work), work))
                .orElse(List.of());
    }

    /**
     * The hints, or else nothing for now. Those of an earlier story will not do, since they may name what has gone.
     *
     * @param later is run once they are ready, if they are not yet
     */
    Optional<List<Hint>> ask(Runnable later) {
        answer.refresh();
        if (answer.isCurrent()) {
            return Optional.of(answer.get());
        }
        whenReady = later;
        return Optional.empty();
    }
}
