package dev.enfilade.formats.io;

import java.util.OptionalDouble;
import java.util.regex.Pattern;

/** Reads decimal numbers as files spell them, and shortens a bad value to be quoted in a message. */
public final class Decimals {
    /** Beyond this, doubles are too coarse for the geometry. It is 25 times round the Earth. */
    static final double FURTHEST = 1e9;

    private static final Pattern NUMBER = Pattern.compile("[-+]?(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][-+]?\\d++)?");

    private Decimals() {}

    /** The number that a text is, if it is one and of a usable size. */
    public static OptionalDouble parse(String text) {
        double value = value(text);
        return Math.abs(value) <= FURTHEST ? OptionalDouble.of(value) : OptionalDouble.empty();
    }

    /** Not a number, for a text that is none. */
    public static double value(String text) {
        String bare = text.strip();
        return NUMBER.matcher(bare).matches() ? Double.parseDouble(bare) : Double.NaN;
    }

    /** A text from a file, short enough to quote. */
    public static String shortened(String text) {
        return text.length() > 40 ? text.substring(0, 40) + "…" : text;
    }
}
