package dev.enfilade.geometry;

import java.util.ArrayList;
import java.util.List;

/**
 * Voronoi cells within a convex boundary, cut one half-plane at a time. Quadratic in the sites, and indifferent to sites
 * in a line, a grid or a circle.
 */
public final class VoronoiCells {
    private VoronoiCells() {}

    /** For each site, the part of the boundary that is nearest to it; fewer than three corners where there is none. */
    public static List<Outline> within(List<Point> boundary, List<Point> sites) {
        List<Outline> cells = new ArrayList<>();
        int count = sites.size();
        for (int i = 0; i < count; i++) {
            Point site = sites.get(i);
            List<Point> cell = boundary;
            // Sites near in the list tend to be near on the ground, and leave little for the others to cut.
            for (int step = 1; step < count; step++) {
                int other = Math.floorMod(step % 2 == 0 ? i - step / 2 : i + (step + 1) / 2, count);
                cell = nearer(cell, site, sites.get(other));
            }
            cells.add(Outline.of(cell).withoutRepeats(1e-7));
        }
        return cells;
    }

    private static List<Point> nearer(List<Point> cell, Point site, Point rival) {
        Point middle = site.part(rival, 0.5);
        Point away = rival.minus(site);
        boolean cut = false;
        for (Point corner : cell) {
            cut |= corner.minus(middle).dot(away) > 0;
        }
        return cut ? ConvexRegion.cut(cell, corner -> corner.minus(middle).dot(away)) : cell;
    }
}
