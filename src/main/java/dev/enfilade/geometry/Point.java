package dev.enfilade.geometry;

import java.util.Collection;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** A position or a displacement in the plane, in metres with y up. */
public record Point(double x, double y) {
    public static final Point ORIGIN = new Point(0, 0);
    public static final Comparator<Point> WEST_TO_EAST =
            (a, b) -> a.x == b.x ? Double.compare(a.y, b.y) : Double.compare(a.x, b.x);

    public Point {
        // Adding zero turns -0.0 into 0.0, which records would otherwise tell apart.
        x += 0.0;
        y += 0.0;
    }

    // Written out because points are compared everywhere, and a record's own methods are slow until they are compiled.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Point point && Double.compare(x, point.x) == 0 && Double.compare(y, point.y) == 0;
    }

    @Override
    public int hashCode() {
        return 31 * Double.hashCode(x) + Double.hashCode(y);
    }

    /** The unit vector with a bearing, in degrees counterclockwise from the y axis. */
    public static Point towards(double bearing) {
        double radians = Math.toRadians(bearing);
        return new Point(-StrictMath.sin(radians), StrictMath.cos(radians));
    }

    public static Point mean(Collection<Point> points) {
        return points.stream().reduce(ORIGIN, Point::plus).times(1.0 / points.size());
    }

    public Point plus(Point other) {
        return new Point(x + other.x, y + other.y);
    }

    public Point minus(Point other) {
        return new Point(x - other.x, y - other.y);
    }

    public Point times(double factor) {
        return new Point(x * factor, y * factor);
    }

    public double dot(Point other) {
        return x * other.x + y * other.y;
    }

    public double cross(Point other) {
        return x * other.y - y * other.x;
    }

    public double length() {
        return Math.sqrt(x * x + y * y);
    }

    public double distance(Point other) {
        double dx = x - other.x;
        double dy = y - other.y;
        return Math.sqrt(dx * dx + dy * dy);
    }

    /** This displacement at length one; the zero vector stays as it is. */
    public Point unit() {
        double length = length();
        return length == 0 ? this : new Point(x / length, y / length);
    }

    /** This displacement turned a quarter counterclockwise. */
    public Point left() {
        return new Point(-y, x);
    }

    /** This displacement turned counterclockwise by some degrees. */
    public Point turned(double degrees) {
        Point up = towards(degrees);
        return times(up.y).minus(left().times(up.x));
    }

    /** The point that lies the given fraction of the way to another. */
    public Point part(Point other, double fraction) {
        return new Point(x + (other.x - x) * fraction, y + (other.y - y) * fraction);
    }

    /** The bearing of this displacement, in degrees counterclockwise from the y axis. */
    public double bearing() {
        return Math.toDegrees(StrictMath.atan2(-x, y));
    }

    /** This point to the nearest micrometre, which drops the noise that arithmetic leaves in the last digits. */
    public Point rounded() {
        return new Point(Math.rint(x * 1e6) / 1e6, Math.rint(y * 1e6) / 1e6);
    }
}
