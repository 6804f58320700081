package dev.enfilade.areas;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.geometry.VoronoiCells;
import dev.enfilade.geometry.Walls;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Shares a floor out among its sites. Each gets its Voronoi cell, except the parts that a wall cuts off from it, which go
 * to the areas that they adjoin.
 */
final class Tiling {
    private static final double TOUCHING = 1e-5;

    private Tiling() {}

    static List<List<Outline>> of(Walls walls, List<Point> sites) {
        Outline floor = walls.outline();
        if (sites.size() == 1) {
            return List.of(List.of(floor));
        }
        if (walls.isConvex()) {
            return VoronoiCells.within(floor.shell(), sites).stream()
                    .map(List::of)
                    .toList();
        }
        List<List<Outline>> areas = new ArrayList<>();
        List<Outline> strays = new ArrayList<>();
        List<List<Outline>> shares = share(floor, sites);
        for (int i = 0; i < sites.size(); i++) {
            Point site = sites.get(i);
            List<Outline> pieces = new ArrayList<>(shares.get(i));
            pieces.sort(Comparator.comparingDouble(piece -> piece.distance(site)));
            areas.add(new ArrayList<>(pieces.subList(0, Math.min(1, pieces.size()))));
            pieces.stream().skip(1).forEach(strays::add);
        }
        adopt(strays, areas, sites);
        return areas.stream().map(parts -> List.copyOf(Polygons.union(parts))).toList();
    }

    private static List<List<Outline>> share(Outline ground, List<Point> sites) {
        return VoronoiCells.within(ground.box().grown(1).corners(), sites).stream()
                .map(cell -> cell.shell().size() < 3 ? List.<Outline>of() : Polygons.intersection(ground, cell))
                .toList();
    }

    /** Hands strays to the areas beside them, outwards from the areas, since one stray may lie behind another. */
    private static void adopt(List<Outline> strays, List<List<Outline>> areas, List<Point> sites) {
        List<Outline> waiting = strays;
        for (int round = 0; !waiting.isEmpty(); round++) {
            List<Outline> still = new ArrayList<>();
            boolean progress = false;
            for (Outline stray : waiting) {
                List<Integer> beside = IntStream.range(0, areas.size())
                        .filter(area -> adjoins(stray, areas.get(area)))
                        .boxed()
                        .toList();
                progress |= !beside.isEmpty();
                if (beside.isEmpty()) {
                    still.add(stray);
                } else if (beside.size() == 1 || round > 2 || stray.area() < 0.5) {
                    areas.get(nearest(stray, beside, sites)).add(stray);
                } else {
                    divide(stray, beside, areas, sites, still);
                }
            }
            if (!progress) {
                List<Integer> all = IntStream.range(0, areas.size()).boxed().toList();
                still.forEach(stray -> areas.get(nearest(stray, all, sites)).add(stray));
                return;
            }
            waiting = still;
        }
    }

    private static void divide(
            Outline stray, List<Integer> beside, List<List<Outline>> areas, List<Point> sites, List<Outline> leftOver) {
        List<List<Outline>> shares =
                share(stray, beside.stream().map(sites::get).toList());
        for (int i = 0; i < beside.size(); i++) {
            List<Outline> area = areas.get(beside.get(i));
            shares.get(i).forEach(piece -> (adjoins(piece, area) ? area : leftOver).add(piece));
        }
    }

    private static int nearest(Outline stray, List<Integer> areas, List<Point> sites) {
        Point middle = stray.centroid();
        return Collections.min(
                areas, Comparator.comparingDouble(area -> sites.get(area).distance(middle)));
    }

    private static boolean adjoins(Outline piece, List<Outline> area) {
        Box reach = piece.box().grown(TOUCHING);
        return area.stream()
                .anyMatch(part -> part.box().meets(reach) && (liesAlong(piece, part) || liesAlong(part, piece)));
    }

    /** Whether the middle of some edge of one outline lies on the border of another. */
    private static boolean liesAlong(Outline one, Outline other) {
        Walls border = new Walls(other);
        return one.edges().stream()
                .anyMatch(edge -> edge.length() > 100 * TOUCHING
                        && !border.edgesWithin(TOUCHING, edge.at(0.5)).isEmpty());
    }
}
