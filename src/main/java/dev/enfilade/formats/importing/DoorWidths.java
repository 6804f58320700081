package dev.enfilade.formats.importing;

import dev.enfilade.text.LengthUnit;
import dev.enfilade.text.RefusalException;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;

/** Reads a door's width as files write it: {@code 0.7}, {@code 0,7}, {@code 70 cm}, {@code 2'4"} or a bare {@code 700}. */
public final class DoorWidths {

    /** A bare number is read in the first unit that makes a door from this narrow to this wide, in metres. */
    private static final double NARROWEST = 0.4;

    private static final double WIDEST = 12;

    /** A width with its unit is believed within these. */
    private static final double LEAST = 0.05;

    private static final double MOST = 50;

    private DoorWidths() {}

    /** The width in metres; 0 if there is none, or none that a door can have, which is then reported. */
    public static double read(String text, RawImport rawImport) {
        if (text.isBlank()) {
            return 0;
        }
        double number = metres(text).orElse(-1);
        double metres = text.matches("[\\d.,\\s]+") ? inLikeliestUnit(number, rawImport) : number;
        if (number != 0 && !(metres >= LEAST && metres <= MOST)) {
            rawImport
                    .report()
                    .skipped("widths that are not a door's, for which the drawn or the usual width stands", text);
            return 0;
        }
        return Math.rint(metres * 1000) / 1000;
    }

    /** A length as it is written, a bare number being metres; empty if the text is none. */
    static OptionalDouble metres(String text) {
        try {
            return text.isBlank() ? OptionalDouble.empty() : OptionalDouble.of(LengthUnit.METRES.parse(text));
        } catch (RefusalException e) {
            return OptionalDouble.empty();
        }
    }

    /** Whether a bare number is small enough to be a width in metres. */
    public static boolean isInMetres(double number) {
        return number <= WIDEST;
    }

    private static double inLikeliestUnit(double number, RawImport rawImport) {
        if (rawImport.unit() == DrawingUnit.MILLIMETRES.metres() && number * rawImport.unit() > NARROWEST / 2) {
            return number * rawImport.unit();
        }
        double unit = DoubleStream.of(
                        rawImport.unit(),
                        1,
                        DrawingUnit.CENTIMETRES.metres(),
                        DrawingUnit.MILLIMETRES.metres(),
                        DrawingUnit.INCHES.metres())
                .filter(metres -> number * metres >= NARROWEST && number * metres <= WIDEST)
                // Doors of 700 mm are common, and doors of 700 cm are not.
                .filter(metres -> metres != DrawingUnit.CENTIMETRES.metres()
                        || number * DrawingUnit.MILLIMETRES.metres() < NARROWEST)
                .findFirst()
                .orElse(1);
        if (unit != rawImport.unit() && number > 0) {
            rawImport
                    .report()
                    .guessed("Door widths without a unit were read as " + DrawingUnit.describe(unit)
                            + ", by their size.");
        }
        return number * unit;
    }
}
