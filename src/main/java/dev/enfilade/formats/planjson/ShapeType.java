package dev.enfilade.formats.planjson;

/** The shapes that an element can have. Every shape is passed to and from a codec as a list of lines of points. */
public enum ShapeType {
    /** One line of one point. */
    POINT(1),
    /** One open line. */
    LINE(2),
    /** An outer ring, and then any holes. */
    OUTLINE(3);

    private final int leastPoints;

    ShapeType(int leastPoints) {
        this.leastPoints = leastPoints;
    }

    /** The fewest points that each of its lines can have. */
    public int leastPoints() {
        return leastPoints;
    }
}
