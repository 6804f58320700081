package dev.enfilade.formats.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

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

    /** UTF-16 or UTF-8, where a byte-order mark or a first character with a zero byte says so. */
    public Optional<Charset> evidentCharset() {
        if (bytes.length < 3) {
            return Optional.empty();
        }
        int first = bytes[0] & 0xFF;
        int second = bytes[1] & 0xFF;
        if ((first == 0xFF && second == 0xFE) || (first != 0 && second == 0)) {
            return Optional.of(StandardCharsets.UTF_16LE);
        }
        if ((first == 0xFE && second == 0xFF) || (first == 0 && second != 0)) {
            return Optional.of(StandardCharsets.UTF_16BE);
        }
        return Optional.of(StandardCharsets.UTF_8).filter(utf8 -> first == 0xEF && second == 0xBB);
    }

    /** How it begins, near enough to tell its format by. */
    public String head() {
        return new String(
                        bytes, 0, Math.min(HEAD, bytes.length), evidentCharset().orElse(StandardCharsets.ISO_8859_1))
                .replaceAll("[\\uFEFF\\x00]", "")
                .stripLeading();
    }
}
