package dev.enfilade.furnishing.catalogue;

/**
 * Something that a layout plan asks of the room as it stands.
 *
 * @param subject the class that is counted, or the property that is summed; else empty
 */
public record RoomCriterion(Measure measure, String subject, NumberBound bound) {
    public enum Measure {
        /** Of the floor, in square metres. */
        AREA,
        /** The share of the floor that nothing stands on. */
        OPEN,
        COUNT,
        SUM,
        /** A number from 0 to 1 that the seed gives. */
        CHANCE
    }
}
