package dev.enfilade.geometry;

import java.util.ArrayList;
import java.util.List;

/** Makes the edges of a traced outline straight, where they are nearly along an axis. */
public final class Straightening {
    /** The sine of the most that a long edge may stray from an axis, and be taken to lie along it. */
    private static final double SLANT = 0.07;

    /** An endless line, and the length of the edge that it stands for. */
    private record Run(Point through, Point along, double length, Point end) {
        boolean isAlongAnAxis() {
            return along.x() == 0 || along.y() == 0;
        }
    }

    private Straightening() {}

    /** The direction, nearest to the x axis, that most of some lines run along or across. It is that axis if it is hardly off it. */
    public static Point axisOf(List<Segment> lines) {
        double degrees = 0;
        for (double window : new double[] {46, 6, 2}) {
            double round = degrees;
            Point sum = lines.stream()
                    .filter(line -> Math.abs(Math.IEEEremainder(line.direction().bearing() - round, 90)) < window)
                    .map(line -> new Point(line.length(), 0)
                            .turned(4 * line.direction().bearing()))
                    .reduce(Point.ORIGIN, Point::plus);
            degrees = sum.length() == 0 ? degrees : Math.toDegrees(Math.atan2(sum.y(), sum.x())) / 4;
        }
        return Math.abs(degrees) < 0.25 ? new Point(1, 0) : new Point(1, 0).turned(degrees);
    }

    /** A ring without the steps and cut corners that are smaller than some length. */
    public static List<Point> ofRing(List<Point> ring, Point axis, double noise) {
        return upright(
                        ring.stream()
                                .map(point -> new Point(point.dot(axis), point.dot(axis.left())))
                                .toList(),
                        noise)
                .stream()
                .map(point -> axis.times(point.x()).plus(axis.left().times(point.y())))
                .toList();
    }

    private static List<Point> upright(List<Point> ring, double noise) {
        List<Run> runs = new ArrayList<>();
        for (Segment edge : Segment.round(ring)) {
            Run run = runOf(edge, noise);
            if (run.length > (run.isAlongAnAxis() ? noise / 2 : 1.5 * noise)) {
                runs.add(
                        runs.isEmpty() || !isInLine(runs.get(runs.size() - 1), run, noise)
                                ? run
                                : joined(runs.remove(runs.size() - 1), run));
            }
        }
        if (runs.size() > 1 && isInLine(runs.get(runs.size() - 1), runs.get(0), noise)) {
            runs.set(0, joined(runs.remove(runs.size() - 1), runs.get(0)));
        }
        List<Point> corners = new ArrayList<>();
        for (int i = 0; i < runs.size(); i++) {
            Run run = runs.get(i);
            Run next = runs.get((i + 1) % runs.size());
            double sine = run.along.cross(next.along);
            Point meeting = Math.abs(sine) < 0.2
                    ? null
                    : run.through.plus(
                            run.along.times(next.through.minus(run.through).cross(next.along) / sine));
            if (meeting != null && meeting.distance(run.end) < 4 * noise) {
                corners.add(meeting);
            } else {
                Point end = onto(run, run.end);
                corners.add(end);
                corners.add(onto(next, end));
            }
        }
        List<Point> distinct = corners.size() < 3
                ? corners
                : Outline.of(corners).withoutRepeats(noise / 20).shell();
        return distinct.size() < 3 ? ring : distinct;
    }

    private static Point onto(Run run, Point point) {
        return run.through.plus(run.along.times(point.minus(run.through).dot(run.along)));
    }

    private static Run runOf(Segment edge, double noise) {
        Point step = edge.to().minus(edge.from());
        double stray = Math.min(Math.abs(step.x()), Math.abs(step.y()));
        boolean straight = stray
                <= Math.min(0.45 * edge.length(), Math.max(0.7 * noise, Math.min(SLANT * edge.length(), 2 * noise)));
        Point axis = Math.abs(step.x()) > Math.abs(step.y())
                ? new Point(Math.signum(step.x()), 0)
                : new Point(0, Math.signum(step.y()));
        return new Run(edge.at(0.5), straight ? axis : edge.direction(), edge.length(), edge.to());
    }

    private static boolean isInLine(Run run, Run next, double noise) {
        return run.isAlongAnAxis()
                && run.along.dot(next.along) == 1
                && Math.abs(next.through.minus(run.through).cross(run.along)) < 0.6 * noise;
    }

    private static Run joined(Run run, Run next) {
        return new Run(
                run.through.part(next.through, next.length / (run.length + next.length)),
                run.along,
                run.length + next.length,
                next.end);
    }
}
