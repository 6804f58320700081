package dev.enfilade.space.analysis;

/**
 * The graphs of a building: the three of figure 3 in Arabsheibani and others, the game's own areas, and the location
 * graph.
 */
public enum GraphKind {
    /** Areas, joined by links. */
    AREAS,
    /** Rooms, joined where they share a wall. */
    DUAL,
    /** Rooms, joined once for each door between them. */
    ACCESSIBILITY,
    /** Rooms and doors, each door joined to its rooms. */
    NAVIGATION,
    /** Locations, joined where they are neighbours. */
    LOCATIONS
}
