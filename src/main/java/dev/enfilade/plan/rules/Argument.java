package dev.enfilade.plan.rules;

/** What a condition or an effect of a rule must be given, and so what the designer is asked for. */
public enum Argument {
    /** Any landmark. */
    THING,
    /** A landmark that the player can carry. */
    PORTABLE,
    WEARABLE,
    /** A door with a leaf, stairs, or a container with a lid. */
    OPENABLE,
    /** A landmark that can be switched on and off. */
    SWITCH,
    /** A secret door, secret stairs, or a secret or hidden landmark. */
    SECRET,
    /** A room, a location or a point. */
    PLACE,
    /** As a place, or else a container or a surface. */
    PLACE_OR_HOLDER,
    FLAG,
    TEXT,
    POINTS;

    /** Whether it is the id of a door, stairs or a landmark. */
    public boolean isObject() {
        return compareTo(SECRET) <= 0;
    }

    public boolean isPlace() {
        return this == PLACE || this == PLACE_OR_HOLDER;
    }
}
