package dev.enfilade.formats.dxf;

import java.nio.charset.Charset;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns a drawing's text into what it shows: escapes become their letters, and formatting codes are taken out. */
final class TextCodes {
    private static final String LETTER = "\\\\[Uu]\\+\\p{XDigit}{4}|\\\\[Mm]\\+[1-5]\\p{XDigit}{4}";
    private static final String SYMBOL = LETTER + "|%%\\d{3}|%%[cdpuokCDPUOK%]|\\^[ @-_]";
    private static final Pattern IN_NAME = Pattern.compile(LETTER);
    private static final Pattern IN_LINE = Pattern.compile(SYMBOL);
    private static final Pattern IN_PARAGRAPH = Pattern.compile(SYMBOL
            + "|\\\\S(?:\\\\.|[^;\\\\]){0,200}+;"
            + "|\\\\[Ffp][^;]{0,400}+;"
            + "|\\\\[ACcHQTW][-+]?[\\d.,]++(?:[eE][-+]?\\d++)?[xX]?;?"
            + "|\\\\[LlOoKkPNX~\\\\{}]|[{}]");
    private static final Pattern STACK = Pattern.compile("((?:\\\\.|[^\\\\^/#])*+)[\\^/#]?(.*)", Pattern.DOTALL);
    private static final Pattern FIELD_BRACKET = Pattern.compile("%<\\\\|>%");

    /** The code pages of {@code \M+1} to {@code \M+5}: Japanese, traditional Chinese, two Korean, simplified Chinese. */
    private static final List<String> MULTIBYTE = List.of("932", "950", "949", "1361", "936");

    private TextCodes() {}

    /** The name of a layer or a block. */
    static String name(String written) {
        return written.indexOf('\\') < 0 ? written : decoded(written, IN_NAME, CodePages.WESTERN);
    }

    /** The value of a TEXT or of a one-line attribute, in which braces and most backslashes are themselves. */
    static String line(String written, Charset codePage) {
        return tidied(decoded(withoutFields(written), IN_LINE, codePage));
    }

    /** The value of an MTEXT. */
    static String paragraph(String written, Charset codePage) {
        return tidied(decoded(withoutFields(written), IN_PARAGRAPH, codePage));
    }

    private static String tidied(String text) {
        return text.replace('\t', ' ')
                .replaceAll("[\\p{Cc}\\p{Cs}&&[^\\n]]", "")
                .replaceAll(" {2,}", " ")
                .strip();
    }

    /** A field is normally saved as its last value. Where its formula stands instead, there is nothing to show. */
    private static String withoutFields(String written) {
        StringBuilder kept = new StringBuilder();
        Matcher bracket = FIELD_BRACKET.matcher(written);
        int depth = 0;
        int from = 0;
        while (bracket.find()) {
            if (bracket.group().startsWith("%")) {
                if (depth++ == 0) {
                    kept.append(written, from, bracket.start());
                    from = bracket.start();
                }
            } else if (depth > 0 && --depth == 0) {
                from = bracket.end();
            }
        }
        return kept.append(written, from, written.length()).toString();
    }

    /** One pass from left to right, so that what one code gives is never taken for part of another. */
    private static String decoded(String written, Pattern codes, Charset codePage) {
        StringBuilder text = new StringBuilder();
        Matcher code = codes.matcher(written);
        while (code.find()) {
            code.appendReplacement(text, "");
            String found = code.group();
            switch (found.charAt(0)) {
                case '%' -> text.append(symbol(found.substring(2), codePage));
                case '^' -> text.append(found.charAt(1) == ' ' ? '^' : (char) (found.charAt(1) - '@'));
                case '\\' -> appendEscape(found, text, codePage);
                default -> {} // A brace only groups formatting.
            }
        }
        return code.appendTail(text).toString();
    }

    private static String symbol(String code, Charset codePage) {
        return switch (code.toLowerCase(Locale.ROOT)) {
            case "c" -> "⌀";
            case "d" -> "°";
            case "p" -> "±";
            case "%" -> "%";
            case "u", "o", "k" -> "";
            default -> numbered(Integer.parseInt(code), codePage);
        };
    }

    /** A letter by its number in the code page or, where that has none, in Unicode. */
    private static String numbered(int number, Charset codePage) {
        String letter = new String(new byte[] {(byte) number}, codePage);
        return number > 255 || letter.equals("\uFFFD") ? Character.toString(number) : letter;
    }

    private static void appendEscape(String code, StringBuilder text, Charset codePage) {
        switch (code.charAt(1)) {
            case 'U', 'u' -> text.append((char) HexFormat.fromHexDigits(code.substring(3)));
            case 'M', 'm' ->
                text.append(CodePages.named(MULTIBYTE.get(code.charAt(3) - '1'))
                        .map(charset -> new String(HexFormat.of().parseHex(code.substring(4)), charset))
                        .orElse("\uFFFD"));
            case 'P', 'N', 'X' -> text.append('\n');
            case '~' -> text.append(' ');
            case '\\', '{', '}' -> text.append(code.charAt(1));
            case 'S' -> appendStack(code.substring(2, code.length() - 1), text, codePage);
            default -> {} // The rest set fonts, colours, sizes and the like.
        }
    }

    /** A stack is a fraction or, with one of its parts empty, a superscript or a subscript. */
    private static void appendStack(String stack, StringBuilder text, Charset codePage) {
        Matcher parts = STACK.matcher(stack);
        if (parts.matches()) {
            String upper = stackPart(parts.group(1), codePage);
            String lower = stackPart(parts.group(2), codePage);
            if (upper.isEmpty() || lower.isEmpty()) {
                text.append(upper.equals("2") ? "²" : upper.equals("3") ? "³" : upper)
                        .append(lower);
            } else {
                boolean afterNumber = !text.isEmpty() && Character.isDigit(text.charAt(text.length() - 1));
                text.append(afterNumber ? " " : "").append(upper).append('/').append(lower);
            }
        }
    }

    private static String stackPart(String written, Charset codePage) {
        return decoded(written, IN_LINE, codePage).replaceAll("\\\\(.)", "$1").strip();
    }
}
