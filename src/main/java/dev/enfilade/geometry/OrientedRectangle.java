package dev.enfilade.geometry;

import java.util.ArrayList;
import java.util.List;

/**
 * A rectangle at any angle. With no depth it is a line.
 *
 * @param ahead the unit vector along its depth, towards its front
 */
public record OrientedRectangle(Point centre, Point ahead, double width, double depth) {
    /** The line's own rectangle, whose front is on its left. */
    public static OrientedRectangle along(Segment line, double depth) {
        return new OrientedRectangle(line.at(0.5), line.direction().left(), line.length(), depth);
    }

    /** The least that holds some points and faces a given way. */
    public static OrientedRectangle round(List<Point> points, Point ahead) {
        OrientedRectangle frame = new OrientedRectangle(points.get(0), ahead, 0, 0);
        Box box = Box.of(points.stream()
                .map(point -> point.minus(frame.centre))
                .map(offset -> new Point(offset.dot(frame.right()), offset.dot(ahead)))
                .toList());
        return new OrientedRectangle(frame.at(box.centre().x(), box.centre().y()), ahead, box.width(), box.height());
    }

    public Point right() {
        return new Point(ahead.y(), -ahead.x());
    }

    /** The point some metres to the right of the centre, and some ahead of it. */
    public Point at(double across, double forward) {
        return new Point(
                centre.x() + ahead.y() * across + ahead.x() * forward,
                centre.y() - ahead.x() * across + ahead.y() * forward);
    }

    /** The point some share of the way from left to right, and some from back to front. */
    public Point share(double across, double forward) {
        return at((across - 0.5) * width, (forward - 0.5) * depth);
    }

    public OrientedRectangle movedTo(Point point) {
        return new OrientedRectangle(point, ahead, width, depth);
    }

    public OrientedRectangle grown(double margin) {
        return new OrientedRectangle(centre, ahead, width + 2 * margin, depth + 2 * margin);
    }

    /** Counterclockwise from the back left. */
    public List<Point> corners() {
        return List.of(share(0, 0), share(1, 0), share(1, 1), share(0, 1));
    }

    public Outline outline() {
        return Outline.of(corners());
    }

    public Box box() {
        double x = reach(1, 0);
        double y = reach(0, 1);
        return new Box(centre.x() - x, centre.y() - y, centre.x() + x, centre.y() + y);
    }

    /** How far it reaches from its centre along a unit vector. */
    public double reach(double x, double y) {
        return (width * Math.abs(x * ahead.y() - y * ahead.x()) + depth * Math.abs(x * ahead.x() + y * ahead.y())) / 2;
    }

    /** Zero for a point inside. */
    public double distance(Point point) {
        double x = point.x() - centre.x();
        double y = point.y() - centre.y();
        double across = Math.max(0, Math.abs(x * ahead.y() - y * ahead.x()) - width / 2);
        double forward = Math.max(0, Math.abs(x * ahead.x() + y * ahead.y()) - depth / 2);
        return Math.sqrt(across * across + forward * forward);
    }

    /** The widest gap between the two along any of their sides. It is negative where they overlap. */
    public double gap(OrientedRectangle other) {
        return Math.max(gapOnOwnAxes(other), other.gapOnOwnAxes(this));
    }

    private double gapOnOwnAxes(OrientedRectangle other) {
        double x = other.centre.x() - centre.x();
        double y = other.centre.y() - centre.y();
        return Math.max(
                Math.abs(x * ahead.x() + y * ahead.y()) - depth / 2 - other.reach(ahead.x(), ahead.y()),
                Math.abs(x * ahead.y() - y * ahead.x()) - width / 2 - other.reach(ahead.y(), -ahead.x()));
    }

    /** Points in rows and columns about its middle, at least some metres apart, and further if there would be too many. */
    public List<Point> lattice(double leastSpacing, int most) {
        double spacing = Math.max(leastSpacing, Math.sqrt(width * depth / most));
        int columns = (int) (width / spacing / 2);
        int rows = (int) (depth / spacing / 2);
        List<Point> points = new ArrayList<>();
        for (int row = -rows; row <= rows; row++) {
            for (int column = -columns; column <= columns; column++) {
                points.add(at(column * spacing, row * spacing));
            }
        }
        return points;
    }
}
