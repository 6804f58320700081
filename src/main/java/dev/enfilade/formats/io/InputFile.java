package dev.enfilade.formats.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/**
 * The bytes of a file, or of an entry of a zip.
 *
 * @param file what to call it in a message
 */
@SuppressWarnings("ArrayRecordComponent") // A file may be hundreds of megabytes, and is only ever read.
public record InputFile(Path file, byte[] bytes) {
    private static final int HEAD = 4096;

    public static InputFile read(Path file) throws FileException {
        try {
            Limits.FILE_BYTES.check(Files.size(file), file);
            try (InputStream in = Files.newInputStream(file)) {
                byte[] bytes = in.readNBytes(Limits.FILE_BYTES.most() + 1);
                Limits.FILE_BYTES.check(bytes.length, file);
                return new InputFile(file, bytes);
            }
        } catch (IOException e) {
            throw FileException.of(file, "read", e);
        }
    }

    /** Its own name, in small letters. */
    public String name() {
        return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    }

    /** How it begins, near enough to tell its format by. */
    public String head() {
        return UnicodeText.roughly(bytes, HEAD);
    }
}
