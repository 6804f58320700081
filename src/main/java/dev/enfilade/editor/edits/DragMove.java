package dev.enfilade.editor.edits;

import dev.enfilade.drawing.DimensionLines;
import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.Mark;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.document.Pointer;
import dev.enfilade.editor.snap.Snap;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.Plan;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * One drag on the canvas: how the pointer snaps, how the plan changes and what is drawn meanwhile. It is prepared once,
 * as the drag begins.
 *
 * @param grip the point that follows the pointer
 * @param aim where the grip settles
 * @param edit the plan as it was before the drag, with the grip at a point; it throws RefusalException where
 *     the grip cannot go
 * @param notes what to show, with the grip at a point and the view at a scale
 */
public record DragMove(
        String name,
        Point grip,
        Function<Pointer, Snap> aim,
        BiFunction<Plan, Point, Plan> edit,
        BiFunction<Point, Double, List<Mark>> notes) {
    private static final int MOST_MEASURED = 6;

    DragMove(String name, Point grip, Function<Pointer, Snap> aim, BiFunction<Plan, Point, Plan> edit) {
        this(name, grip, aim, edit, (to, scale) -> List.of());
    }

    /** A move that reshapes some elements, whose walls are measured as it goes. */
    static DragMove reshaping(
            String name,
            Point grip,
            Function<Pointer, Snap> aim,
            Collection<String> ids,
            Document document,
            Function<Point, List<PlacedElement>> to) {
        return new DragMove(
                name, grip, aim, (plan, at) -> at.equals(grip) ? plan : plan.withAll(to.apply(at)), (at, scale) -> {
                    List<Mark> marks = new ArrayList<>();
                    ids.stream()
                            .limit(MOST_MEASURED)
                            .flatMap(id -> document.plan().find(PlacedElement.class, id).stream())
                            .forEach(element -> {
                                element.chains()
                                        .forEach(chain -> marks.add(new Mark.Line(
                                                chain.points(), chain.closed(), DrawingStyle.SELECTION, 0)));
                                marks.addAll(DimensionLines.of(
                                        element, document.plan().unit(), scale, DrawingStyle.SELECTION));
                            });
                    return marks;
                });
    }
}
