package dev.enfilade.areas;

import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.ShortestWalk;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jgrapht.alg.util.UnionFind;

/**
 * Which sites are linked: the relative neighbourhood graph under line of sight, where a link is left out if a third site
 * offers two shorter steps. Such links leave a site at least 60° apart, so they seldom want the same direction. Parts
 * that cannot see each other are then joined by their shortest walks.
 */
final class Neighbours {
    /** Two sites, by index, and the walk from the first to the second. */
    record Way(int from, int to, List<Point> line) {
        double length() {
            return ShortestWalk.length(line);
        }
    }

    /** In a convex floor a site's neighbours are among this many nearest, or are found when the parts are joined. */
    private static final int NEAREST = 24;

    private Neighbours() {}

    static List<Way> of(List<Point> sites, Ground ground) {
        if (sites.size() < 2) {
            return List.of();
        }
        List<List<Integer>> near = IntStream.range(0, sites.size())
                .mapToObj(site -> around(site, sites, ground))
                .toList();
        UnionFind<Integer> parts = new UnionFind<>(
                IntStream.range(0, sites.size()).boxed().collect(Collectors.toCollection(LinkedHashSet::new)));
        List<Way> ways = new ArrayList<>();
        for (int a = 0; a < sites.size(); a++) {
            for (int b : near.get(a)) {
                if (a < b && near.get(b).contains(a)) {
                    Optional<List<Point>> walk = ground.walk(sites.get(a), sites.get(b));
                    if (walk.isPresent()) {
                        ways.add(new Way(a, b, walk.get()));
                        parts.union(a, b);
                    }
                }
            }
        }
        while (parts.numberOfSets() > 1) {
            Optional<Way> bridge = bridge(sites, parts, ground);
            if (bridge.isEmpty()) {
                break;
            }
            ways.add(bridge.get());
            parts.union(bridge.get().from, bridge.get().to);
        }
        return ways;
    }

    private static List<Integer> around(int site, List<Point> sites, Ground ground) {
        Point here = sites.get(site);
        List<Integer> kept = new ArrayList<>();
        int most = ground.withoutPillars().isConvex() ? NEAREST : 8 * NEAREST;
        for (int other : nearest(site, sites, most)) {
            Point there = sites.get(other);
            double direct = here.distance(there) - 1e-4;
            boolean bypassed = false;
            for (int via : kept) {
                Point stop = sites.get(via);
                bypassed = bypassed
                        || (stop.distance(there) < direct && stop.distance(here) < direct && ground.sees(stop, there));
            }
            if (!bypassed && ground.sees(here, there)) {
                kept.add(other);
            }
        }
        return kept;
    }

    /** The other sites, nearest first, up to a number of them. */
    private static int[] nearest(int site, List<Point> sites, int most) {
        int[] order = new int[Math.min(most, sites.size() - 1)];
        double[] distances = new double[order.length];
        int found = 0;
        for (int step = 1; step < sites.size(); step++) {
            int other = Math.floorMod(step % 2 == 0 ? site - step / 2 : site + (step + 1) / 2, sites.size());
            double distance = sites.get(site).distance(sites.get(other));
            if (found < order.length || distance < distances[found - 1]) {
                found = Math.min(found + 1, order.length);
                int slot = found - 1;
                for (; slot > 0 && distances[slot - 1] > distance; slot--) {
                    order[slot] = order[slot - 1];
                    distances[slot] = distances[slot - 1];
                }
                order[slot] = other;
                distances[slot] = distance;
            }
        }
        return order;
    }

    /** The shortest walk between two parts that are not yet joined. */
    private static Optional<Way> bridge(List<Point> sites, UnionFind<Integer> parts, Ground ground) {
        int[] partOf = IntStream.range(0, sites.size()).map(parts::find).toArray();
        PriorityQueue<Way> chords = new PriorityQueue<>(
                Comparator.comparingDouble(way -> way.line.get(0).distance(way.line.get(1))));
        for (int a = 0; a < sites.size(); a++) {
            for (int b = a + 1; b < sites.size(); b++) {
                if ((partOf[a] == partOf[0]) != (partOf[b] == partOf[0])) {
                    chords.add(new Way(a, b, List.of(sites.get(a), sites.get(b))));
                }
            }
        }
        Way best = null;
        for (int tries = 0;
                !chords.isEmpty()
                        && tries < 40
                        && (best == null || chords.element().length() < best.length());
                tries++) {
            Way chord = chords.remove();
            Optional<List<Point>> walk = ground.walk(sites.get(chord.from), sites.get(chord.to));
            if (walk.isPresent() && (best == null || ShortestWalk.length(walk.get()) < best.length())) {
                best = new Way(chord.from, chord.to, walk.get());
            }
        }
        return Optional.ofNullable(best);
    }
}
