package dev.enfilade.formats.recognition;

import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.parts.DoorSwing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A door's leaf, which a drawing shows by the arc that it swings through.
 *
 * @param shut from its hinge, as it lies when closed
 * @param open its far end, as drawn
 * @param certain whether the leaf itself is drawn, or the arc's layer is named for doors
 */
record DoorLeaf(Segment shut, Point open, boolean certain) {
    static final double NARROWEST = 0.3;
    static final double WIDEST = 1.5;

    /** Whether a line is part of the leaf as it is drawn. */
    boolean isDrawnBy(Segment line) {
        Segment leaf = new Segment(shut.from(), open);
        double slack = 0.12 * shut.length();
        return line.from().distance(shut.from()) + line.to().distance(shut.from()) < 1.3 * shut.length()
                && Math.min(line.from().distance(shut.from()), line.to().distance(shut.from())) < slack
                && line.length() > 0.75 * shut.length()
                && Math.abs(line.direction().cross(leaf.direction()))
                        < Math.abs(line.direction().cross(shut.direction()))
                && leaf.distance(line.at(0.5)) < slack;
    }

    /** The same arc, taken to open the other way. */
    DoorLeaf reversed() {
        return new DoorLeaf(new Segment(shut.from(), open), shut.to(), certain);
    }

    /** The end of the arc that the leaf is drawn to is the open one. Failing a leaf, the shut one is the nearer to a wall's corner. */
    static DoorLeaf of(CircularArc arc, boolean onDoorLayer, List<Segment> walls, List<Segment> all) {
        DoorLeaf one = new DoorLeaf(new Segment(arc.centre(), arc.first()), arc.last(), onDoorLayer);
        List<DoorLeaf> ways = new ArrayList<>(List.of(one, one.reversed()));
        Predicate<DoorLeaf> isDrawn = leaf -> all.stream().anyMatch(leaf::isDrawnBy);
        if (ways.stream().noneMatch(isDrawn)) {
            ways.addAll(ways.stream().flatMap(leaf -> leaf.rehung(all)).toList());
        }
        DoorLeaf best = Collections.min(
                ways,
                Comparator.<DoorLeaf, Boolean>comparing(isDrawn.negate()::test)
                        .thenComparing(leaf -> walls.stream().noneMatch(leaf::liesAlong))
                        .thenComparingDouble(leaf -> walls.stream()
                                .filter(wall -> !leaf.isDrawnBy(wall))
                                .flatMap(wall -> Stream.of(wall.from(), wall.to()))
                                .mapToDouble(leaf.shut.to()::distance)
                                .min()
                                .orElse(0)));
        return new DoorLeaf(best.shut, best.open, onDoorLayer || isDrawn.test(best));
    }

    /** Whether a wall that is longer than any leaf lies along the door, as where the door is drawn on an unbroken wall. */
    private boolean liesAlong(Segment wall) {
        return wall.length() > 1.3 * shut.length()
                && wall.distance(shut.from()) < 0.15
                && wall.distance(shut.to()) < 0.2 * shut.length()
                && Math.abs(wall.direction().cross(shut.direction()))
                        < Math.abs(
                                wall.direction().cross(open.minus(shut.from()).unit()));
    }

    /** An arc that was drawn by eye has its centre off the hinge, which is then the far end of a line that ends on the arc. */
    private Stream<DoorLeaf> rehung(List<Segment> lines) {
        return lines.stream()
                .flatMap(line -> Stream.of(line, new Segment(line.to(), line.from())))
                .filter(line -> line.to().distance(open) < 0.1
                        && line.length() >= NARROWEST
                        && line.length() <= WIDEST
                        && line.from().distance(shut.from()) < 1.2 * shut.length()
                        && Math.abs(line.from().distance(shut.to()) / line.length() - 1) < 0.1)
                .map(line -> new DoorLeaf(new Segment(line.from(), shut.to()), line.to(), certain));
    }

    /** A point in the floor that it sweeps, which tells one swing from another. */
    Point swept() {
        return Point.mean(List.of(shut.from(), shut.to(), open));
    }

    /** How a doorway is hung, from its leaves. */
    static DoorSwing hanging(Segment span, List<DoorLeaf> leaves) {
        DoorLeaf first = leaves.get(0);
        Point into = span.outward().times(first.open.minus(first.shut.to()).dot(span.outward()) < 0 ? -1 : 1);
        List<Boolean> left = leaves.stream()
                .map(leaf -> leaf.shut.direction().dot(into.left()) > 0)
                .distinct()
                .toList();
        return new DoorSwing(
                into.bearing(),
                left.size() > 1 ? DoorSwing.Hinge.DOUBLE : left.get(0) ? DoorSwing.Hinge.LEFT : DoorSwing.Hinge.RIGHT);
    }
}
