package dev.enfilade.people.crowd;

/** Simulated time is counted in ticks of a tenth of a second, so that runs repeat exactly. */
final class Ticks {
    static final int SECOND = 10;
    static final int MINUTE = 60 * SECOND;
    static final int NEVER = Integer.MAX_VALUE;

    private Ticks() {}

    static double seconds(double ticks) {
        return ticks / SECOND;
    }
}
