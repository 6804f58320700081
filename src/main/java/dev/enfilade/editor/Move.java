package dev.enfilade.editor;

import dev.enfilade.drawing.Dimensions;
import dev.enfilade.drawing.Ink;
import dev.enfilade.drawing.Mark;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Placed;
import dev.enfilade.plan.Plan;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * What a drag does. It is prepared once, as the drag begins.
 *
 * @param grip the point that follows the pointer
 * @param aim where the grip settles
 * @param edit the plan as it was before the drag, with the grip at a point; it throws IllegalArgumentException where
 *     the grip cannot go
 * @param notes what to show, with the grip at a point and the view at a scale
 */
record Move(
        String name,
        Point grip,
        Function<Pointer, Snap> aim,
        BiFunction<Plan, Point, Plan> edit,
        BiFunction<Point, Double, List<Mark>> notes) {
    private static final int MOST_MEASURED = 6;

    Move(String name, Point grip, Function<Pointer, Snap> aim, BiFunction<Plan, Point, Plan> edit) {
        this(name, grip, aim, edit, (to, scale) -> List.of());
    }

    /** A move that reshapes some elements, whose walls are measured as it goes. */
    static Move reshaping(
            String name,
            Point grip,
            Function<Pointer, Snap> aim,
            Collection<String> ids,
            Document document,
            Function<Point, List<Placed>> to) {
        return new Move(
                name, grip, aim, (plan, at) -> at.equals(grip) ? plan : plan.withAll(to.apply(at)), (at, scale) -> {
                    List<Mark> marks = new ArrayList<>();
                    ids.stream()
                            .limit(MOST_MEASURED)
                            .flatMap(id -> document.plan().find(Placed.class, id).stream())
                            .forEach(element -> {
                                element.chains()
                                        .forEach(chain -> marks.add(
                                                new Mark.Line(chain.points(), chain.closed(), Ink.SELECTION, 0)));
                                marks.addAll(
                                        Dimensions.of(element, document.plan().unit(), scale, Ink.SELECTION));
                            });
                    return marks;
                });
    }
}
