package dev.enfilade.space.pathways;

import dev.enfilade.geometry.IndexedOutline;
import dev.enfilade.geometry.OrientedRectangle;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.parts.FlightShape;
import java.util.ArrayList;
import java.util.List;

/** The ground that a flight takes from those who walk past it: its footprint on one level, and its well on the next. */
public final class FlightObstacle {
    /** The metres of a flight that count as floor, at an end that has no room before it. */
    private static final double MOUTH = 1;

    private FlightObstacle() {}

    /**
     * The obstacle among some floors of a level; none if the stairs have no flight. An end that is hard against a wall or a
     * door keeps its last steps free, so that one can get on from the side or through the door.
     */
    public static List<Outline> of(Stairs stairs, int level, List<IndexedOutline> floors) {
        FlightShape shape = stairs.shape().orElse(null);
        if (shape == null) {
            return List.of();
        }
        Outline footprint = shape.footprint();
        double mouth = Math.min(MOUTH, shape.length() / 3);
        FlightShape wider =
                new FlightShape(shape.line(), shape.width() + 0.02, shape.post().isPresent());
        List<Outline> free = new ArrayList<>(0);
        for (boolean atHead : List.of(false, true)) {
            Point step = atHead ? stairs.lastStep() : stairs.firstStep();
            Point off = shape.wayOff(atHead).to();
            boolean cramped = floors.stream()
                    .anyMatch(floor ->
                            floor.contains(step) && (footprint.contains(off) || floor.touches(new Segment(step, off))));
            if (cramped && !stairs.withinLevel() && stairs.hasEndOn(level, atHead)) {
                free.add(atHead ? wider.part(shape.length() - mouth, shape.length()) : wider.part(0, mouth));
                free.add(OrientedRectangle.along(new Segment(step, step.part(off, 0.05)), wider.width())
                        .outline());
            }
        }
        return Polygons.difference(List.of(footprint), Polygons.union(free));
    }
}
