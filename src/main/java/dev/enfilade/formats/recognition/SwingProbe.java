package dev.enfilade.formats.recognition;

import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Looks for a door's swing among some lines, from one hinge and on one side of a gap. It needs no whole arc, so it serves for traced and dashed ones. */
final class SwingProbe {
    /** The quarter circle is counted in sectors, and radii in rings of this many metres. */
    private static final int SECTORS = 18;

    private static final double RING = 0.02;
    private static final double WIDEST = 1.25;

    /**
     * A swing that shows.
     *
     * @param fit more the better it shows
     * @param whole whether both its arc and its leaf do
     */
    record Swing(DoorLeaf leaf, double fit, boolean whole) {}

    /** A line that points at the hinge, by its angle from the shut door and how far from the hinge it begins and ends. */
    private record Spoke(Segment line, double degrees, double near, double far) {}

    private final List<Segment> lines;
    private final Point hinge;
    private final Point shut;
    private final Point side;
    private final Predicate<Point> isWall;

    /** For each ring, a bit for each sector in which a line follows it. */
    private final int[] arcs = new int[(int) (WIDEST / RING) + 1];

    private final List<Spoke> spokes = new ArrayList<>();

    SwingProbe(List<Segment> lines, Point hinge, Point shut, Point side, double tolerance, Predicate<Point> isWall) {
        this.lines = lines;
        this.hinge = hinge;
        this.shut = shut;
        this.side = side;
        this.isWall = isWall;
        for (Segment line : lines) {
            add(line, tolerance);
        }
    }

    private double degrees(Point offset) {
        return Math.toDegrees(Math.atan2(offset.dot(side), offset.dot(shut)));
    }

    private void add(Segment line, double tolerance) {
        Point from = line.from().minus(hinge);
        Point to = line.to().minus(hinge);
        Point middle = from.part(to, 0.5);
        if (middle.dot(side) < 0 || middle.dot(shut) < -0.15) {
            return;
        }
        double near = Math.min(from.length(), to.length());
        double far = Math.max(from.length(), to.length());
        double length = line.length();
        double slack = 0.025 + 0.02 * far + tolerance;
        if (near > 0.25 && far - near < 0.3 * length + tolerance && length < 0.6 * far) {
            int first = (int) Math.max(0, Math.round(Math.min(degrees(from), degrees(to)) / 90 * SECTORS));
            int last = (int) Math.min(SECTORS, Math.round(Math.max(degrees(from), degrees(to)) / 90 * SECTORS));
            for (int ring = (int) Math.ceil((far - slack) / RING);
                    last > first && ring < arcs.length && ring * RING <= Math.min(near, middle.length()) + slack;
                    ring++) {
                arcs[Math.max(0, ring)] |= (1 << last) - (1 << first);
            }
        } else if (length > 0.12 && Math.abs(from.cross(to)) / length < 0.07 + tolerance) {
            Point out = (to.length() > from.length() ? to.minus(from) : from.minus(to));
            spokes.add(new Spoke(line, degrees(out), near, far));
        }
    }

    /** The swing that shows best, of those whose radius is between two lengths. */
    Optional<Swing> best(double least, double most) {
        Swing best = null;
        for (int ring = (int) Math.ceil(least / RING); ring < arcs.length && ring * RING <= most; ring++) {
            Swing swing = at(ring * RING, arcs[ring]);
            best = swing != null && (best == null || swing.fit > best.fit) ? swing : best;
        }
        return Optional.ofNullable(best);
    }

    private @Nullable Swing at(double radius, int sectors) {
        double arc = Integer.bitCount(sectors) / (double) SECTORS;
        double fit = arc >= 0.65 ? arc : 0;
        boolean whole = false;
        for (Spoke spoke : spokes) {
            if (spoke.degrees > 17
                    && spoke.degrees < 105
                    && spoke.far < 1.2 * radius
                    && spoke.far - spoke.near > 0.3 * radius) {
                double drawn = spokes.stream()
                        .filter(other -> Math.abs(other.degrees - spoke.degrees) < 8 && other.far < 1.2 * radius)
                        .map(other -> new Segment(new Point(other.near, 0), new Point(other.far, 0)))
                        .collect(Collectors.collectingAndThen(
                                Collectors.toList(),
                                parts -> Ink.share(new Segment(Point.ORIGIN, new Point(radius, 0)), parts)));
                int swept = (int) Math.round(Math.min(90, spoke.degrees) / 90 * SECTORS);
                double followed = Integer.bitCount(sectors & ((1 << swept) - 1)) / (double) swept;
                if (drawn >= 0.6 && followed >= 0.55 && (swept >= 9 || standsFree(spoke))) {
                    whole |= swept >= 9 && followed >= 0.65;
                    fit = Math.max(fit, followed + drawn * Math.min(1, swept / 9.0));
                } else if (fit == 0
                        && drawn >= 0.6
                        && spoke.degrees < 75
                        && spoke.far > 0.75 * radius
                        && standsFree(spoke)) {
                    fit = 0.4 * drawn;
                }
            }
        }
        return fit == 0
                ? null
                : new Swing(
                        new DoorLeaf(
                                new Segment(hinge, hinge.plus(shut.times(radius))),
                                hinge.plus(side.times(radius)),
                                true),
                        fit,
                        whole);
    }

    /** A leaf that stands ajar ends in the open. The side of a bay window or of a cupboard does not. */
    private boolean standsFree(Spoke spoke) {
        Point tip = spoke.line.from().distance(hinge) > spoke.line.to().distance(hinge)
                ? spoke.line.from()
                : spoke.line.to();
        return !isWall.test(tip.plus(tip.minus(hinge).unit().times(0.08)))
                && lines.stream()
                        .noneMatch(other -> other.length() > 0.25
                                && other.distance(tip) < 0.08
                                && Math.abs(other.direction().cross(spoke.line.direction())) > 0.3
                                && Math.abs(other.direction().dot(shut)) > 0.97);
    }
}
