package dev.enfilade.geometry;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The part of a {@link GeodesicVoronoiCell} that is reached in a straight line from one apex. The apex is the cell's
 * source, or a corner that the way from the source goes round.
 */
final class GeodesicWave {
    /** A hyperbola is drawn as chords that miss it by no more than this many metres. */
    private static final double SAG = 0.01;

    private static final double TIE = 1e-7;

    private final Point apex;
    private final double walked;
    private final double range;
    private final IndexedOutline cover;

    /**
     * A wave over some ground.
     *
     * @param walked how far the flood has come to the apex
     * @param range how much further it goes
     */
    GeodesicWave(Point apex, double walked, double range, Outline cover) {
        this.apex = apex;
        this.walked = walked;
        this.range = range;
        this.cover = new IndexedOutline(cover);
    }

    Outline cover() {
        return cover.outline();
    }

    Box box() {
        return cover.box();
    }

    /** How far a rival's flood has come when it gets to this one's apex. */
    double arrivalOf(GeodesicWave rival) {
        return rival.walked + rival.apex.distance(apex);
    }

    /** This wave against a rival's, which takes what both get to at once if it is senior. */
    final class Contest {
        private final GeodesicWave rival;
        private final boolean level;

        /** Whether this wave has the longer way to its apex, and so holds only a convex pocket round it. */
        private final boolean behind;

        private @Nullable List<Segment> pocket;

        Contest(GeodesicWave rival, boolean senior) {
            this.rival = rival;
            this.level = Math.abs(walked - rival.walked) < TIE;
            this.behind = level ? senior : walked > rival.walked;
        }

        GeodesicWave rival() {
            return rival;
        }

        /** Whether one wave comes no later than the other everywhere, as when they start on one line of march. */
        private boolean isOneSided() {
            return Math.abs(walked - rival.walked) > apex.distance(rival.apex) - 1e-4;
        }

        /** Both waves find the same pocket, whichever is asked. */
        private List<Segment> pocket() {
            if (pocket == null) {
                pocket = (behind ? pocketAgainst(rival) : rival.pocketAgainst(GeodesicWave.this)).edges();
            }
            return pocket;
        }

        /** What is left of some of this wave's ground, where straight cuts can tell. Empty where they cannot. */
        Optional<List<Outline>> quickly(Outline ground) {
            List<Point> ring = ground.shell();
            if (apex.distance(rival.apex) + rival.walked - walked > 2 * furthest(ring)
                    || (isOneSided() && !behind)
                    || !ground.box().meets(rival.box())) {
                return Optional.of(List.of(ground));
            }
            if (isOneSided()) {
                return settled(ground, List.of(), List.of(ring));
            }
            Point middle = apex.part(rival.apex, 0.5);
            List<Segment> frontier = level
                    ? List.of(new Segment(
                            middle, middle.plus(rival.apex.minus(apex).left())))
                    : pocket();
            List<List<Point>> beyond = new ArrayList<>();
            for (Segment line : frontier) {
                Optional<SplitRing> halves = SplitRing.of(ring, line);
                if (halves.isEmpty()) {
                    return rival.misses(ground.shell()) ? Optional.of(List.of(ground)) : Optional.empty();
                }
                ring = halves.get().left();
                if (!halves.get().right().isEmpty()) {
                    beyond.add(halves.get().right());
                }
            }
            if (level || behind) {
                return settled(ground, ring, beyond);
            }
            if (ring.isEmpty() || rival.misses(ring)) {
                return Optional.of(List.of(ground));
            }
            return beyond.isEmpty() ? settled(ground, List.of(), List.of(ring)) : Optional.empty();
        }

        /** The rival comes first to the contested parts, and takes them if it reaches them. */
        private Optional<List<Outline>> settled(Outline ground, List<Point> safe, List<List<Point>> contested) {
            if (contested.stream().allMatch(rival::misses)) {
                return Optional.of(List.of(ground));
            }
            if (!ground.holes().isEmpty() || !contested.stream().allMatch(rival::covers)) {
                return Optional.empty();
            }
            Outline left = Outline.of(safe).withoutRepeats(1e-5);
            return Optional.of(left.shell().size() < 3 ? List.of() : List.of(left));
        }

        /** What is left of some of this wave's ground, in every case. */
        List<Outline> thoroughly(List<Outline> ground) {
            List<Outline> taken = List.of(rival.cover());
            if (!isOneSided()) {
                Outline shape = Outline.of(pocket().stream().map(Segment::from).toList());
                taken = behind && !level
                        ? Polygons.roughDifference(List.of(rival.cover()), List.of(shape))
                        : rival.coverWithin(level ? halfPlane() : shape);
            }
            return isOneSided() && !behind ? ground : Polygons.roughDifference(ground, taken);
        }

        /** The rival's side of a straight frontier, as far as it reaches. */
        private Outline halfPlane() {
            Point middle = apex.part(rival.apex, 0.5);
            Point away = rival.apex.minus(apex).unit().times(apex.distance(rival.apex) + rival.range + 1);
            return Outline.of(List.of(
                    middle.plus(away.left()),
                    middle.minus(away.left()),
                    middle.minus(away.left()).plus(away),
                    middle.plus(away.left()).plus(away)));
        }
    }

    private List<Outline> coverWithin(Outline convex) {
        return cover().clippedTo(convex).map(List::of).orElseGet(() -> Polygons.intersection(cover(), convex));
    }

    private double furthest(List<Point> points) {
        double furthest = 0;
        for (Point point : points) {
            furthest = Math.max(furthest, apex.distance(point));
        }
        return furthest;
    }

    private boolean covers(List<Point> ring) {
        return cover.contains(ring.get(0)) && furthest(ring) < range && staysOffTheRim(ring);
    }

    private boolean misses(List<Point> ring) {
        return !Box.of(ring).meets(box())
                || (!cover.contains(ring.get(0))
                        && staysOffTheRim(ring)
                        && !Outline.of(ring).contains(cover().shell().get(0)));
    }

    private boolean staysOffTheRim(List<Point> ring) {
        for (int i = 0; i < ring.size(); i++) {
            if (cover.touches(new Segment(ring.get(i), ring.get((i + 1) % ring.size())))) {
                return false;
            }
        }
        return true;
    }

    /** Where this wave comes before one that has a start on it: inside one branch of a hyperbola, which is convex. */
    private Outline pocketAgainst(GeodesicWave leader) {
        double limit = 1.5 * range + 1;
        double half = apex.distance(leader.apex) / 2;
        double lag = Math.max(0, walked - leader.walked) / 2;
        Point axis = apex.minus(leader.apex).unit();
        Point middle = apex.part(leader.apex, 0.5);
        Point across = axis.left().times(Math.sqrt(half * half - lag * lag));
        // With s for the exponential of the usual parameter, the middle of a piece is at the geometric mean of its
        // ends.
        DoubleFunction<Point> branch =
                s -> middle.plus(axis.times(lag * (s + 1 / s) / 2)).plus(across.times((s - 1 / s) / 2));
        double cosh = (limit + lag) / half;
        if (cosh < 1.001) {
            return Outline.of(IntStream.range(0, 8)
                    .mapToObj(i -> apex.plus(Point.towards(45.0 * i).times(0.9 * limit)))
                    .toList());
        }
        double end = cosh + Math.sqrt(cosh * cosh - 1);
        List<Point> ring = new ArrayList<>(List.of(branch.apply(end)));
        trace(branch, end, 1 / end, ring);
        Point arm = ring.get(0).minus(apex);
        double spread = StrictMath.atan2(axis.cross(arm), axis.dot(arm));
        for (int i = -2; i <= 2; i++) {
            ring.add(apex.plus(VisibilityFan.direction(VisibilityFan.angle(axis) + spread * i / 3)
                    .times(limit)));
        }
        return Outline.of(ring);
    }

    private static void trace(DoubleFunction<Point> curve, double from, double to, List<Point> line) {
        double middle = Math.sqrt(from * to);
        if (new Segment(curve.apply(from), curve.apply(to)).distance(curve.apply(middle)) > SAG) {
            trace(curve, from, middle, line);
            trace(curve, middle, to, line);
        } else {
            line.add(curve.apply(to));
        }
    }
}
