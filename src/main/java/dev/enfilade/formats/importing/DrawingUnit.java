package dev.enfilade.formats.importing;

import dev.enfilade.formats.io.Decimals;
import dev.enfilade.text.Keyword;
import dev.enfilade.text.Numbers;
import dev.enfilade.text.RefusalException;
import java.util.Arrays;

/** The units that drawings are made in. */
public enum DrawingUnit {
    METRES("m", 1),
    CENTIMETRES("cm", 0.01),
    MILLIMETRES("mm", 0.001),
    INCHES("in", 0.0254),
    FEET("ft", 0.3048);

    private final String symbol;
    private final double metres;

    DrawingUnit(String symbol, double metres) {
        this.symbol = symbol;
        this.metres = metres;
    }

    public double metres() {
        return metres;
    }

    /** The metres in a unit, given by its symbol, its name or as a number. */
    public static double parse(String text) {
        return Arrays.stream(values())
                .filter(unit -> unit.symbol.equalsIgnoreCase(text.strip())
                        || unit.name().equalsIgnoreCase(text.strip()))
                .mapToDouble(DrawingUnit::metres)
                .findFirst()
                .orElseGet(() -> Decimals.parse(text.replace(',', '.')).stream()
                        .filter(value -> value > 0)
                        .findFirst()
                        .orElseThrow(() -> new RefusalException(
                                "units are m, cm, mm, in, ft or the metres in one unit, not " + text)));
    }

    public static String describe(double metres) {
        return Arrays.stream(values())
                .filter(unit -> unit.metres == metres)
                .map(Keyword::words)
                .findFirst()
                .orElse("units of " + Numbers.format(metres, 6) + " m");
    }
}
