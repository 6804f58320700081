package dev.enfilade.drawing;

import dev.enfilade.drawing.Mark.Glyph;
import dev.enfilade.drawing.Mark.Line;
import dev.enfilade.drawing.Mark.Symbol;
import dev.enfilade.geometry.Point;
import dev.enfilade.locations.Location;
import dev.enfilade.locations.Locations;
import dev.enfilade.plan.Relation;
import dev.enfilade.space.pathways.RouteResult;
import java.util.List;
import java.util.stream.IntStream;

/** Gives the curve of a relation between two locations, and draws routes. */
public final class LocationPicture {

    /** A relation bows to one side by this share of its length, so that it hides neither a link nor its own reverse. */
    private static final double BOW = 0.16;

    public static final int BOW_STEPS = 16;

    private LocationPicture() {}

    /** The curve that stands for a relation on a level that either of its ends is on; empty if there is none to draw. */
    public static List<Point> curve(Relation relation, Locations locations, int level) {
        List<Location> ends = locations.endsOf(relation);
        if (ends.size() < 2 || ends.stream().noneMatch(end -> end.level() == level)) {
            return List.of();
        }
        return curve(ends.get(0).at(), ends.get(1).at());
    }

    public static List<Point> curve(Point from, Point to) {
        Point bow = to.minus(from).left().times(BOW);
        return IntStream.rangeClosed(0, BOW_STEPS)
                .mapToDouble(step -> (double) step / BOW_STEPS)
                .mapToObj(share -> from.part(to, share).plus(bow.times(4 * share * (1 - share))))
                .toList();
    }

    /** A route's legs on a level, or the place where there is no way on. */
    public static void route(RouteResult routeResult, int level, List<Mark> marks) {
        if (routeResult instanceof RouteResult.Route route) {
            List<RouteResult.Leg> legs = route.legs();
            for (int i = 0; i < legs.size(); i++) {
                RouteResult.Leg leg = legs.get(i);
                if (leg.level() == level) {
                    marks.add(Line.open(leg.points(), DrawingStyle.ROUTE));
                }
                // A flight shows on both the levels that it joins.
                if (!leg.flight().isEmpty()
                        && (leg.level() == level || legs.get(i + 1).level() == level)) {
                    marks.add(Line.open(leg.flight(), DrawingStyle.ROUTE));
                }
            }
        } else if (routeResult instanceof RouteResult.NoRoute failure
                && failure.where().level() == level) {
            marks.add(new Symbol(failure.where().point(), Glyph.HALO, 14, DrawingStyle.MISTAKE));
            marks.add(new Symbol(failure.where().point(), Glyph.CROSS, 6, DrawingStyle.MISTAKE));
        }
    }
}
