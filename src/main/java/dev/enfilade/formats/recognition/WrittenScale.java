package dev.enfilade.formats.recognition;

import dev.enfilade.formats.importing.DrawingUnit;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Polygons;
import java.util.Arrays;
import java.util.Comparator;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;

/** Reads a drawing's scale from what is written on it: dimensions beside their lines, and the sizes and areas of rooms. */
final class WrittenScale {
    private static final String NUMBER = "\\d{1,6}(?:[.,]\\d{1,3})?";
    private static final String FEET = "\\d{1,3}\\s*['’′]\\s*-?\\s*(?:\\d{1,2}\\s*[\"”″]?)?";
    private static final String LENGTH = "(" + FEET + "|" + NUMBER + "\\s*(?:mm|cm|m)?)";
    private static final Pattern DIMENSION = Pattern.compile(LENGTH);
    private static final Pattern SIZE = Pattern.compile(LENGTH + "\\s*[xX×]\\s*" + LENGTH);
    private static final Pattern AREA =
            Pattern.compile("(?i)(" + NUMBER + ")\\s*(m[2²?]|qm|mq|sq\\.? ?m|(sq\\.? ?f|sf|ft[2²]))");

    private WrittenScale() {}

    /**
     * What the page's lengths must be multiplied by, if at least two measures agree on it.
     *
     * @param roughly the factor as its doors have it
     */
    static OptionalDouble factor(Recogniser.Page page, double roughly) {
        Ink ink = new Ink(
                page.linework().layers.stream()
                        .flatMap(layer -> layer.lines().stream())
                        .toList(),
                0);
        Layout layout = page.layout();
        double[] votes = page.linework().texts.stream()
                .flatMapToDouble(text -> text.text().lines().map(String::strip).flatMapToDouble(line -> {
                    int room = layout.enclosures().at(text.at());
                    return DoubleStream.concat(
                            ofDimension(line, text, ink),
                            layout.rooms().contains(room) ? ofRoom(line, layout.outline(room)) : DoubleStream.empty());
                }))
                .filter(vote -> vote > roughly / 1.6 && vote < roughly * 1.6)
                .sorted()
                .toArray();
        return Arrays.stream(votes)
                .mapToObj(vote -> Arrays.stream(votes)
                        .filter(other -> other >= vote && other < 1.06 * vote)
                        .toArray())
                .filter(agreeing -> agreeing.length >= 2)
                .max(Comparator.comparingInt(agreeing -> agreeing.length))
                .stream()
                .mapToDouble(agreeing -> agreeing[agreeing.length / 2])
                .findFirst();
    }

    private static DoubleStream ofDimension(String words, Drawing.Text text, Ink ink) {
        return !DIMENSION.matcher(words).matches()
                ? DoubleStream.empty()
                : ink.near(Box.around(text.at(), 2 * text.height())).stream()
                        .filter(line -> line.length() > 3 * text.height()
                                && line.distance(text.at()) < 2 * text.height()
                                && Math.abs(line.fraction(text.at()) - 0.5) < 0.1)
                        .min(Comparator.comparingDouble(line -> line.distance(text.at())))
                        .stream()
                        .mapToDouble(line -> metres(words) / line.length());
    }

    private static DoubleStream ofRoom(String words, Outline room) {
        Matcher size = SIZE.matcher(words);
        if (size.find()) {
            return DoubleStream.of(Math.sqrt(metres(size.group(1))
                    * metres(size.group(2))
                    / Outline.of(Polygons.smallestRectangle(room.shell())).area()));
        }
        Matcher area = AREA.matcher(words);
        return area.find()
                ? DoubleStream.of(
                        Math.sqrt(number(area.group(1)) * (area.group(3) == null ? 1 : 0.3048 * 0.3048) / room.area()))
                : DoubleStream.empty();
    }

    /** A bare number is in whichever of metres, centimetres and millimetres makes it the size of a room. */
    private static double metres(String length) {
        double[] parts = Pattern.compile(NUMBER)
                .matcher(length)
                .results()
                .mapToDouble(part -> number(part.group()))
                .toArray();
        if (length.matches(FEET)) {
            return 0.3048 * parts[0] + (parts.length > 1 ? 0.0254 * parts[1] : 0);
        }
        String unit = length.replaceAll("[^cm]", "");
        return parts[0]
                * (unit.isEmpty() ? parts[0] < 60 ? 1 : parts[0] < 900 ? 0.01 : 0.001 : DrawingUnit.parse(unit));
    }

    private static double number(String written) {
        return Double.parseDouble(written.replace(',', '.'));
    }
}
