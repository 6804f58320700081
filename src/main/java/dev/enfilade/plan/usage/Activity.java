package dev.enfilade.plan.usage;

/** What the people of a simulated crowd do. */
public enum Activity {
    WORK,
    EAT,
    MEET,
    LECTURE,
    REST,
    TALK
}
