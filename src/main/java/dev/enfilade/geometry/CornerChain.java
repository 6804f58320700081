package dev.enfilade.geometry;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A ring or an open line as an editor sees it: a list of corners, joined by spans that are straight or are arcs. */
public record CornerChain(List<Point> points, boolean closed) {
    /** Points that are nearer than this many metres are one. */
    public static final double SAME = 1e-3;

    /** An edge carries a wall on, as on a curve, if its direction and the last one's have at least this dot product: about 25 degrees. */
    public static final double SMOOTH = 0.9;

    public CornerChain {
        points = List.copyOf(points);
    }

    public List<Segment> edges() {
        return closed ? Segment.round(points) : Segment.along(points);
    }

    /** A point by its index, which may have gone round the ring. */
    public Point point(int index) {
        return points.get(Math.floorMod(index, points.size()));
    }

    /** The points that do not lie in the middle of an arc. */
    public List<Point> corners() {
        return IntStream.range(0, points.size())
                .filter(i -> !isInAnArc(i))
                .mapToObj(points::get)
                .toList();
    }

    /** The lines from each corner to the next. A circle has none. */
    public List<List<Point>> spans() {
        int[] corners =
                IntStream.range(0, points.size()).filter(i -> !isInAnArc(i)).toArray();
        List<List<Point>> spans = new ArrayList<>();
        for (int i = 0; i < corners.length - (closed ? 0 : 1); i++) {
            spans.add(IntStream.rangeClosed(
                            corners[i], i + 1 < corners.length ? corners[i + 1] : corners[0] + points.size())
                    .mapToObj(this::point)
                    .toList());
        }
        return spans;
    }

    /** An arc is known by its shape: three equal chords or more, with the same slight turn between them. */
    public boolean isInAnArc(int index) {
        double turn = evenTurn(index);
        return Math.abs(turn) > 0.02
                && Math.abs(turn) < Arcs.GREATEST_TURN + 0.1
                && (Math.abs(evenTurn(index - 1) - turn) < 0.02 || Math.abs(evenTurn(index + 1) - turn) < 0.02);
    }

    /** The degrees turned at a point between two edges of one length; else NaN. */
    private double evenTurn(int index) {
        if (!closed && (index <= 0 || index >= points.size() - 1)) {
            return Double.NaN;
        }
        Point in = point(index).minus(point(index - 1));
        Point out = point(index + 1).minus(point(index));
        return Math.abs(in.length() - out.length()) < 1e-4 && in.dot(out) > 0
                ? Math.toDegrees(StrictMath.atan2(in.cross(out), in.dot(out)))
                : Double.NaN;
    }

    /** This chain with those of some points that lie along its edges made corners. */
    public CornerChain noded(Collection<Point> nodes) {
        List<Point> all = new ArrayList<>();
        for (Segment edge : edges()) {
            all.add(edge.from());
            for (Point node : nodes.stream()
                    .filter(each -> edge.distance(each) <= SAME)
                    .sorted(Comparator.comparingDouble(edge::fraction))
                    .toList()) {
                if (node.distance(all.get(all.size() - 1)) > SAME && node.distance(edge.to()) > SAME) {
                    all.add(node);
                }
            }
        }
        if (!closed) {
            all.add(point(-1));
        }
        return new CornerChain(all, closed);
    }

    /** This chain without repeated points, nor those in line with their neighbours that pass a test. */
    public CornerChain straightened(Predicate<Point> mayGo) {
        List<Point> kept = new ArrayList<>(points);
        for (int before = -1; before != kept.size(); ) {
            before = kept.size();
            for (int i = kept.size() - 1; i >= 0 && kept.size() > 2; i--) {
                Point point = kept.get(i);
                Point last = kept.get(Math.floorMod(i - 1, kept.size()));
                Segment past = new Segment(last, kept.get((i + 1) % kept.size()));
                boolean repeat = (closed || i > 0) && point.distance(last) <= SAME / 10;
                boolean inLine = (closed || (i > 0 && i < kept.size() - 1))
                        && Math.abs(past.side(point)) <= SAME / 50 * past.length();
                if (repeat || (inLine && mayGo.test(point))) {
                    kept.remove(i);
                }
            }
        }
        return new CornerChain(kept, closed);
    }

    /** This chain with a line in place of a run of its points; itself if it has no such run. */
    public CornerChain replaced(List<Point> run, List<Point> fresh) {
        int start = Collections.indexOfSubList(
                closed ? Stream.concat(points.stream(), points.stream()).toList() : points, run);
        if (start < 0) {
            return this;
        }
        int wrapped = Math.max(0, start + run.size() - points.size());
        return new CornerChain(
                Stream.of(
                                points.subList(Math.min(wrapped, start), start),
                                fresh,
                                points.subList(Math.min(start + run.size(), points.size()), points.size()))
                        .flatMap(List::stream)
                        .toList(),
                closed);
    }

    public CornerChain map(UnaryOperator<Point> move) {
        return new CornerChain(points.stream().map(move).toList(), closed);
    }
}
