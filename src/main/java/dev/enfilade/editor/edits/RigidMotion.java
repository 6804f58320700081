package dev.enfilade.editor.edits;

import dev.enfilade.geometry.Point;
import dev.enfilade.plan.PlacedElement;
import java.util.function.UnaryOperator;

/** A turn or a mirroring about a point, and then a shift. */
record RigidMotion(Point centre, UnaryOperator<Point> linear, Point shift) {
    static RigidMotion shift(Point by) {
        return new RigidMotion(Point.ORIGIN, UnaryOperator.identity(), by);
    }

    static RigidMotion turn(Point centre, double degrees) {
        return new RigidMotion(centre, offset -> offset.turned(degrees), Point.ORIGIN);
    }

    static RigidMotion flip(Point centre, boolean leftToRight) {
        return new RigidMotion(
                centre,
                offset -> leftToRight ? new Point(-offset.x(), offset.y()) : new Point(offset.x(), -offset.y()),
                Point.ORIGIN);
    }

    Point apply(Point point) {
        return centre.plus(linear.apply(point.minus(centre))).plus(shift).rounded();
    }

    double bearing(double before) {
        return Math.rint(1e6 * linear.apply(Point.towards(before)).bearing()) / 1e6 + 0.0;
    }

    private boolean mirrors() {
        return linear.apply(new Point(1, 0)).cross(linear.apply(new Point(0, 1))) < 0;
    }

    PlacedElement apply(PlacedElement element) {
        return element.moved(this::apply).turned(this::bearing, mirrors());
    }
}
