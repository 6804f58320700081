package dev.enfilade.formats.reports;

import dev.enfilade.formats.io.FileException;
import dev.enfilade.game.engine.Game;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;

/**
 * A CSV file with a row for each line that a participant types, on disk as soon as it is typed. A log that is already
 * there is added to, so one file can hold a whole study.
 */
public final class StudyLog {
    /** A regular expression for how a log begins, even once a spreadsheet has saved it again. */
    public static final String FIRST_COLUMNS = "\\A\"?participant\\W+quest\\W+step\\W+time\\b";

    private final Path file;
    private final StudyTable table;
    private final Clock clock;
    private final Instant begun;

    private StudyLog(Path file, String participant, Clock clock) {
        this.file = file;
        this.table = new StudyTable(participant);
        this.clock = clock;
        this.begun = clock.instant();
    }

    /** Begins a participant's rows. A file that is not such a log is refused. */
    public static StudyLog begin(Path file, String participant, Clock clock) throws FileException {
        StudyLog log = new StudyLog(file, participant, clock);
        byte[] header = StudyTable.HEADER.getBytes(StandardCharsets.UTF_8);
        byte[] start = {};
        if (Files.exists(file)) {
            try (InputStream in = Files.newInputStream(file)) {
                start = in.readNBytes(header.length);
            } catch (IOException e) {
                throw FileException.of(file, "read", e);
            }
        }
        if (start.length > 0 && !Arrays.equals(start, header)) {
            throw new FileException(file, "is there already and is not a study log, so choose another name");
        }
        log.append(start.length == 0 ? StudyTable.HEADER : "");
        return log;
    }

    /** Notes a line and the game after it. Step 0 is the opening, with no command. */
    public void note(String command, String reply, Game game) throws FileException {
        Instant now = clock.instant();
        append(table.row(
                now.truncatedTo(ChronoUnit.MILLIS).toString(),
                Duration.between(begun, now).toMillis(),
                command,
                reply,
                game));
    }

    private void append(String text) throws FileException {
        try {
            Files.write(
                    file, text.getBytes(StandardCharsets.UTF_8), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        } catch (IOException e) {
            throw FileException.of(file, "written", e);
        }
    }
}
