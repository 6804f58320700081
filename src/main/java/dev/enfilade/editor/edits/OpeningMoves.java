package dev.enfilade.editor.edits;

import dev.enfilade.drawing.DimensionLines;
import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.Mark;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.edits.OpeningPlacement.WallSpot;
import dev.enfilade.editor.snap.Snap;
import dev.enfilade.geometry.CornerChain;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.WallOpening;
import dev.enfilade.plan.settings.WallSettings;
import dev.enfilade.text.Keyword;
import dev.enfilade.text.LengthUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The drags that slide and widen a door or another opening in a wall, with what is shown during them. */
public final class OpeningMoves {
    private OpeningMoves() {}

    /** The marks that show an opening's width and its distances from the ends of its wall. */
    public static List<Mark> setting(WallOpening opening, Segment wall, LengthUnit unit, double scale) {
        Segment line = opening.opensTo(wall.outward()) ? wall : new Segment(wall.to(), wall.from());
        Point half = line.direction().times(opening.width() / 2);
        List<Point> stops =
                List.of(line.from(), opening.at().minus(half), opening.at().plus(half), line.to());
        List<Mark> marks =
                new ArrayList<>(List.of(new Mark.Line(stops.subList(1, 3), false, DrawingStyle.SELECTION, 0.18)));
        for (int i : new int[] {1, 0, 2}) {
            double length = stops.get(i + 1).minus(stops.get(i)).dot(line.direction());
            if (length > 0.005) {
                marks.add(DimensionLines.beside(
                        stops.subList(i, i + 2),
                        unit.length(length),
                        scale,
                        i == 1 ? DrawingStyle.SELECTION : DrawingStyle.QUIET_TEXT));
            }
        }
        return marks;
    }

    /** Slides an opening along its wall, and on to the next if that comes nearer. Without snapping it goes anywhere. */
    public static DragMove slide(WallOpening opening, Document document) {
        double width = opening.width();
        Function<Point, Double> reach = at -> Math.min(10, WallSettings.THICKEST + at.distance(opening.at()));
        Optional<WallSpot> own =
                OpeningPlacement.seat(opening.at(), opening.at(), 0, WallSettings.THICKEST / 2, document);
        return new DragMove(
                "Move " + Keyword.words(opening.kind()),
                opening.at(),
                pointer -> {
                    Snap grid = Snap.grid(pointer, document);
                    return pointer.free()
                            ? grid
                            : OpeningPlacement.seat(pointer.at(), grid.at(), width, reach.apply(pointer.at()), document)
                                    .map(seat -> new Snap(seat.at(), Snap.Target.WALL))
                                    .orElseGet(() -> own.isPresent() ? new Snap(opening.at(), Snap.Target.WALL) : grid);
                },
                (plan, to) ->
                        plan.with(own.flatMap(was -> OpeningPlacement.seat(to, to, width, reach.apply(to), document)
                                        .map(is -> carried(opening, to, was, is)))
                                .orElseGet(() -> opening.moved(at -> to))),
                (to, scale) -> OpeningPlacement.wallNear(to, CornerChain.SAME, document)
                        .map(wall -> setting(
                                opening.moved(at -> to), wall, document.plan().unit(), scale))
                        .orElse(List.of()));
    }

    /** Round its own room, a door that opened inwards still does. In another's wall it turns as little as it can. */
    private static WallOpening carried(WallOpening opening, Point to, WallSpot was, WallSpot is) {
        Point before = was.leg().direction();
        Point after = is.leg().direction();
        boolean ownRoom =
                is.owner() instanceof Room && is.owner().id().equals(was.owner().id());
        return OpeningPlacement.carried(opening, to, before, after.times(!ownRoom && after.dot(before) < 0 ? -1 : 1));
    }

    /** The two sides of an opening; none if it is on no wall. */
    public static List<Point> jambs(WallOpening opening, Document document) {
        return OpeningPlacement.wallNear(opening.at(), WallSettings.THICKEST / 2, document)
                .map(wall -> wall.direction().times(opening.width() / 2))
                .map(half -> List.of(opening.at().minus(half), opening.at().plus(half)))
                .orElse(List.of());
    }

    /** Moves one side of an opening. */
    public static DragMove widen(WallOpening opening, Point jamb, Document document) {
        Point way = jamb.minus(opening.at()).unit();
        Point fixed = opening.at().minus(way.times(opening.width() / 2));
        Function<Point, WallOpening> widened = to -> opening.resized(Math.rint(1000 * to.distance(fixed)) / 1000)
                .moved(at -> fixed.part(to, 0.5).rounded());
        return new DragMove(
                "Change width",
                jamb,
                pointer -> {
                    double step =
                            pointer.free() ? 0.001 : document.plan().unit().roundedUp(0.025);
                    return new Snap(
                            fixed.plus(way.times(step
                                    * Math.rint(Math.max(
                                                    0.3,
                                                    pointer.at().minus(fixed).dot(way))
                                            / step))),
                            Snap.Target.GRID);
                },
                (plan, to) -> plan.with(widened.apply(to)),
                (to, scale) -> List.of(DimensionLines.beside(
                        List.of(fixed, to),
                        document.plan().unit().length(to.distance(fixed)),
                        scale,
                        DrawingStyle.SELECTION)));
    }
}
