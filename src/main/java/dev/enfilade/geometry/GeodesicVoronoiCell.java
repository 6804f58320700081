package dev.enfilade.geometry;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A cell of the geodesic Voronoi diagram (Aronov, 1989): all that lies within a walking distance of a source, and is
 * nearer on foot to that source than to its rivals. The ground within reach, called the flood, is one wave from the
 * source and one from each corner that it comes round, found by Dijkstra's algorithm. No grid is involved, and borders
 * are within 2 cm of the true circles and hyperbolas.
 */
public final class GeodesicVoronoiCell {
    /** A wave round a corner spreads this many radians beyond the shadow that it fills, so that waves join without cracks. */
    private static final double LAP = 0.035;

    /** A step that needs polygon overlays: a contest for some ground or, without waves, putting the ground together. */
    private record Overlay(
            @Nullable GeodesicWave wave, @Nullable GeodesicWave rival, List<Outline> ground) {}

    private final GeodesicDomain domain;
    private final List<Segment> banks;
    private final List<GeodesicWave> waves = new ArrayList<>();
    private final Box box;

    /** The steps of the last share. A rival that moves is mostly too far off to alter them. */
    private volatile Map<Overlay, List<Outline>> overlays = Map.of();

    /** Floods from a point inside the domain. */
    public GeodesicVoronoiCell(GeodesicDomain domain, Point source, double radius) {
        this.domain = domain;
        this.banks = domain.banksWithin(radius, source);
        spread(source, radius);
        this.box = waves.stream().map(GeodesicWave::box).reduce(Box.EMPTY, Box::union);
    }

    private void spread(Point source, double radius) {
        record Arrival(GeodesicDomain.Corner corner, Point from, double walked) {}
        Set<GeodesicDomain.Corner> dry = new LinkedHashSet<>(domain.cornersWithin(radius, source));
        PriorityQueue<Arrival> arrivals = new PriorityQueue<>(Comparator.comparingDouble(Arrival::walked));
        BiConsumer<VisibilityFan, Double> release = (fan, walked) -> {
            add(fan, walked, radius - walked);
            for (GeodesicDomain.Corner corner : dry) {
                double further = walked + fan.apex().distance(corner.at());
                if (further < radius - 0.005 && fan.holds(corner.at()) && domain.sees(fan.apex(), corner.at())) {
                    arrivals.add(new Arrival(corner, fan.apex(), further));
                }
            }
        };
        release.accept(VisibilityFan.round(source), 0.0);
        while (!arrivals.isEmpty()) {
            Arrival next = arrivals.remove();
            if (dry.remove(next.corner)) {
                shadow(next.corner, next.corner.at().minus(next.from).unit())
                        .ifPresent(fan -> release.accept(fan, next.walked));
            }
        }
    }

    private void add(VisibilityFan fan, double walked, double range) {
        Outline cover = fan.visible(banks, range);

        if (cover.shell().size() >= 3) {
            waves.add(new GeodesicWave(fan.apex(), walked, range, cover));
        }
    }

    /** The directions that a corner hides from a wave that passes it; empty if the wave meets it head on. */
    private static Optional<VisibilityFan> shadow(GeodesicDomain.Corner corner, Point heading) {
        double side = Math.signum(heading.cross(corner.back().plus(corner.on())));
        Point wall = heading.dot(corner.back()) > heading.dot(corner.on()) ? corner.back() : corner.on();
        double hidden = StrictMath.atan2(side * heading.cross(wall), heading.dot(wall));
        return hidden < 1e-7
                ? Optional.empty()
                : Optional.of(new VisibilityFan(
                        corner.at(), VisibilityFan.angle(heading) - LAP - (side < 0 ? hidden : 0), hidden + 2 * LAP));
    }

    public Box box() {
        return box;
    }

    /** All that it covers. This overlaps the domain's walls by a tenth of a millimetre. */
    public List<Outline> cover() {
        return Polygons.union(waves.stream().map(GeodesicWave::cover).toList());
    }

    /**
     * What it gets to before any rival in the same domain.
     *
     * @param seniors the rivals that win a tie
     * @param juniors those that lose one
     */
    public List<Outline> share(List<GeodesicVoronoiCell> seniors, List<GeodesicVoronoiCell> juniors) {
        Map<Overlay, List<Outline>> done = new HashMap<>();
        List<Outline> won = new ArrayList<>();
        for (GeodesicWave wave : waves) {
            record Rival(GeodesicWave wave, boolean senior) {}
            won.addAll(held(
                    wave,
                    done,
                    Stream.concat(
                                    seniors.stream()
                                            .flatMap(flood -> flood.waves.stream())
                                            .map(other -> new Rival(other, true)),
                                    juniors.stream()
                                            .flatMap(flood -> flood.waves.stream())
                                            .map(other -> new Rival(other, false)))
                            .filter(rival -> rival.wave.box().meets(wave.box()))
                            .sorted(Comparator.comparingDouble(rival -> wave.arrivalOf(rival.wave)))
                            .map(rival -> wave.new Contest(rival.wave, rival.senior))
                            .toList()));
        }
        List<Outline> share = overlay(new Overlay(null, null, won), done, () -> domain.crop(Polygons.union(won)));
        overlays = done;
        return share;
    }

    private List<Outline> overlay(Overlay step, Map<Overlay, List<Outline>> done, Supplier<List<Outline>> compute) {
        return done.computeIfAbsent(
                step, same -> Optional.ofNullable(overlays.get(step)).orElseGet(compute));
    }

    /** What a wave holds after its contests. The quick ones go first: the less ground is left, the more of the others are quick. */
    private List<Outline> held(
            GeodesicWave wave, Map<Overlay, List<Outline>> done, List<GeodesicWave.Contest> contests) {
        List<Outline> ground = List.of(wave.cover());
        for (List<GeodesicWave.Contest> open = contests; !open.isEmpty() && !ground.isEmpty(); ) {
            List<GeodesicWave.Contest> hard = new ArrayList<>();
            boolean shrunk = false;
            for (GeodesicWave.Contest contest : open) {
                List<Outline> left = new ArrayList<>();
                boolean decided = true;
                for (Outline part : ground) {
                    Optional<List<Outline>> rest = contest.quickly(part);
                    left.addAll(rest.orElse(List.of(part)));
                    decided &= rest.isPresent();
                }
                shrunk |= decided && !left.equals(ground);
                ground = left;
                if (!decided) {
                    hard.add(contest);
                }
            }
            if (!shrunk && !hard.isEmpty()) {
                GeodesicWave.Contest first = hard.remove(0);
                List<Outline> before = ground;
                ground = overlay(new Overlay(wave, first.rival(), before), done, () -> first.thoroughly(before));
            }
            open = hard;
        }
        return ground;
    }
}
