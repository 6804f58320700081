package dev.enfilade.drawing;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;

/**
 * Measures and breaks text by the widths of the font that a PDF embeds. A sheet is therefore laid out alike on every machine and in
 * every format, whatever fonts are installed. Sizes and widths are in pixels.
 */
public final class Typeface {
    /** The resource that holds the font. */
    public static final String FILE = "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf";

    /** From one line of text to the next, in sizes. */
    public static final double LEADING = 1.2;

    private static final double BOLD_WIDENING = 1.07;

    /** Chinese, Japanese and Korean start at this code point. Their characters are square. */
    private static final int FIRST_SQUARE = 0x2E80;

    private static final double USUAL_WIDTH = 0.6;
    private static final Pattern WHITE_SPACE = Pattern.compile("\\s+");
    private static final float[] WIDTHS = readWidths();

    private Typeface() {}

    private static float[] readWidths() {
        try (InputStream file = requireNonNull(RandomAccessReadBuffer.class.getResourceAsStream(FILE));
                TrueTypeFont font = new TTFParser().parse(new RandomAccessReadBuffer(file))) {
            CmapLookup glyphs = font.getUnicodeCmapLookup();
            float[] widths = new float[FIRST_SQUARE];
            for (int letter = 0; letter < widths.length; letter++) {
                int glyph = glyphs.getGlyphId(letter);
                widths[letter] = (float)
                        (glyph == 0 ? USUAL_WIDTH : (double) font.getAdvanceWidth(glyph) / font.getUnitsPerEm());
            }
            return widths;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static double width(String text, double size, boolean bold) {
        double width = 0;
        for (int i = 0; i < text.length(); i++) {
            char letter = text.charAt(i);
            width += letter < FIRST_SQUARE ? WIDTHS[letter] : Character.isLowSurrogate(letter) ? 0 : 1;
        }
        return width * size * (bold ? BOLD_WIDENING : 1);
    }

    /** A text with each run of white space made one space. */
    public static String oneLine(String text) {
        return WHITE_SPACE.matcher(text.strip()).replaceAll(" ");
    }

    /** A text broken between words into lines of at most some width. A word that is wider than that has a line to itself. */
    public static List<String> wrapped(String text, double size, boolean bold, double widest) {
        if (width(text, size, bold) <= widest) {
            return List.of(text);
        }
        BreakIterator breaks = BreakIterator.getLineInstance(Locale.ROOT);
        breaks.setText(text);
        List<String> lines = new ArrayList<>();
        int start = 0;
        int end = 0;
        for (int next = breaks.next(); next != BreakIterator.DONE; next = breaks.next()) {
            if (end > start && width(text.substring(start, next).strip(), size, bold) > widest) {
                lines.add(text.substring(start, end).strip());
                start = end;
            }
            end = next;
        }
        lines.add(text.substring(start).strip());
        return lines;
    }

    /** As much of a text as fits in some width, with an ellipsis if that is not all of it. */
    public static String shortened(String text, double size, boolean bold, double widest) {
        if (width(text, size, bold) <= widest) {
            return text;
        }
        BreakIterator letters = BreakIterator.getCharacterInstance(Locale.ROOT);
        letters.setText(text);
        int end = 0;
        for (int next = letters.next();
                width(text.substring(0, next) + "…", size, bold) <= widest;
                next = letters.next()) {
            end = next;
        }
        return text.substring(0, end).strip() + "…";
    }
}
