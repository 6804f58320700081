package dev.enfilade.editor.tools;

import dev.enfilade.editor.document.Pointer;
import dev.enfilade.editor.edits.StairPlacement;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.parts.FlightForm;
import dev.enfilade.plan.parts.FlightShape;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * Reads a drag as a flight. The way that the pointer first goes is the direction of the first leg, so one draws an L or a
 * U by roughly walking it.
 *
 * @param stairs with their foot where the drag began, snapped to the grid
 * @param trail where the pointer has been, from the press
 * @param step lengths are multiples of this many metres
 */
record FlightSketch(Stairs stairs, List<Point> trail, StairPlacement placement, Pointer pointer, double step) {
    private static final double LEAST_SPIRAL_WIDTH = 0.5;

    Stairs drawn(FlightForm form) {
        return switch (form) {
            case STRAIGHT -> flush(straight());
            case L -> flush(oneTurn());
            case U -> flush(twoTurns());
            case SPIRAL -> spiral();
        };
    }

    private Stairs flush(List<Point> line) {
        return stairs.along(pointer.free() ? line : placement.flush(line, stairs.width(), 2 * pointer.reach()), false);
    }

    /** From the press to the pointer. */
    private Point moved() {
        return pointer.at().minus(trail.get(0));
    }

    private double stepped(double metres, double least) {
        return Math.max(least, step * Math.rint(metres / step));
    }

    private Point heading() {
        Point way = moved().length() == 0 ? firstHeading() : moved();
        return pointer.free() ? way.unit() : placement.heading(way);
    }

    private List<Point> straight() {
        return List.of(
                stairs.at(), stairs.at().plus(heading().times(stepped(moved().dot(heading()), FlightShape.GOING))));
    }

    /** The direction, square to the walls, in which the pointer first went some way. */
    private Point firstHeading() {
        Point start = trail.get(0);
        Point first = trail.stream()
                .filter(point -> point.distance(start) > Math.max(stairs.width() / 2, 3 * pointer.reach()))
                .findFirst()
                .orElseGet(() -> Collections.max(trail, Comparator.comparingDouble(start::distance)));
        return placement.square(first.minus(start));
    }

    /** The unit vector to the side of a heading that the pointer has gone to. */
    private Point aside(Point heading) {
        return heading.left().times(heading.cross(moved()) < 0 ? -1 : 1);
    }

    private List<Point> oneTurn() {
        Point heading = firstHeading();
        Point aside = aside(heading);
        double least = stairs.width() / 2 + FlightShape.GOING;
        Point turn = stairs.at().plus(heading.times(stepped(moved().dot(heading), least)));
        return List.of(stairs.at(), turn, turn.plus(aside.times(stepped(moved().dot(aside), least))));
    }

    /** Until the pointer turns back from the landing, the head stays beside the foot. */
    private List<Point> twoTurns() {
        Point heading = firstHeading();
        Point aside = aside(heading);
        double width = stairs.width();
        double least = width / 2 + FlightShape.GOING;
        double along = moved().dot(heading);
        double furthest = trail.stream()
                .mapToDouble(point -> point.minus(trail.get(0)).dot(heading))
                .max()
                .orElse(along);
        boolean turnedBack = furthest - along > least && moved().dot(aside) > width / 2;
        double depth = stepped(turnedBack ? furthest : along, least);
        Point turn = stairs.at().plus(heading.times(depth));
        Point over = turn.plus(aside.times(stepped(moved().dot(aside), width + FlightForm.GAP)));
        return List.of(
                stairs.at(),
                turn,
                over,
                over.minus(heading.times(turnedBack ? stepped(furthest - along, least) : depth)));
    }

    /** The drag runs from the post out along the bottom step. */
    private Stairs spiral() {
        double width = stepped(moved().length(), LEAST_SPIRAL_WIDTH);
        Point outwards = heading();
        boolean left = !pointer.shift();
        Point foot = stairs.at().plus(outwards.times((width + FlightForm.GAP) / 2));
        return stairs.withWidth(width)
                .along(FlightForm.SPIRAL.line(foot, outwards.left().times(left ? 1 : -1), left, width, 0), true);
    }
}
