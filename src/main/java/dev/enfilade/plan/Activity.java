package dev.enfilade.plan;

/** What the people of a simulated crowd do. */
public enum Activity {
    WORK,
    EAT,
    MEET,
    LECTURE,
    REST,
    TALK
}
