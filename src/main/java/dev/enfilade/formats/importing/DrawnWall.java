package dev.enfilade.formats.importing;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Wall;
import java.util.List;

/**
 * A straight part of a wall that a file draws. It keeps a border from being opened, and says what the edges of rooms along it are made of.
 *
 * @param line along its middle
 * @param thickness in metres; zero if the file does not say
 * @param source shared by the parts of one wall
 * @param guard whether it is only the railing that must stand where floor without walls meets a drop
 */
record DrawnWall(int level, Segment line, double thickness, Wall.Form form, int source, boolean guard) {
    /** A wall without a thickness is taken to reach this many metres to either side of its line. */
    private static final double HAIR = 0.01;

    Box box() {
        return line.box().grown(halfThickness());
    }

    /** Whether it says more of an edge than that a usual wall stands there. */
    boolean isTelling() {
        return thickness > 0 || form != Wall.Form.SOLID;
    }

    List<Point> corners() {
        Point aside = line.outward().times(halfThickness());
        return List.of(
                line.from().plus(aside),
                line.to().plus(aside),
                line.to().minus(aside),
                line.from().minus(aside));
    }

    boolean meets(Segment other) {
        return new Segment(local(other.from()), local(other.to()))
                .within(new Box(0, -halfThickness(), line.length(), halfThickness()))
                .isPresent();
    }

    private double halfThickness() {
        return Math.max(HAIR, thickness / 2);
    }

    private Point local(Point point) {
        Point offset = point.minus(line.from());
        return new Point(offset.dot(line.direction()), offset.dot(line.outward()));
    }
}
