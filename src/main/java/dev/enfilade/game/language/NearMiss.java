package dev.enfilade.game.language;

import java.util.List;
import java.util.Optional;

/** Finds the word that a player may have meant by one that they mistyped. */
public final class NearMiss {
    /** A shorter word is one slip from too many others. */
    private static final int SHORTEST = 3;

    private NearMiss() {}

    /** The first of some words that is one slip from the typed one: a letter more, fewer or other, or two swapped. None if it is itself among them. */
    public static Optional<String> of(String typed, List<String> known) {
        return typed.length() < SHORTEST || known.contains(typed)
                ? Optional.empty()
                : known.stream()
                        .filter(word -> word.length() >= SHORTEST && isOneSlip(typed, word))
                        .findFirst();
    }

    private static boolean isOneSlip(String one, String other) {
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
        return Math.max(left, right) == 1
                || (left == 2
                        && right == 2
                        && one.charAt(head) == other.charAt(head + 1)
                        && one.charAt(head + 1) == other.charAt(head));
    }
}
