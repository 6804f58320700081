package dev.enfilade.formats.dxf;

import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the charset for the name that a DXF file gives its code page, such as ANSI_1251, dos850 or gb2312. */
final class CodePages {
    static final Charset WESTERN = Charset.forName("windows-1252");

    /** Names that stand for Windows' extension of a standard, or that Java spells otherwise. */
    private static final Map<String, String> ALIASES = Map.of(
            "gb2312",
            "936",
            "big5",
            "950",
            "ksc5601",
            "949",
            "shiftjis",
            "932",
            "sjis",
            "932",
            "macintosh",
            "MacRoman",
            "macroman",
            "MacRoman",
            "utf8",
            "UTF-8",
            "ansi65001",
            "UTF-8");

    private CodePages() {}

    static Optional<Charset> named(String name) {
        String bare = name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "");
        String page = ALIASES.getOrDefault(bare, bare).replaceFirst("^(ansi|dos|cp|windows|win|ms|ibm|oem)(?=\\d)", "");
        Stream<String> spellings = page.matches("\\d+")
                ? Stream.of("windows-" + page, "MS" + page, "IBM" + page)
                : Stream.of(page.replaceFirst("^(iso)?8859", "ISO-8859-"), name);
        return spellings
                .filter(spelling -> spelling.matches("\\p{Alnum}[-\\w]*") && Charset.isSupported(spelling))
                .findFirst()
                .map(Charset::forName);
    }
}
