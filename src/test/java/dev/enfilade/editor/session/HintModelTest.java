package dev.enfilade.editor.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.editor.document.Scheduler;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.game.language.Wording;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.game.solver.TradePuzzle;
import dev.enfilade.game.story.Study;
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
        playtest.hintWith(new HintModel(playtest, new Scheduler(() -> background::add, Runnable::run, failure -> {
            throw new AssertionError(failure);
        })));
        playtest.follow(Narration.of(TradePuzzle.plan()));
    }

    private void finishSolving() {
        while (!background.isEmpty()) {
            background.remove().run();
        }
    }

    private String reply(Playtest playing, String line) {
        playing.play(line);
        finishSolving();
        return lastReply(playing);
    }

    private static String lastReply(Playtest playing) {
        return playing.transcript().get(playing.transcript().size() - 1).text();
    }

    @Test
    void hintsAreWorkedOutInTheBackgroundAndFollowAnEdit() {
        playtest.play("take lamp. light lamp");
        assertThat(background).as("nothing is solved unasked").isEmpty();
        playtest.play("hint");
        assertThat(lastReply(playtest)).contains("still being worked out");
        finishSolving();
        assertThat(lastReply(playtest)).as("the nudge comes first").startsWith("Give some thought to the lever");
        assertThat(reply(playtest, "hint")).isEqualTo("In the Hall, pull the lever.");

        Plan plan = TradePuzzle.plan();
        playtest.follow(Narration.of(plan.with(plan.find("lever").orElseThrow().renamed("chain"))));
        assertThat(reply(playtest, "hint")).contains("the chain");
    }

    @Test
    void aStudyHasHintsOnlyIfTheyAreAllowed(@TempDir Path folder) throws FileException {
        Path log = folder.resolve("study.csv");
        Playtest helped = new StudySession(
                        playtest, log, "P1", new Study(Set.of(Study.Aid.HINTS)), Clock.systemUTC(), why -> {})
                .playtest();
        Playtest unhelped =
                new StudySession(playtest, log, "P2", new Study(Set.of()), Clock.systemUTC(), why -> {}).playtest();

        assertThat(reply(helped, "hint")).contains("in the Hall");
        assertThat(reply(unhelped, "hint")).isEqualTo(Wording.STANDARD.say("withheld"));
    }
}
