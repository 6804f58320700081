package dev.enfilade.space.areas;

import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polylines;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jgrapht.alg.util.UnionFind;
import org.jspecify.annotations.Nullable;

/**
 * Which sites are linked: the relative neighbourhood graph under line of sight, where a link is left out if a third site
 * offers two shorter steps. Such links leave a site at least 60° apart, so they seldom want the same direction. Parts
 * that cannot see each other are then joined by their shortest walks.
 */
final class SiteLinks {
    /** Two sites, by index, and the walk from the first to the second. */
    record Way(int from, int to, List<Point> line) {
        double length() {
            return Polylines.length(line);
        }
    }

    /** In a convex floor a site's neighbours are among this many nearest, or are found when the parts are joined. */
    private static final int NEAREST = 24;

    private static final int FEW = 8;

    /** In choosing which parts to join, no walk counts as more than this many metres longer than the straight line. */
    private static final double DETOUR = 15;

    private record Pair(
            int a, int b, double length, @Nullable Way way) {}

    private SiteLinks() {}

    static List<Way> of(List<Point> sites, FloorShape floorShape) {
        if (sites.size() < 2) {
            return List.of();
        }
        List<List<Integer>> near = IntStream.range(0, sites.size())
                .mapToObj(site -> around(site, sites, floorShape))
                .toList();
        List<Way> ways = new ArrayList<>();
        for (int a = 0; a < sites.size(); a++) {
            for (int b : near.get(a)) {
                if (a < b && near.get(b).contains(a)) {
                    int from = a;
                    floorShape.walk(sites.get(a), sites.get(b)).ifPresent(line -> ways.add(new Way(from, b, line)));
                }
            }
        }
        ways.addAll(join(sites, parts(sites.size(), ways), floorShape, way -> true));
        return ways;
    }

    private static List<Integer> around(int site, List<Point> sites, FloorShape floorShape) {
        Point here = sites.get(site);
        List<Integer> kept = new ArrayList<>();
        int most = floorShape.withoutPillars().isConvex() ? NEAREST : 4 * NEAREST;
        for (int other : nearest(site, sites, most)) {
            Point there = sites.get(other);
            double direct = here.distance(there) - 1e-4;
            boolean bypassed = false;
            for (int via : kept) {
                Point stop = sites.get(via);
                bypassed = bypassed
                        || (stop.distance(there) < direct
                                && stop.distance(here) < direct
                                && floorShape.sees(stop, there));
            }
            if (!bypassed && floorShape.sees(here, there)) {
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

    static UnionFind<Integer> parts(int sites, Collection<Way> ways) {
        UnionFind<Integer> parts =
                new UnionFind<>(IntStream.range(0, sites).boxed().collect(Collectors.toSet()));
        ways.forEach(way -> parts.union(way.from, way.to));
        return parts;
    }

    /**
     * Joins the parts by short walks, as Kruskal would. A pair of sites waits under its straight distance until its turn
     * comes, and only then is its walk found.
     */
    static List<Way> join(List<Point> sites, UnionFind<Integer> parts, FloorShape floorShape, Predicate<Way> accepted) {
        List<Way> ways = new ArrayList<>();
        for (int most = FEW; parts.numberOfSets() > 1 && most < FEW * sites.size(); most *= FEW) {
            PriorityQueue<Pair> pairs = new PriorityQueue<>(Comparator.comparingDouble(Pair::length));
            for (int a = 0; a < sites.size(); a++) {
                for (int b : nearest(a, sites, most)) {
                    if (!parts.inSameSet(a, b)) {
                        pairs.add(new Pair(
                                Math.min(a, b), Math.max(a, b), sites.get(a).distance(sites.get(b)), null));
                    }
                }
            }
            while (parts.numberOfSets() > 1 && !pairs.isEmpty()) {
                Pair pair = pairs.remove();
                if (parts.inSameSet(pair.a, pair.b)) {
                    continue;
                }
                if (pair.way == null) {
                    floorShape
                            .walk(sites.get(pair.a), sites.get(pair.b))
                            .map(line -> new Way(pair.a, pair.b, line))
                            .ifPresent(way -> pairs.add(
                                    new Pair(pair.a, pair.b, Math.min(way.length(), pair.length + DETOUR), way)));
                } else if (accepted.test(pair.way)) {
                    ways.add(pair.way);
                    parts.union(pair.a, pair.b);
                }
            }
        }
        return ways;
    }
}
