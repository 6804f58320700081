package dev.enfilade.formats.dxf;

import static java.util.Objects.requireNonNull;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.BoxIndex;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.parts.DoorSwing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Finds the doors that a drawing shows by the arc of their leaf. */
final class SwingArcs {
    static final double NARROWEST = 0.3;
    static final double WIDEST = 1.5;

    /**
     * A door's leaf.
     *
     * @param shut from its hinge, as it lies when closed
     * @param open the far end of the leaf, as drawn
     */
    record Leaf(Segment shut, Point open) {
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
    }

    private SwingArcs() {}

    static boolean isSwing(Stroke stroke) {
        return stroke.swingRadius() >= NARROWEST && stroke.swingRadius() <= WIDEST;
    }

    /** The end of the arc that the leaf is drawn to is the open one. Failing a leaf, the shut one is the nearer to a wall's corner. */
    static Leaf of(Stroke arc, BoxIndex<Segment> walls, BoxIndex<Segment> all) {
        Point hinge = requireNonNull(arc.centre());
        List<Leaf> ways = new ArrayList<>(List.of(
                new Leaf(new Segment(hinge, arc.first()), arc.last()),
                new Leaf(new Segment(hinge, arc.last()), arc.first())));
        Box reach = Box.around(hinge, 1.3 * arc.swingRadius());
        if (ways.stream().noneMatch(leaf -> all.near(reach).stream().anyMatch(leaf::isDrawnBy))) {
            ways.addAll(
                    ways.stream().flatMap(leaf -> rehung(leaf, all.near(reach))).toList());
        }
        return Collections.min(
                ways,
                Comparator.<Leaf, Boolean>comparing(
                                leaf -> all.near(reach).stream().noneMatch(leaf::isDrawnBy))
                        .thenComparing(leaf -> walls.near(reach).stream().noneMatch(wall -> runsOnFrom(wall, leaf)))
                        .thenComparingDouble(leaf -> walls.near(reach).stream()
                                .filter(wall -> !leaf.isDrawnBy(wall))
                                .flatMap(wall -> Stream.of(wall.from(), wall.to()))
                                .mapToDouble(leaf.shut.to()::distance)
                                .min()
                                .orElse(0)));
    }

    /** Whether a wall that is longer than any leaf lies along the door, as where the door is drawn on an unbroken wall. */
    private static boolean runsOnFrom(Segment wall, Leaf leaf) {
        return wall.length() > 1.3 * leaf.shut.length()
                && wall.distance(leaf.shut.from()) < 0.15
                && wall.distance(leaf.shut.to()) < 0.2 * leaf.shut.length()
                && Math.abs(wall.direction().cross(leaf.shut.direction()))
                        < Math.abs(wall.direction()
                                .cross(leaf.open.minus(leaf.shut.from()).unit()));
    }

    /** An arc that was drawn by eye has its centre off the hinge, which is then the far end of a line that ends on the arc. */
    private static Stream<Leaf> rehung(Leaf leaf, List<Segment> lines) {
        return lines.stream()
                .flatMap(line -> Stream.of(line, new Segment(line.to(), line.from())))
                .filter(line -> line.to().distance(leaf.open) < 0.1
                        && line.length() >= NARROWEST
                        && line.length() <= WIDEST
                        && line.from().distance(leaf.shut.from()) < 1.2 * leaf.shut.length()
                        && Math.abs(line.from().distance(leaf.shut.to()) / line.length() - 1) < 0.1)
                .map(line -> new Leaf(new Segment(line.from(), leaf.shut.to()), line.to()));
    }

    /** How a doorway is hung, from its leaves. */
    static DoorSwing hanging(Segment span, List<Leaf> leaves) {
        Leaf first = leaves.get(0);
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
