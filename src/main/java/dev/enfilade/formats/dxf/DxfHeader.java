package dev.enfilade.formats.dxf;

import dev.enfilade.formats.io.Decimals;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** What the header of a DXF file says about its units, its text and its attributes. */
final class DxfHeader {
    private static final double SURVEY_FOOT = 1200.0 / 3937;

    /** The metres in each unit, in the order of the values of {@code $INSUNITS}. */
    private static final double[] METRES = {
        0,
        0.0254,
        0.3048,
        1609.344,
        0.001,
        0.01,
        1,
        1000,
        2.54e-8,
        2.54e-5,
        0.9144,
        1e-10,
        1e-9,
        1e-6,
        0.1,
        10,
        100,
        1e9,
        1.495978707e11,
        9.4607304725808e15,
        3.0856775815e16,
        SURVEY_FOOT,
        SURVEY_FOOT / 12,
        SURVEY_FOOT * 3,
        SURVEY_FOOT * 5280
    };

    private static final Set<String> WANTED = Set.of("$ACADVER", "$DWGCODEPAGE", "$INSUNITS", "$ATTMODE");

    /** AutoCAD 2007's version, from which on a file is UTF-8 whatever code page it names. */
    private static final String FIRST_IN_UTF_8 = "AC1021";

    private final Map<String, String> variables = new HashMap<>();
    private String variable = "";

    /** Takes in the next group of the header. */
    void add(int code, String value) {
        if (code == 9) {
            variable = value.strip().toUpperCase(Locale.ROOT);
        } else if (WANTED.contains(variable)) {
            variables.putIfAbsent(variable, value.strip());
        }
    }

    private String text(String name) {
        return variables.getOrDefault(name, "");
    }

    /** The metres in the unit that it claims; 0 if it claims none. */
    double unit() {
        double number = Decimals.value(text("$INSUNITS"));
        return number >= 0 && number < METRES.length ? METRES[(int) number] : 0;
    }

    /** Whether an attribute is shown. A drawing may hide them all, or show even the hidden ones. */
    boolean showsAttribute(boolean hidden) {
        return switch (text("$ATTMODE")) {
            case "0" -> false;
            case "2" -> true;
            default -> !hidden;
        };
    }

    /** Of a code page that is unknown, only the letters that all code pages share can be read. */
    Charset codePage() {
        String name = text("$DWGCODEPAGE");
        return namesCodePage() ? CodePages.named(name).orElse(StandardCharsets.US_ASCII) : CodePages.WESTERN;
    }

    private boolean namesCodePage() {
        return !text("$DWGCODEPAGE").matches("(?i)|undefined");
    }

    /** That of the file's text, unless it has a byte-order mark. */
    Charset charset() {
        String version = text("$ACADVER").toUpperCase(Locale.ROOT);
        boolean unicode = version.isEmpty()
                ? !namesCodePage()
                : version.matches("AC\\d{4}") && version.compareTo(FIRST_IN_UTF_8) >= 0;
        return unicode ? StandardCharsets.UTF_8 : codePage();
    }
}
