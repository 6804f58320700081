package dev.enfilade.formats.dxf;

import dev.enfilade.formats.io.Decimals;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.InputFile;
import dev.enfilade.incremental.Work;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.file.Path;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/** Reads the text of a DXF file as a stream of groups, each a line with a code and a line with a value. */
final class GroupReader {
    private static final int COMMENT = 999;

    private final Path file;
    private final Work work;
    private final BufferedReader lines;
    private final Charset charset;
    private int line;
    private int code;
    private String value = "";
    private String section = "";

    /** A byte-order mark counts for more than the charset that is given. */
    GroupReader(InputFile input, Charset unmarked, Work work) throws IOException {
        this.file = input.file();
        this.work = work;
        BOMInputStream bytes = BOMInputStream.builder()
                .setInputStream(new ByteArrayInputStream(input.bytes()))
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        charset = bytes.hasBOM() ? Charset.forName(bytes.getBOMCharsetName()) : unmarked;
        lines = new BufferedReader(new InputStreamReader(bytes, charset));
    }

    /** Moves to the next group, and is false at the end of the drawing. */
    boolean next() throws IOException, FileException {
        boolean opensSection = code == 0 && value.equals("SECTION");
        do {
            String written = nextLine();
            while (written != null && written.isBlank()) {
                written = nextLine();
            }
            String following = nextLine();
            if (written == null || following == null) {
                return end();
            }
            code = code(written.strip());
            value = code == 0 ? following.strip() : following;
        } while (code == COMMENT);
        if (opensSection) {
            section = value.strip();
        } else if (code == 0) {
            work.checkpoint();
            if (value.equals("EOF")) {
                return end();
            }
            section = value.equals("ENDSEC") ? "" : section;
        }
        return true;
    }

    private @Nullable String nextLine() throws IOException {
        line++;
        return lines.readLine();
    }

    private int code(String written) throws FileException {
        try {
            return Integer.parseInt(written);
        } catch (NumberFormatException e) {
            throw new FileException(
                    file,
                    "is not valid DXF at line " + (line - 1) + ": “" + Decimals.shortened(written)
                            + "” is no group code",
                    e);
        }
    }

    /** Nothing that is drawn comes in or after the objects, so a file may stop there. */
    private boolean end() throws FileException {
        if (!section.isEmpty() && !section.equals("OBJECTS")) {
            throw new FileException(file, "is cut short, in its " + Decimals.shortened(section) + " section");
        }
        return false;
    }

    int code() {
        return code;
    }

    String value() {
        return value;
    }

    /** The number of the line that holds the value. */
    int line() {
        return line;
    }

    /** The name of the section that the group is in; empty between sections. */
    String section() {
        return section;
    }

    Charset charset() {
        return charset;
    }
}
