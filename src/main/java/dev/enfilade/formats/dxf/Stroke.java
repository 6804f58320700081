package dev.enfilade.formats.dxf;

import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polylines;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A line, an arc or a text of a drawing, with its blocks expanded, in the drawing's own units.
 *
 * @param points along it; for a text, its middle
 * @param centre of an arc; else absent
 * @param text empty for a line or an arc
 * @param height of a text
 */
record Stroke(String layer, List<Point> points, @Nullable Point centre, String text, double height) {
    boolean isText() {
        return !text.isEmpty();
    }

    /** The count of its straight pieces. */
    int lines() {
        return points.size() - 1;
    }

    /** Whether no coordinate of it is larger than a bound. */
    boolean isWithin(double bound) {
        return points.stream().allMatch(point -> Math.abs(point.x()) <= bound && Math.abs(point.y()) <= bound);
    }

    Stroke on(String otherLayer) {
        return new Stroke(otherLayer, points, centre, text, height);
    }

    Stroke scaled(double factor) {
        return new Stroke(
                layer,
                points.stream().map(point -> point.times(factor)).toList(),
                centre == null ? null : centre.times(factor),
                text,
                height * factor);
    }

    Point first() {
        return points.get(0);
    }

    Point last() {
        return points.get(points.size() - 1);
    }

    /** Of an arc that could be a door's swing by how far it turns; else 0. */
    double swingRadius() {
        double radius = centre == null ? 0 : centre.distance(first());
        double degrees = Math.toDegrees(Polylines.length(points) / radius);
        return degrees >= 8 && degrees <= 120 ? radius : 0;
    }
}
