package dev.enfilade.drawing;

import dev.enfilade.drawing.Mark.Glyph;
import dev.enfilade.drawing.Mark.Line;
import dev.enfilade.drawing.Mark.Symbol;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.locations.Location;
import dev.enfilade.locations.Locations;
import dev.enfilade.pathways.Routing;
import dev.enfilade.plan.Relation;
import java.util.List;
import java.util.stream.IntStream;

/** Draws locations, the designer's relations between them, pathways and routes. */
public final class LocationPicture {
    private static final List<Ink> TINTS =
            List.of(Ink.LOCATION_1, Ink.LOCATION_2, Ink.LOCATION_3, Ink.LOCATION_4, Ink.LOCATION_5, Ink.LOCATION_6);

    /** A relation bows to one side by this share of its length, so that it hides neither a link nor its own reverse. */
    private static final double BOW = 0.16;

    private static final int BOW_STEPS = 16;

    private LocationPicture() {}

    /** Tints the locations in view, apart from those that are simply a whole room. */
    public static void tints(Locations locations, int level, Box box, List<Mark> marks) {
        locations.colouredNear(level, box, TINTS.size()).forEach((piece, colour) -> {
            Location location = piece.location();
            Outline outline = piece.walls().outline();
            marks.add(new Mark.Fill(
                    outline, location.origin() == Location.Origin.ANCHOR ? TINTS.get(colour) : Ink.UNCLAIMED));
            marks.addAll(Line.round(outline, Ink.LOCATION_EDGE, 0));
            if (!location.id().equals(location.roomId())
                    && location.origin() != Location.Origin.ANCHOR
                    && outline.equals(location.shape().get(0))) {
                marks.add(new Mark.Text(
                        location.at(),
                        location.name(),
                        Mark.Style.CAPTION,
                        Ink.QUIET_TEXT,
                        outline.box().width()));
            }
        });
    }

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

    public static void relation(Relation relation, Locations locations, int level, List<Mark> marks) {
        List<Point> curve = curve(relation, locations, level);
        if (!curve.isEmpty()) {
            marks.add(Line.open(curve, Ink.RELATION));
            if (relation.directed()) {
                marks.add(new Symbol(
                        curve.get(12),
                        Glyph.ARROW,
                        7,
                        Ink.RELATION,
                        curve.get(13).minus(curve.get(11)).bearing()));
            }
            marks.add(new Mark.Text(
                    curve.get(BOW_STEPS >> 1),
                    relation.name(),
                    Mark.Style.CAPTION,
                    Ink.RELATION,
                    Double.POSITIVE_INFINITY));
        }
    }

    public static void pathways(List<List<Point>> lines, Box box, List<Mark> marks) {
        lines.stream().filter(line -> Box.of(line).meets(box)).forEach(line -> marks.add(Line.open(line, Ink.PATHWAY)));
    }

    /** A route's legs on a level, or the place where there is no way on. */
    public static void route(Routing routing, int level, List<Mark> marks) {
        if (routing instanceof Routing.Route route) {
            route.legs().stream()
                    .filter(leg -> leg.level() == level)
                    .forEach(leg -> marks.add(Line.open(leg.points(), Ink.ROUTE)));
        } else if (routing instanceof Routing.NoRoute failure && failure.where().level() == level) {
            marks.add(new Symbol(failure.where().point(), Glyph.HALO, 14, Ink.MISTAKE));
            marks.add(new Symbol(failure.where().point(), Glyph.CROSS, 6, Ink.MISTAKE));
        }
    }
}
