package dev.enfilade.formats.io;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.Objects;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** Reads bytes as UTF-8, or as their byte-order mark says. Bytes that are not such text fail, and are never guessed at. */
public final class UnicodeText {
    private UnicodeText() {}

    public static Reader reader(InputStream bytes) throws IOException {
        BOMInputStream in = BOMInputStream.builder()
                .setInputStream(bytes)
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .get();
        return new InputStreamReader(
                in,
                Charset.forName(Objects.requireNonNullElse(in.getBOMCharsetName(), "UTF-8"))
                        .newDecoder());
    }
}
