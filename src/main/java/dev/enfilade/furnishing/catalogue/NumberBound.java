package dev.enfilade.furnishing.catalogue;

import java.util.List;

/** A comparison with a number, such as "at least 3", in a layout plan's test. */
public record NumberBound(String sign, double value) {
    static final List<String> SIGNS = List.of("<", "<=", "=", ">=", ">");

    public boolean admits(double actual) {
        return Math.abs(actual - value) < 1e-9 ? sign.contains("=") : sign.contains(actual < value ? "<" : ">");
    }
}
