package dev.enfilade.formats.importing;

import dev.enfilade.formats.io.FileException;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Window;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Reads a window's size from its tags or properties.
 *
 * @param tags the value of each; empty if it has none
 */
public record WindowTags(UnaryOperator<String> tags) {
    /** No window's sill or height is more than this many metres. A larger bare number is in centimetres or millimetres. */
    private static final double HIGHEST = 12;

    private static final double MOST_CENTIMETRES = 400;

    /** Adds a window along some points. What the tags do not say is as drawn, or as usual. */
    public String addTo(RawImport rawImport, int level, String name, List<Point> drawn) throws FileException {
        return rawImport
                .openings()
                .addWindow(
                        level,
                        name,
                        drawn,
                        length(rawImport, "width", "window:width").orElse(0),
                        length(rawImport, "sill", "sill_height", "window:sill_height", "min_height")
                                .orElse(Window.USUAL_SILL),
                        length(rawImport, "window:height", "height").orElse(Window.USUAL_HEIGHT));
    }

    private OptionalDouble length(RawImport rawImport, String... keys) {
        String text = Stream.of(keys)
                .map(tags)
                .filter(value -> !value.isBlank())
                .findFirst()
                .orElse("");
        OptionalDouble metres = DoorWidths.metres(text).stream()
                .map(number -> text.matches("[\\d.,\\s]+") ? inLikeliestUnit(number, rawImport) : number)
                .filter(number -> number >= 0 && number <= HIGHEST)
                .findFirst();
        if (metres.isEmpty() && !text.isEmpty()) {
            rawImport
                    .report()
                    .skipped("sizes that are not a window's, for which the drawn or the usual size stands", text);
        }
        return metres;
    }

    private static double inLikeliestUnit(double number, RawImport rawImport) {
        if (number <= HIGHEST) {
            return number;
        }
        double unit = rawImport.unit() != 1
                ? rawImport.unit()
                : (number <= MOST_CENTIMETRES ? DrawingUnit.CENTIMETRES : DrawingUnit.MILLIMETRES).metres();
        rawImport.report().guessed("Sizes of windows without a unit were read as " + DrawingUnit.describe(unit) + ".");
        return number * unit;
    }
}
