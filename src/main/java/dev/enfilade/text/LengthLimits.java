package dev.enfilade.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Restates the limits that a refusal gives. A plan's parts know no unit, and so give theirs in metres. */
public final class LengthLimits {
    private static final String NUMBER = "(\\d[\\d,]*(?:\\.\\d+)?)";
    private static final Pattern LIMIT = Pattern.compile("(?:" + NUMBER + " to )?" + NUMBER + " (cm|km|m)\\b");
    private static final String DEMAND = " must ";

    private LengthLimits() {}

    /** A refusal with the lengths that follow its "must" in a unit. What comes before may quote the designer. */
    public static String in(LengthUnit unit, String refusal) {
        int start = refusal.lastIndexOf(DEMAND);
        if (unit == LengthUnit.METRES || start < 0) {
            return refusal;
        }
        return refusal.substring(0, start)
                + LIMIT.matcher(refusal.substring(start)).replaceAll(limit -> {
                    String least = limit.group(1) == null ? "" : length(limit.group(1), limit.group(3), unit) + " to ";
                    return Matcher.quoteReplacement(least + length(limit.group(2), limit.group(3), unit));
                });
    }

    private static String length(String number, String symbol, LengthUnit unit) {
        double metresEach = switch (symbol) {
            case "cm" -> 0.01;
            case "km" -> 1000;
            default -> 1;
        };
        return unit.length(Double.parseDouble(number.replace(",", "")) * metresEach);
    }
}
