package dev.enfilade.game.language;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Finds the word that a player may have meant by one that they mistyped. */
public final class NearMiss {
    /** A shorter word is one slip from too many others. */
    public static final int SHORTEST = 3;

    /** From this length on, a changed letter seldom makes another noun. */
    public static final int DISTINCT = 5;

    private NearMiss() {}

    /** How a typed word differs from a known one, the likeliest slip first. */
    private enum Slip {
        LEFT_OUT_OR_SWAPPED,
        ADDED_OR_CHANGED,
        TOO_MUCH
    }

    /** The first of some words that is the likeliest single slip from the typed one. None if it is itself among them.
     *
     * @param least a shorter word is not taken to have a letter added or changed, since "will" is no slip for "wall"
     */
    public static Optional<String> of(String typed, List<String> known, int least) {
        Slip worst = typed.length() < least ? Slip.LEFT_OUT_OR_SWAPPED : Slip.ADDED_OR_CHANGED;
        return typed.length() < SHORTEST || known.contains(typed)
                ? Optional.empty()
                : known.stream()
                        .filter(word ->
                                word.length() >= SHORTEST && slip(typed, word).compareTo(worst) <= 0)
                        .min(Comparator.comparing(word -> slip(typed, word)));
    }

    private static Slip slip(String one, String other) {
        int shorter = Math.min(one.length(), other.length());
        int head = 0;
        while (head < shorter && one.charAt(head) == other.charAt(head)) {
            head++;
        }
        int tail = 0;
        while (head + tail < shorter
                && one.charAt(one.length() - 1 - tail) == other.charAt(other.length() - 1 - tail)) {
            tail++;
        }
        int left = one.length() - head - tail;
        int right = other.length() - head - tail;
        boolean swapped = left == 2
                && right == 2
                && one.charAt(head) == other.charAt(head + 1)
                && one.charAt(head + 1) == other.charAt(head);
        if (swapped || (left == 0 && right == 1)) {
            return Slip.LEFT_OUT_OR_SWAPPED;
        }
        return left == 1 && right <= 1 ? Slip.ADDED_OR_CHANGED : Slip.TOO_MUCH;
    }
}
