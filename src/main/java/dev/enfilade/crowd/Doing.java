package dev.enfilade.crowd;

import dev.enfilade.plan.Activity;

/** What someone is seen to be doing. */
public enum Doing {
    /** Not in the building, or between two levels. */
    AWAY,
    WALKING,
    QUEUEING,
    WAITING,
    WORK,
    EAT,
    MEET,
    LECTURE,
    REST,
    TALK;

    public static Doing of(Activity activity) {
        return valueOf(activity.name());
    }

    public boolean isMoving() {
        return this == WALKING || this == QUEUEING;
    }

    boolean wantsASeat() {
        return this != TALK && compareTo(WORK) >= 0;
    }
}
