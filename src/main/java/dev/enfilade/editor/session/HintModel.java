package dev.enfilade.editor.session;

import dev.enfilade.editor.document.Derived;
import dev.enfilade.editor.document.Scheduler;
import dev.enfilade.game.engine.Game;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.game.solver.Hints;
import dev.enfilade.game.solver.Solver;
import dev.enfilade.game.story.Hint;
import dev.enfilade.game.story.Story;
import dev.enfilade.incremental.Work;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Works out the hints for the quest being played in the background, so that asking for one never holds up the window. */
final class HintModel {
    /** A larger game is not solved after each edit until someone has asked for a hint. */
    private static final int MOST_PLACES_UNASKED = 500;

    private record Input(Narration narration, @Nullable String questId) {}

    private final Derived<List<Hint>> answer;
    private boolean asked;

    private HintModel(Playtest playtest, Scheduler scheduler) {
        this.answer = scheduler
                .derived(List.<Hint>of())
                .follow(() -> new Input(playtest.narration(), playtest.questId().orElse(null)), HintModel::solve);
        playtest.onChange(() ->
                answer.setWanted(asked || playtest.narration().story().places().size() <= MOST_PLACES_UNASKED));
    }

    /** Gives a playtest its hints from now on. */
    static void serve(Playtest playtest, Scheduler scheduler) {
        playtest.hintWith(new HintModel(playtest, scheduler)::hints);
    }

    private static List<Hint> solve(Input input, Work work) {
        Story story = input.narration.story();
        return story.quest(input.questId)
                .map(quest -> Hints.of(story, quest, Solver.solve(story, quest, work), work))
                .orElse(List.of());
    }

    /** Those of an earlier story will not do, since they may name what has gone. */
    private List<Hint> hints(Game game) {
        asked = true;
        answer.setWanted(true);
        if (answer.isCurrent()) {
            return answer.get();
        }
        String pending = game.scene().story().wording().say("hint.pending");
        return List.of(new Hint(List.of(), List.of(), List.of(), pending, pending));
    }
}
