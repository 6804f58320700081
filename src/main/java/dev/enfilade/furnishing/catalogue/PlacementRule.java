package dev.enfilade.furnishing.catalogue;

/**
 * A rule about where an object goes. A hard one must hold, and the others attract or detract.
 *
 * @param target a class, a feature's tag or a {@link RoomPart}
 * @param amount a distance in metres for a hard rule, and else a weight
 * @param furthest how far off what it faces may be
 */
public record PlacementRule(Kind kind, String target, double amount, double furthest) {
    public enum Kind {
        IN,
        FACING,
        AWAY,
        TOUCHING,
        APART,
        NEAR,
        FAR,
        /** Attracted to the line straight ahead of the target. */
        OPPOSITE;

        public boolean isHard() {
            return compareTo(NEAR) < 0;
        }
    }
}
