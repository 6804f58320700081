package dev.enfilade.editor;

import dev.enfilade.formats.FileException;
import dev.enfilade.formats.StudyLog;
import dev.enfilade.play.Game;
import java.nio.file.Path;
import java.time.Clock;
import java.util.function.Consumer;

/** A participant's playing of the chosen quest, apart from the designer's own, with every line logged. */
public final class Study {
    private final Playtest playtest = new Playtest();

    /**
     * Begins at the quest's own start.
     *
     * @param failed is told if a row cannot be written
     */
    public Study(Workspace workspace, Path file, String participant, Clock clock, Consumer<String> failed)
            throws FileException {
        playtest.follow(workspace.narration());
        playtest.choose(workspace.playtest().questId());
        Game first = playtest.game()
                .orElseThrow(() -> new IllegalArgumentException("there is no game to study until the plan has a room"));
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
