package dev.enfilade.locations;

/**
 * One pair in a relation. A relation that holds both ways has an edge each way.
 *
 * @param relation {@link Relation#NEIGHBOUR}, {@link Relation#TRAVERSABLE} or the name of one of the designer's
 * @param weight the designer's, or else the metres between the two locations' points
 * @param via the id of the delimiter, door, stairs or drawn relation that makes it; empty for a wall or an open border
 */
public record Edge(Location from, Location to, String relation, double weight, String via) {}
