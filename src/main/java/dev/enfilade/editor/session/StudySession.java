package dev.enfilade.editor.session;

import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.reports.StudyLog;
import dev.enfilade.game.engine.Game;
import dev.enfilade.game.story.Study;
import dev.enfilade.text.RefusalException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.function.Consumer;

/** A game that a participant in a user study plays, apart from the designer's own. Every line is written to a log. */
public final class StudySession {
    private final Playtest playtest = new Playtest();

    /**
     * Begins at the quest's own start.
     *
     * @param designers the designer's own game, whose story and quest the participant plays
     * @param failed is told if a row cannot be written
     */
    public StudySession(
            Playtest designers, Path file, String participant, Study study, Clock clock, Consumer<String> failed)
            throws FileException {
        playtest.withhold(study.withheld());
        designers
                .hints()
                .filter(hints -> study.allowed().contains(Study.Aid.HINTS))
                .ifPresent(hints -> {
                    playtest.hintWith(hints);
                    // They are begun now, so that the log has the first hint and not the request to wait for it.
                    hints.ask(() -> {});
                });
        playtest.follow(designers.narration());
        playtest.choose(designers.questId().orElse(null));
        Game first = playtest.game()
                .orElseThrow(() -> new RefusalException("there is no game to study until the plan has a room"));
        StudyLog log = StudyLog.begin(file, participant, clock);
        log.note("", playtest.transcript().get(0).text(), first);
        playtest.onLine((exchange, game) -> {
            try {
                log.note(exchange.command(), exchange.reply(), game);
            } catch (FileException e) {
                failed.accept("That step was not logged: " + e.getMessage() + ".");
            }
        });
    }

    public Playtest playtest() {
        return playtest;
    }
}
