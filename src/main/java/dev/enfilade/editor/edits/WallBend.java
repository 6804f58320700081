package dev.enfilade.editor.edits;

import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.document.Pointer;
import dev.enfilade.editor.snap.Snap;
import dev.enfilade.geometry.Arcs;
import dev.enfilade.geometry.CornerChain;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polylines;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.WallOpening;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Puts another line in place of a wall, in every room that has the wall. Doors keep their share of its length. */
public final class WallBend {
    private final SharedWall wall;
    private final List<Point> old;
    private final List<PlacedElement> sharers;
    private final List<WallOpening> openings;

    public WallBend(WallSpan span, Document document) {
        this.wall = SharedWall.of(span, document);
        this.old = span.line();
        this.sharers = wall.near().stream()
                .filter(other -> !document.isLocked(other) && wall.isSharedWith(other))
                .toList();
        this.openings = OpeningPlacement.in(old, document);
    }

    /** A drag that makes a wall the arc through the pointer. It settles on the straight wall and on the half circle. */
    public static DragMove of(WallSpan span, Point grip, Document document) {
        WallBend bending = new WallBend(span, document);
        Segment chord = span.chord();
        Point left = chord.direction().left();
        return DragMove.reshaping(
                "Bend wall",
                grip,
                pointer ->
                        new Snap(chord.at(0.5).plus(left.times(rise(chord, pointer, document))), Snap.Target.MIDPOINT),
                bending.sharers.stream().map(PlacedElement::id).toList(),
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
    public List<PlacedElement> into(List<Point> fresh) {
        if (fresh.equals(old)) {
            return List.of();
        }
        List<PlacedElement> changed = new ArrayList<>();
        for (PlacedElement sharer : sharers) {
            changed.add(WallSpan.reshaped(sharer, chain -> {
                CornerChain bent = chain.noded(wall.nodesOn(sharer));
                for (List<Point> run : wall.runsIn(bent, sharer)) {
                    bent = bent.replaced(run, following(run, fresh));
                }
                return bent.straightened(point -> false);
            }));
        }
        for (WallOpening opening : openings) {
            double along = Polylines.along(old, opening.at());
            Segment there = Polylines.after(fresh, along / Polylines.length(old) * Polylines.length(fresh));
            changed.add(OpeningPlacement.carried(
                    opening, there.from(), Polylines.after(old, along).direction(), there.direction()));
        }
        return changed;
    }

    /** What a run of some room's wall becomes: its share of the fresh line, as far off that as it was off the old. */
    private List<Point> following(List<Point> run, List<Point> fresh) {
        Point first = run.get(0);
        Point last = run.get(run.size() - 1);
        double length = Polylines.length(old);
        double from = Polylines.along(old, first) / length;
        double to = Polylines.along(old, last) / length;
        if (run.size() == old.size() && Math.abs(Polylines.length(run) - length) < 0.01) {
            from = from < to ? 0 : 1;
            to = 1 - from;
        }
        List<Point> part = new ArrayList<>(Polylines.part(
                fresh, Math.min(from, to) * Polylines.length(fresh), Math.max(from, to) * Polylines.length(fresh)));
        if (from > to) {
            Collections.reverse(part);
        }
        Point startOff = first.minus(Polylines.after(old, from * length).from());
        Point endOff = last.minus(Polylines.after(old, to * length).from());
        return IntStream.range(0, part.size())
                .mapToObj(i -> part.get(i)
                        .plus(startOff.part(endOff, i / (part.size() - 1.0)))
                        .rounded())
                .toList();
    }
}
