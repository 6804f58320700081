package dev.enfilade.formats.dxf;

import static java.util.Objects.requireNonNull;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.BoxIndex;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Finds the doors that a drawing shows by the arc of their leaf. */
final class Swings {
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

    private Swings() {}

    static boolean isSwing(Stroke stroke) {
        return stroke.swingRadius() >= NARROWEST && stroke.swingRadius() <= WIDEST;
    }

    /** The end of the arc that the leaf is drawn to is the open one. Failing a leaf, the shut one is the nearer to a wall's corner. */
    static Leaf of(Stroke arc, BoxIndex<Segment> walls, BoxIndex<Segment> all) {
        Point hinge = requireNonNull(arc.centre());
        List<Leaf> both = List.of(
                new Leaf(new Segment(hinge, arc.first()), arc.last()),
                new Leaf(new Segment(hinge, arc.last()), arc.first()));
        Box reach = Box.around(hinge, 1.3 * arc.swingRadius());
        return Collections.min(
                both,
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
}
