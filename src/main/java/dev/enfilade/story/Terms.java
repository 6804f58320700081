package dev.enfilade.story;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A quest's {@link Stakes} in the game's terms. */
public record Terms(
        List<Aim> goals,
        boolean inOrder,
        boolean announced,
        List<Aim> failures,
        @Nullable Outbreak fire,
        String won,
        String lost) {
    public static final Terms NONE = new Terms(List.of(), true, true, List.of(), null, "", "");

    /**
     * A {@link Fire}, from a place. One that begins indoors stays there.
     *
     * @param outdoors whether it begins, and so spreads, out of doors too
     */
    public record Outbreak(String place, boolean outdoors, int begins, int pace, int doorPace) {
        public boolean canBurn(Place other) {
            return outdoors || !other.location().outdoors();
        }
    }

    public static Terms of(Aim goal) {
        return new Terms(List.of(goal), true, true, List.of(), null, "", "");
    }

    public int total() {
        return goals.stream().mapToInt(Aim::points).sum();
    }

    /** Whether points are worth mentioning: one goal of one point is just a win. */
    public boolean isScored() {
        return total() > 1;
    }

    public Terms withoutFire() {
        return new Terms(goals, inOrder, announced, failures, null, won, lost);
    }

    public Terms with(List<Aim> otherGoals, List<Aim> otherFailures) {
        return new Terms(otherGoals, inOrder, announced, otherFailures, fire, won, lost);
    }
}
