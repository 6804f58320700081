package dev.enfilade.editor.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.editor.document.Scheduler;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.game.language.Wording;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.game.solver.TradePuzzle;
import dev.enfilade.plan.Plan;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HintModelTest {
    private final Queue<Runnable> background = new ArrayDeque<>();
    private final Playtest playtest = new Playtest();

    @BeforeEach
    void begin() {
        HintModel.serve(playtest, new Scheduler(() -> background::add, Runnable::run, failure -> {
            throw new AssertionError(failure);
        }));
        playtest.follow(Narration.of(TradePuzzle.plan()));
    }

    private void finishSolving() {
        while (!background.isEmpty()) {
            background.remove().run();
        }
    }

    private static String reply(Playtest playing, String line) {
        playing.play(line);
        return playing.transcript().get(playing.transcript().size() - 1).text();
    }

    @Test
    void hintsAreWorkedOutInTheBackgroundAndFollowAnEdit() {
        playtest.play("take lamp. light lamp");
        assertThat(reply(playtest, "hint")).contains("still being worked out");
        finishSolving();
        assertThat(reply(playtest, "hint")).contains("the lever");

        Plan plan = TradePuzzle.plan();
        playtest.follow(Narration.of(plan.with(plan.find("lever").orElseThrow().renamed("chain"))));
        finishSolving();
        assertThat(reply(playtest, "hint")).contains("the chain");
    }

    @Test
    void aStudyHasHintsOnlyIfTheyAreAllowed(@TempDir Path folder) throws FileException {
        finishSolving();
        Path log = folder.resolve("study.csv");
        Playtest helped = new StudySession(
                        playtest, log, "P1", Set.of(StudySession.Aid.HINTS), Clock.systemUTC(), why -> {})
                .playtest();
        Playtest unhelped = new StudySession(playtest, log, "P2", Set.of(), Clock.systemUTC(), why -> {}).playtest();

        assertThat(reply(helped, "hint")).contains("in the Hall");
        assertThat(reply(unhelped, "hint")).isEqualTo(Wording.STANDARD.say("withheld"));
    }
}
