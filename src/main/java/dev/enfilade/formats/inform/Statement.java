package dev.enfilade.formats.inform;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.CRC32;

/**
 * A piece of Inform source that stands on its own: a line with those indented under it, a table, or as many lines as a
 * quotation, a comment or an Inform 6 inclusion runs over.
 *
 * @param start where it begins in the source
 * @param fingerprint four characters that its text gives, whatever spaces its lines end in
 */
record Statement(int start, String text, String fingerprint) {
    static final int FINGERPRINT_LENGTH = 4;
    private static final Pattern LINE_END = Pattern.compile("\\s*\n");

    /** The statements of a source whose lines end in line feeds. */
    static List<Statement> split(String source) {
        List<Statement> statements = new ArrayList<>();
        int at = 0;
        while (at < source.length()) {
            if (Character.isWhitespace(source.charAt(at))) {
                at++;
                continue;
            }
            int start = at;
            boolean table = source.startsWith("Table ", start);
            do {
                at = endOfLine(source, at);
            } while (continues(source, at, table));
            String text = source.substring(start, at).strip();
            statements.add(new Statement(start, text, fingerprintOf(text)));
        }
        return statements;
    }

    private static boolean continues(String source, int line, boolean table) {
        int first = line;
        while (first < source.length() && (source.charAt(first) == ' ' || source.charAt(first) == '\t')) {
            first++;
        }
        return first < source.length() && source.charAt(first) != '\n' && (table || first > line);
    }

    /** Just past the next line feed that is in no quotation, comment or inclusion. */
    private static int endOfLine(String source, int from) {
        int comments = 0;
        for (int at = from; at < source.length(); at++) {
            char letter = source.charAt(at);
            if (letter == '[' || (comments > 0 && letter == ']')) {
                comments += letter == '[' ? 1 : -1;
            } else if (comments == 0 && letter == '\n') {
                return at + 1;
            } else if (comments == 0 && (letter == '"' || source.startsWith("(-", at))) {
                int close = source.indexOf(letter == '"' ? "\"" : "-)", at + 1);
                at = close < 0 ? source.length() : close;
            }
        }
        return source.length();
    }

    private static String fingerprintOf(String text) {
        CRC32 sum = new CRC32();
        sum.update(LINE_END.matcher(text).replaceAll("\n").getBytes(UTF_8));
        byte[] bytes =
                ByteBuffer.allocate(Integer.BYTES).putInt((int) sum.getValue()).array();
        return Base64.getEncoder().encodeToString(Arrays.copyOf(bytes, 3));
    }

    int end() {
        return start + text.length();
    }

    /** Whether it reads as the title line of a story or of an extension. */
    boolean isTitle() {
        return text.startsWith("\"") || text.endsWith(" begins here.");
    }
}
