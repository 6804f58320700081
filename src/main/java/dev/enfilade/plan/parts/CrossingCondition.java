package dev.enfilade.plan.parts;

/** What someone needs in order to cross a delimiter: a landmark, by its id, carried or worn. */
public record CrossingCondition(String thing, boolean worn) {}
