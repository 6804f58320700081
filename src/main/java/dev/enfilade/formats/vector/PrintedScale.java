package dev.enfilade.formats.vector;

import dev.enfilade.formats.recognition.Drawing;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the scale that is printed on a page, such as “1:100”, “1:50 @ A1” or “1/4" = 1'-0"”. */
final class PrintedScale {
    private static final Pattern RATIO = Pattern.compile("(?<![\\d.,:/])1 ?: ?([1-9]\\d{1,3})(?![\\d:]|[.,]\\d)");
    private static final Pattern INCHES =
            Pattern.compile("(?<![\\d/])([1-9]\\d?)(?:/([1-9]\\d?))? ?[\"”″] ?= ?([1-9]\\d?) ?['’′]");
    private static final Pattern PAPER = Pattern.compile("\\bA([0-4])\\b");
    private static final Pattern SCALE =
            Pattern.compile("(?iu)scal[ae]|ma(ß|ss)stab|[ée]chelle|schaal|skala|масштаб|比例|縮尺|\\bM\\.? ?1");

    /** In metres: the long side of A0. */
    private static final double A0 = 1.189;

    private PrintedScale() {}

    /** The metres in one of a page's units; 0 if it has no true size, or does not have exactly one scale. */
    static double unitOf(PaintedPage page, List<Drawing.Text> texts) {
        double[] units = texts.stream()
                .mapToDouble(text -> ratio(text.text()) * designedUnit(page, text.text()))
                .filter(unit -> unit > 0)
                .sorted()
                .toArray();
        return units.length > 0 && units[units.length - 1] < 1.01 * units[0] ? units[0] : 0;
    }

    /** A ratio among other words may be a slope or a time, so it needs a word for a scale or a size of paper. */
    private static double ratio(String text) {
        Matcher inches = INCHES.matcher(text);
        if (inches.find()) {
            return 12.0
                    * Integer.parseInt(inches.group(3))
                    * (inches.group(2) == null ? 1 : Integer.parseInt(inches.group(2)))
                    / Integer.parseInt(inches.group(1));
        }
        Matcher ratio = RATIO.matcher(text);
        if (!ratio.find()) {
            return 0;
        }
        int times = Integer.parseInt(ratio.group(1));
        return times % 25 == 0
                        || SCALE.matcher(text).find()
                        || PAPER.matcher(text).find()
                        || (ratio.group().equals(text) && times >= 20)
                ? times
                : 0;
    }

    /** A scale that names its paper holds for that, whatever size the page has been given since. */
    private static double designedUnit(PaintedPage page, String text) {
        Matcher paper = PAPER.matcher(text);
        if (!paper.find()) {
            return page.paperUnit();
        }
        double unit = A0
                / Math.pow(Math.sqrt(2), Integer.parseInt(paper.group(1)))
                / Math.max(page.box().width(), page.box().height());
        return Math.abs(page.paperUnit() / unit - 1) < 0.02 ? page.paperUnit() : unit;
    }
}
