package dev.enfilade.text;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;

/** How lengths are shown and typed. The plan itself is always in metres. */
public enum LengthUnit {
    METRES("m"),
    FEET("ft");

    private static final double INCH = 0.0254;
    private static final double FOOT = 12 * INCH;
    private static final String NUMBER = "(\\d{1,8}(?:\\.\\d*)?|\\.\\d+)";
    private static final Pattern METRIC = Pattern.compile(NUMBER + " ?(mm|cm|m)\\.?");

    /** Nobody gives thousandths of a millimetre, so the mark in 1,200 mm sets off the thousands. */
    private static final Pattern THOUSANDS = Pattern.compile("(?<=^[-+]?[1-9]\\d?)[. ](?=\\d{3} ?mm)");

    private static final Pattern IMPERIAL = Pattern.compile("(?:" + NUMBER + " ?(?:'|ft|feet|foot)[ -]*)?(?:" + NUMBER
            + "??(?: ?(\\d{1,2})/([1-9]\\d?))? ?(\"|''|in|inch|inches)?)");

    private final String symbol;

    LengthUnit(String symbol) {
        this.symbol = symbol;
    }

    public String symbol() {
        return symbol;
    }

    /** A length to the centimetre or the half inch: {@code 3.5 m}, {@code 11' 6"}. */
    public String length(double metres) {
        return this == METRES ? Numbers.format(metres, 2) + " m" : feet(metres, 2);
    }

    /** A gap or a thickness: {@code 12 cm}, {@code 4.5"}. */
    public String shortLength(double metres) {
        return this == METRES ? Math.round(100 * metres) + " cm" : length(metres);
    }

    /** So many metres as a number of this unit. */
    public double count(double metres) {
        return this == METRES ? metres : metres / FOOT;
    }

    /** A length where the unit goes without saying, finely enough to be edited. */
    public String figure(double metres) {
        return this == METRES ? Numbers.format(metres, 3) : feet(metres, 20);
    }

    public String area(double squareMetres) {
        return this == METRES
                ? Numbers.format(squareMetres, squareMetres < 1 ? 2 : 1) + " m²"
                : Numbers.format(squareMetres / FOOT / FOOT, 0) + " ft²";
    }

    private static String feet(double metres, int partsToAnInch) {
        long parts = Math.round(Math.abs(metres) / INCH * partsToAnInch);
        long feet = parts / (12L * partsToAnInch);
        String inches = Numbers.format((double) (parts % (12L * partsToAnInch)) / partsToAnInch, 2) + "\"";
        String sign = metres < 0 && parts > 0 ? "-" : "";
        return sign + (inches.equals("0\"") ? feet + "'" : feet == 0 ? inches : feet + "' " + inches);
    }

    /**
     * The metres in a length as typed. A bare number is in this unit, and any other can be named.
     *
     * @throws RefusalException if it is no length
     */
    public double parse(String typed) {
        String signed = typed.strip()
                .toLowerCase(Locale.ROOT)
                .replace(',', '.')
                .replaceAll("[′’]", "'")
                .replaceAll("[″”]", "\"")
                .replaceAll("[\\s\\p{Zs}]+", " ")
                .replaceFirst("(?:(m)illi|(c)enti)?met(?:re|er)s?$", "$1$2m");
        String text = THOUSANDS.matcher(signed).replaceFirst("").replaceFirst("^[-+]", "");
        double sign = signed.startsWith("-") ? -1 : 1;
        if (text.matches(NUMBER)) {
            return sign * Double.parseDouble(text) * (this == METRES ? 1 : FOOT);
        }
        Matcher metric = METRIC.matcher(text);
        if (metric.matches()) {
            return sign
                    * Double.parseDouble(metric.group(1))
                    / (metric.group(2).equals("m") ? 1 : metric.group(2).equals("cm") ? 100 : 1000);
        }
        Matcher imperial = IMPERIAL.matcher(text);
        if (imperial.matches() && text.matches(".*\\d.*") && (imperial.group(1) != null || imperial.group(5) != null)) {
            double fraction = imperial.group(3) == null ? 0 : part(imperial, 3) / part(imperial, 4);
            return sign * (part(imperial, 1) * FOOT + (part(imperial, 2) + fraction) * INCH);
        }
        throw new RefusalException("“" + typed.strip() + "” is not a length, such as 3.5, 90 cm or 11' 6\"");
    }

    private static double part(Matcher matcher, int group) {
        return matcher.group(group) == null ? 0 : Double.parseDouble(matcher.group(group));
    }

    /** The least round length that is no less than some metres: 1, 2 or 5 times a power of ten, or a part of a foot. */
    public double roundedUp(double metres) {
        if (this == METRES) {
            return oneTwoFive(metres);
        }
        return DoubleStream.of(0.25, 0.5, 1, 3, 6)
                .map(inches -> inches * INCH)
                .filter(step -> step >= metres)
                .findFirst()
                .orElse(FOOT * oneTwoFive(Math.max(1, metres / FOOT)));
    }

    /** The least number of 1, 2 or 5 times a power of ten that is no less than another. */
    public static double oneTwoFive(double least) {
        double power = Math.pow(10, Math.floor(Math.log10(least)));
        return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
    }
}
