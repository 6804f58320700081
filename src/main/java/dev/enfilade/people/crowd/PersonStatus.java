package dev.enfilade.people.crowd;

import dev.enfilade.plan.usage.Activity;

/** What someone is seen to be doing. */
public enum PersonStatus {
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

    public static PersonStatus of(Activity activity) {
        return valueOf(activity.name());
    }

    public boolean isMoving() {
        return this == WALKING || this == QUEUEING;
    }

    boolean wantsASeat() {
        return this != TALK && compareTo(WORK) >= 0;
    }
}
