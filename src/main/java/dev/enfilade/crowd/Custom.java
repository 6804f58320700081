package dev.enfilade.crowd;

import dev.enfilade.plan.Activity;

/**
 * How an activity is usually done.
 *
 * @param minutes how long it lasts, give or take a third
 * @param least the fewest who do it together
 * @param usual how many usually do
 */
record Custom(int minutes, int least, int usual, boolean seated) {
    static Custom of(Activity activity) {
        return switch (activity) {
            case WORK -> new Custom(50, 1, 1, true);
            case EAT -> new Custom(25, 1, 1, true);
            case MEET -> new Custom(45, 2, 6, true);
            case LECTURE -> new Custom(50, 3, 16, true);
            case REST -> new Custom(20, 1, 1, true);
            case TALK -> new Custom(8, 2, 2, false);
        };
    }

    boolean inGroups() {
        return least > 1;
    }
}
