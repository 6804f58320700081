package dev.enfilade.formats.inform;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.enfilade.game.engine.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/**
 * A transcript of the real compiled game that is kept with the tests.
 *
 * @param sourceHash the SHA-256 of the Inform source that was compiled
 */
record Recording(String sourceHash, Transcript transcript) {
    static final Path FOLDER = Path.of("src", "test", "resources", "transcripts");
    static final String COMMAND = "mvn -q test -Dtest=RecordTranscripts";
    private static final String HEADING = "# Printed by Inform 7 v10.1.2. Do not edit; record it again with: " + COMMAND
            + "\n# SHA-256 of the source: ";

    /** The hash of the source that the game is exported as today. */
    static String sourceHashOf(Game game) throws NoSuchAlgorithmException {
        String source = InformWriter.write(game.scene().story(), game.quest());
        return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(source.getBytes(UTF_8)));
    }

    static Path fileOf(ScriptedGame scripted) {
        return FOLDER.resolve(scripted.name() + ".txt");
    }

    static Recording read(Path file) throws IOException {
        String[] parts = Files.readString(file).split("\n\n", 2);
        return new Recording(parts[0].substring(parts[0].lastIndexOf(' ') + 1), Transcript.parse(parts[1]));
    }

    void write(Path file) throws IOException {
        Files.writeString(file, HEADING + sourceHash + "\n\n" + transcript.text());
    }
}
