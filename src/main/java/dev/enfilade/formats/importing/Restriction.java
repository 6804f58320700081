package dev.enfilade.formats.importing;

/** Who may use a room, a door or stairs, as a file says. */
public enum Restriction {
    NONE,
    /** Some people may, so it is a way when there is no other. */
    PRIVATE,
    BARRED;

    Restriction stricter(Restriction other) {
        return compareTo(other) >= 0 ? this : other;
    }
}
