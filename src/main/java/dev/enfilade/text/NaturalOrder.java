package dev.enfilade.text;

import java.util.Comparator;

/** Orders names as a person would: whatever their letter case, and with Room 2 before Room 10. */
public final class NaturalOrder {
    public static final Comparator<String> NAMES = NaturalOrder::compare;

    private NaturalOrder() {}

    private static int compare(String one, String other) {
        int i = 0;
        int j = 0;
        while (i < one.length() && j < other.length()) {
            int order;
            if (isDigit(one, i) && isDigit(other, j)) {
                int start = afterZeros(one, i);
                int otherStart = afterZeros(other, j);
                i = afterDigits(one, start);
                j = afterDigits(other, otherStart);
                // Compared as text, since a run of digits can be too long for any number.
                order = i - start == j - otherStart
                        ? one.substring(start, i).compareTo(other.substring(otherStart, j))
                        : Integer.compare(i - start, j - otherStart);
            } else {
                order = Character.compare(Character.toLowerCase(one.charAt(i)), Character.toLowerCase(other.charAt(j)));
                i++;
                j++;
            }
            if (order != 0) {
                return order;
            }
        }
        return Integer.compare(one.length() - i, other.length() - j);
    }

    private static boolean isDigit(String text, int index) {
        return index < text.length() && text.charAt(index) >= '0' && text.charAt(index) <= '9';
    }

    private static int afterZeros(String text, int start) {
        int index = start;
        while (index < text.length() && text.charAt(index) == '0') {
            index++;
        }
        return index;
    }

    private static int afterDigits(String text, int start) {
        int index = start;
        while (isDigit(text, index)) {
            index++;
        }
        return index;
    }
}
