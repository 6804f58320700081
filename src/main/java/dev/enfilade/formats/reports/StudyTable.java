package dev.enfilade.formats.reports;

import dev.enfilade.game.engine.Game;
import dev.enfilade.game.engine.GameState;
import dev.enfilade.text.Keyword;
import java.util.List;

/** The rows of a study's log, which study mode and a published study both write. */
public final class StudyTable {
    public static final String HEADER = Csv.line(List.of(
            "participant",
            "quest",
            "step",
            "time",
            "seconds",
            "command",
            "turn",
            "room",
            "area",
            "facing",
            "score",
            "outcome",
            "text"));

    private final String participant;
    private int step;

    public StudyTable(String participant) {
        this.participant = participant;
    }

    /**
     * The next row: a line, and the game after it. Step 0 is the opening, with no command.
     *
     * @param time in UTC, as ISO 8601 has it
     * @param elapsed the milliseconds since the opening
     */
    public String row(String time, long elapsed, String command, String reply, Game game) {
        GameState state = game.state();
        long millis = Math.max(0, elapsed);
        return Csv.line(List.of(
                participant,
                game.quest().name(),
                step++,
                time,
                millis / 1000 + "." + String.valueOf(1000 + millis % 1000).substring(1),
                command,
                state.turn(),
                game.scene().place().roomName(),
                state.place(),
                state.facing().word(),
                state.score(),
                Keyword.of(state.outcome()),
                reply));
    }
}
