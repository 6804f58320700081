package dev.enfilade.editor;

import dev.enfilade.geometry.Arcs;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Chain;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polylines;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Placed;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;

/** Puts another line in place of a wall, in every room that has the wall. Doors keep their share of its length. */
final class Bending {
    private final List<Point> old;
    private final List<Placed> sharers;
    private final List<Door> doors;

    Bending(Course course, Document document) {
        this.old = course.line();
        this.sharers = document.editable(Box.of(old).grown(Chain.SAME)).stream()
                .filter(course::isSharedWith)
                .toList();
        this.doors = Doors.in(old, document);
    }

    /** A drag that makes a wall the arc through the pointer. It settles on the straight wall and on the half circle. */
    static Move of(Course course, Point grip, Document document) {
        Bending bending = new Bending(course, document);
        Segment chord = course.chord();
        Point left = chord.direction().left();
        return Move.reshaping(
                "Bend wall",
                grip,
                pointer ->
                        new Snap(chord.at(0.5).plus(left.times(rise(chord, pointer, document))), Snap.Target.MIDPOINT),
                bending.sharers.stream().map(Placed::id).toList(),
                document,
                top -> bending.into(Arcs.over(chord, top.minus(chord.from()).dot(left))));
    }

    private static double rise(Segment chord, Pointer pointer, Document document) {
        double share = Math.max(0.25, Math.min(0.75, chord.fraction(pointer.at())));
        double rise = Math.max(
                        -2,
                        Math.min(
                                2,
                                chord.side(pointer.at()) / chord.length() / chord.length() / (4 * share * (1 - share))))
                * chord.length();
        double step =
                Math.min(Snap.step(pointer, document), document.plan().unit().roundedUp(pointer.reach() / 4));
        return DoubleStream.of(0, chord.length() / 2, -chord.length() / 2)
                .filter(special -> !pointer.free() && Math.abs(special - rise) <= pointer.reach())
                .findFirst()
                .orElse(step * Math.rint(rise / step));
    }

    /** What changes when the wall becomes another line between the same ends. */
    List<Placed> into(List<Point> fresh) {
        if (fresh.equals(old)) {
            return List.of();
        }
        List<Placed> changed = new ArrayList<>();
        for (Placed sharer : sharers) {
            changed.add(Course.reshaped(sharer, chain -> {
                Chain noded = chain.noded(old);
                Chain bent = noded.replaced(old, fresh);
                return bent.equals(noded) ? chain : bent;
            }));
        }
        for (Door door : doors) {
            double along = Polylines.along(old, door.at());
            Segment there = Polylines.after(fresh, along / Polylines.length(old) * Polylines.length(fresh));
            changed.add(Doors.carried(
                    door, there.from(), Polylines.after(old, along).direction(), there.direction()));
        }
        return changed;
    }
}
