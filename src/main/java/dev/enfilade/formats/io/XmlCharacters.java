package dev.enfilade.formats.io;

import java.util.regex.Pattern;

/** The characters that XML 1.0 can hold. The JDK's writers escape markup, but let the others through into a file that nothing can read. */
public final class XmlCharacters {
    private static final Pattern FORBIDDEN =
            Pattern.compile("[^\\t\\n\\r\\x20-\\uD7FF\\uE000-\\uFFFD\\x{10000}-\\x{10FFFF}]");

    private XmlCharacters() {}

    /** A text with a stand-in for each character that XML cannot hold, even escaped. */
    public static String legal(String text, String standIn) {
        return FORBIDDEN.matcher(text).replaceAll(standIn);
    }
}
