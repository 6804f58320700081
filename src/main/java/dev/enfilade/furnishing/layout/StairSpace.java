package dev.enfilade.furnishing.layout;

import dev.enfilade.furnishing.catalogue.ObjectFeature;
import dev.enfilade.geometry.OrientedRectangle;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.parts.FlightShape;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The floor that stairs need on one level.
 *
 * @param flight rectangles that cover their footprint, which above their foot is the well
 * @param landings where one steps on or off, each facing away from the flight
 */
record StairSpace(List<OrientedRectangle> flight, List<OrientedRectangle> landings) {
    /** How many metres are left clear beyond the first and the last tread. */
    static final double LANDING = 0.9;

    static StairSpace of(Stairs stairs, int level) {
        FlightShape shape = stairs.shape().orElse(null);
        if (shape == null) {
            double side = stairs.width() + 0.4;
            return new StairSpace(List.of(), List.of(new OrientedRectangle(stairs.at(), new Point(0, 1), side, side)));
        }
        List<OrientedRectangle> landings = Stream.of(false, true)
                .filter(atHead -> stairs.hasEndOn(level, atHead))
                .map(shape::wayOff)
                .map(way -> new OrientedRectangle(
                        way.from().plus(way.direction().times(LANDING / 2)), way.direction(), stairs.width(), LANDING))
                .toList();
        return new StairSpace(cover(shape), landings);
    }

    /** A rectangle along each leg. Those of a spiral leave wedges between them, which its outline closes. */
    private static List<OrientedRectangle> cover(FlightShape shape) {
        List<Segment> legs = Segment.along(shape.line());
        List<OrientedRectangle> parts = new ArrayList<>();
        for (int i = 0; i < legs.size(); i++) {
            Segment leg = legs.get(i);
            double before = i == 0 ? 0 : mitre(legs.get(i - 1), leg, shape.width());
            double after = i == legs.size() - 1 ? 0 : mitre(leg, legs.get(i + 1), shape.width());
            parts.add(OrientedRectangle.along(
                    new Segment(leg.at(-before / leg.length()), leg.at(1 + after / leg.length())), shape.width()));
        }
        if (shape.post().isPresent()) {
            shape.footprint().edges().forEach(edge -> parts.add(OrientedRectangle.along(edge, 0)));
        }
        return parts;
    }

    /** How far each of two legs runs on past their turn, to fill its outer corner. */
    private static double mitre(Segment in, Segment out, double width) {
        double turn = Math.acos(Math.max(-1, Math.min(1, in.direction().dot(out.direction()))));
        return width / 2 * Math.min(2, Math.tan(turn / 2));
    }

    /** The flight as obstacles, which reach from under a rug to over a picture. */
    List<PlacedFeature> obstacles(String name) {
        return flight.stream()
                .map(part -> PlacedFeature.of(
                        ObjectFeature.OFF_LIMIT, part, -1, Double.POSITIVE_INFINITY, LayoutItem.NO_OWNER, name))
                .toList();
    }

    /** Where someone stands on a landing. */
    static OrientedRectangle threshold(OrientedRectangle landing) {
        return landing.grown(-Math.min(0.2, landing.width() / 3));
    }

    List<OrientedRectangle> all() {
        return Stream.concat(flight.stream(), landings.stream()).toList();
    }
}
