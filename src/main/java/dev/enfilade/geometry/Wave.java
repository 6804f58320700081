package dev.enfilade.geometry;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;

/**
 * The part of a flood that runs straight from one apex: its source, or a corner that it has come round.
 *
 * @param walked how far the flood has come to the apex
 * @param range how much further it goes
 * @param open how far it goes in every direction before it meets a wall
 */
record Wave(Point apex, double walked, double range, double open, Outline cover, Box box) {
    /** A hyperbola is drawn as chords that miss it by no more than this many metres. */
    private static final double SAG = 0.01;

    private static final double TIE = 1e-7;

    /**
     * What is left of some of this wave's ground when a rival takes what it gets to first. The two find the same
     * frontier, whichever is asked.
     *
     * @param losesTies whether the rival takes what both get to at once
     */
    List<Outline> against(Wave rival, boolean losesTies, Outline ground) {
        double apart = apex.distance(rival.apex);
        double lag = walked - rival.walked;
        boolean level = Math.abs(lag) < TIE;
        boolean behind = level ? losesTies : lag > 0;
        if (!ground.box().meets(rival.box) || apart - lag > 2 * furthest(ground.shell())) {
            return List.of(ground);
        }
        if (level && apart > 1e-4) {
            Optional<List<Outline>> quick = halved(rival, ground);
            if (quick.isPresent()) {
                return quick.get();
            }
        }
        if (Math.abs(lag) > apart - 1e-4) {
            return behind ? Polygons.difference(ground, rival.cover) : List.of(ground);
        }
        Outline pocket = behind ? pocket(rival) : rival.pocket(this);
        if (behind ? holdsAll(pocket, ground.shell()) : holdsNone(pocket, ground.shell())) {
            return List.of(ground);
        }
        return Polygons.difference(
                List.of(ground),
                behind ? Polygons.difference(rival.cover, pocket) : Polygons.intersection(rival.cover, pocket));
    }

    private double furthest(List<Point> points) {
        double furthest = 0;
        for (Point point : points) {
            furthest = Math.max(furthest, apex.distance(point));
        }
        return furthest;
    }

    /** In the open, the frontier between two sources is a straight cut. Empty where it is not that simple. */
    private Optional<List<Outline>> halved(Wave rival, Outline ground) {
        Point middle = apex.part(rival.apex, 0.5);
        Point away = rival.apex.minus(apex).unit();
        List<Point> kept = new ArrayList<>();
        List<Point> lost = new ArrayList<>();
        int cuts = 0;
        for (Segment edge : Segment.round(ground.shell())) {
            double start = edge.from().minus(middle).dot(away) - TIE;
            double end = edge.to().minus(middle).dot(away) - TIE;
            (start > 0 ? lost : kept).add(edge.from());
            if ((start > 0) != (end > 0)) {
                kept.add(edge.at(start / (start - end)));
                lost.add(kept.get(kept.size() - 1));
                cuts++;
            }
        }
        if (lost.isEmpty()) {
            return Optional.of(List.of(ground));
        }
        if (cuts > 2 || !ground.holes().isEmpty() || rival.furthest(lost) > rival.open) {
            return Optional.empty();
        }
        Outline left = Outline.of(kept).withoutRepeats(1e-5);
        return Optional.of(left.shell().size() < 3 ? List.of() : List.of(left));
    }

    /** Where this wave comes before one that has a start on it: inside one branch of a hyperbola, which is convex. */
    private Outline pocket(Wave leader) {
        double limit = 1.5 * range + 1;
        double half = apex.distance(leader.apex) / 2;
        double lag = Math.max(0, walked - leader.walked) / 2;
        Point axis = apex.minus(leader.apex).unit();
        Point middle = apex.part(leader.apex, 0.5);
        Point across = axis.left().times(Math.sqrt(half * half - lag * lag));
        DoubleFunction<Point> branch =
                t -> middle.plus(axis.times(lag * StrictMath.cosh(t))).plus(across.times(StrictMath.sinh(t)));
        double cosh = (limit + lag) / half;
        if (cosh < 1.001) {
            return Outline.of(IntStream.range(0, 8)
                    .mapToObj(i -> apex.plus(Point.towards(45.0 * i).times(0.9 * limit)))
                    .toList());
        }
        double end = StrictMath.log(cosh + Math.sqrt(cosh * cosh - 1));
        List<Point> ring = new ArrayList<>(List.of(branch.apply(end)));
        trace(branch, end, -end, ring);
        Point arm = ring.get(0).minus(apex);
        double spread = StrictMath.atan2(axis.cross(arm), axis.dot(arm));
        for (int i = -2; i <= 2; i++) {
            ring.add(apex.plus(Fan.direction(Fan.angle(axis) + spread * i / 3).times(limit)));
        }
        return Outline.of(ring);
    }

    private static void trace(DoubleFunction<Point> curve, double from, double to, List<Point> line) {
        double middle = (from + to) / 2;
        if (new Segment(curve.apply(from), curve.apply(to)).distance(curve.apply(middle)) > SAG) {
            trace(curve, from, middle, line);
            trace(curve, middle, to, line);
        } else {
            line.add(curve.apply(to));
        }
    }

    private static boolean holdsAll(Outline convex, List<Point> points) {
        return convex.edges().stream().allMatch(edge -> points.stream().allMatch(point -> edge.side(point) >= 0));
    }

    /** A quick proof, which may fail to be found: all the points lie beyond one edge. */
    private static boolean holdsNone(Outline convex, List<Point> points) {
        return convex.edges().stream().anyMatch(edge -> points.stream().allMatch(point -> edge.side(point) <= 0));
    }
}
