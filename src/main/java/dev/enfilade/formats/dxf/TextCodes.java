package dev.enfilade.formats.dxf;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes the formatting codes out of a drawing's text. */
final class TextCodes {
    private static final Pattern UNICODE = Pattern.compile("\\\\U\\+(\\p{XDigit}{4})");
    private static final Pattern FORMAT =
            Pattern.compile("\\\\[ACcFfHQTWp][^;\\\\]{0,200};|\\\\[LlOoKk]|(?<!\\\\)[{}]");

    private TextCodes() {}

    static String plain(String written, boolean paragraph) {
        String text = UNICODE.matcher(written)
                .replaceAll(code ->
                        Matcher.quoteReplacement(Character.toString((char) Integer.parseInt(code.group(1), 16))));
        if (paragraph) {
            text = FORMAT.matcher(text)
                    .replaceAll("")
                    .replaceAll("\\\\S([^;^/#]{0,40})[\\^/#]([^;]{0,40});", "$1/$2")
                    .replace("\\P", "\n")
                    .replace("\\~", " ")
                    .replaceAll("\\\\([\\\\{}])", "$1");
        }
        return text.replaceAll("(?i)%%[uok]", "")
                .replaceAll("(?i)%%d", "°")
                .replaceAll("(?i)%%p", "±")
                .replaceAll("(?i)%%c", "⌀")
                .strip();
    }
}
