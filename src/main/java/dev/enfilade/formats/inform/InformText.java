package dev.enfilade.formats.inform;

import java.text.Normalizer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Inform reads meaning into quoted text. Everything that the designer wrote goes through here, and stays text. */
final class InformText {
    private static final Pattern NOT_PLAIN = Pattern.compile("[^A-Za-z0-9]+");
    private static final Pattern ACCENT = Pattern.compile("\\p{M}|['’]");

    private InformText() {}

    static String quoted(String text) {
        return '"' + escaped(text) + '"';
    }

    static String escaped(String text) {
        StringBuilder out = new StringBuilder();
        text.replace("\r\n", "\n").codePoints().forEach(letter -> out.append(escaped(letter)));
        return out.toString();
    }

    private static String escaped(int letter) {
        return switch (letter) {
            case '"' -> "[quotation mark]";
            case '\'' -> "[']";
            case '[' -> "[bracket]";
            case ']' -> "[close bracket]";
            case '\n', '\r', 0x2028, 0x2029 -> "[line break]";
            // The compiler passes these on to Inform 6, where they are its own escapes.
            case '@', '\\', '^', '~' -> "[unicode " + letter + "]";
            default -> {
                if (Character.isISOControl(letter)) {
                    yield " ";
                }
                if (letter > 0xFFFF || Character.isSurrogate((char) letter)) {
                    yield "?";
                }
                yield letter < 0x7F || (letter <= 0xFF && Character.isLetter(letter))
                        ? Character.toString(letter)
                        : "[unicode " + letter + "]";
            }
        };
    }

    /** The plain ASCII words of a text, for source names and headings; the fallback where it has none. */
    static String plain(String text, String separator, String fallback) {
        String ascii = ACCENT.matcher(Normalizer.normalize(text.replace("ß", "ss"), Normalizer.Form.NFD))
                .replaceAll("");
        String words = NOT_PLAIN
                .splitAsStream(ascii)
                .filter(word -> !word.isEmpty())
                .limit(6)
                .map(word -> word.substring(0, Math.min(14, word.length())))
                .collect(Collectors.joining(separator));
        return words.isEmpty() ? fallback : words;
    }

    /** The title line allows no substitutions but the apostrophe. */
    static String title(String text) {
        String latin = text.replace('"', '\'')
                .replace('[', '(')
                .replace(']', ')')
                .replaceAll("[^ -~À-ÿ]|[@\\\\^~]", " ")
                .replaceAll(" +", " ")
                .strip();
        return '"' + (latin.isEmpty() ? "Untitled" : latin.replace("'", "[']")) + '"';
    }
}
