package dev.enfilade.formats.inform;

import java.text.Normalizer;
import java.util.StringJoiner;

/** Inform reads meaning into quoted text. Everything that the designer wrote goes through here, and stays text. */
final class InformText {
    private static final int MOST_WORDS = 6;
    private static final int LONGEST_WORD = 14;

    private InformText() {}

    static String quoted(String text) {
        return '"' + escaped(text) + '"';
    }

    static String escaped(String text) {
        StringBuilder out = new StringBuilder();
        String lines = text.replace("\r\n", "\n");
        for (int at = 0; at < lines.length(); at = lines.offsetByCodePoints(at, 1)) {
            out.append(escaped(lines.codePointAt(at)));
        }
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
        StringJoiner words = new StringJoiner(separator).setEmptyValue(fallback);
        StringBuilder word = new StringBuilder();
        int count = 0;
        for (char letter : Normalizer.normalize(text.replace("ß", "ss") + " ", Normalizer.Form.NFD)
                .toCharArray()) {
            boolean silent = letter == '\'' || letter == '’' || Character.getType(letter) == Character.NON_SPACING_MARK;
            if (letter < 0x80 && Character.isLetterOrDigit(letter)) {
                word.append(letter);
            } else if (!silent && !word.isEmpty() && count++ < MOST_WORDS) {
                words.add(word.substring(0, Math.min(LONGEST_WORD, word.length())));
                word.setLength(0);
            }
        }
        return words.toString();
    }

    /** The indefinite article that Inform gives a name for which the source has none. */
    static String usualArticle(String name, boolean plural) {
        return plural ? "some" : name.matches("(?is)[aeiou].*") ? "an" : "a";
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
