package dev.enfilade.editor;

import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Footprint;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Placed;
import dev.enfilade.plan.Room;
import java.util.function.UnaryOperator;

/** A turn or a mirroring about a point, and then a shift. */
record Motion(Point centre, UnaryOperator<Point> linear, Point shift) {
    static Motion shift(Point by) {
        return new Motion(Point.ORIGIN, UnaryOperator.identity(), by);
    }

    static Motion turn(Point centre, double degrees) {
        return new Motion(centre, offset -> offset.turned(degrees), Point.ORIGIN);
    }

    static Motion flip(Point centre, boolean leftToRight) {
        return new Motion(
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

    Placed apply(Placed element) {
        Placed moved = element.moved(this::apply);

        Footprint footprint = moved instanceof Landmark landmark ? landmark.footprint() : null;
        if (moved instanceof Door door) {
            return door.turned(this::bearing, mirrors());
        }
        if (footprint != null) {
            return ((Landmark) moved)
                    .withFootprint(new Footprint(footprint.width(), footprint.depth(), bearing(footprint.turn())));
        }
        return moved instanceof Room room && mirrors()
                ? room.withOutline(room.outline().oriented())
                : moved;
    }
}
