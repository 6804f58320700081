package dev.enfilade.space.areas;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.IndexedOutline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.geometry.Segment;
import dev.enfilade.incremental.Work;
import dev.enfilade.locations.Locations;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.settings.AreaSettings;
import dev.enfilade.space.repair.RoomFloor;
import java.util.List;
import java.util.stream.IntStream;

/** Whether a floor is to be one area, even if its doors must take other directions than the nearest for that. */
public enum Wholeness {
    /** The designer asked for it. */
    ASKED,
    /** The story style keeps it whole, if its doors allow. */
    PREFERRED,
    /** It is divided as its shape and its doors call for. */
    NONE;

    /** However it bends, a room that is no more than this many metres across is taken in at once. */
    private static final double SMALL = 6;

    /** A room bends out of sight if a smaller share of its pairs of points see each other. An L-shaped lounge has about 0.9. */
    private static final double IN_SIGHT = 0.75;

    private static final int SAMPLES = 36;

    static Wholeness of(RoomFloor floor, Locations locations) {
        Plan plan = locations.plan();
        if (floor.room().data().onePlace() || isAskedByAnAnchor(floor, locations)) {
            return ASKED;
        }
        return plan.narrationSettings().isStory() && (floor.outdoors() || isOrdinary(floor.walls(), plan.areas()))
                ? PREFERRED
                : NONE;
    }

    private static boolean isAskedByAnAnchor(RoomFloor floor, Locations locations) {
        boolean parted = !locations.piecesIn(floor).isEmpty();
        return parted && locations.at(floor, floor.walls().middle()).data().onePlace();
    }

    /** Whether a room is neither too long nor bends out of sight. */
    private static boolean isOrdinary(IndexedOutline walls, AreaSettings settings) {
        if (!settings.method().usesSkeleton()) {
            return true;
        }
        double limit = settings.greatestLength();
        if (limit > 0 && walls.box().diagonal() > limit && length(walls) > limit + 1e-3) {
            return false;
        }
        return walls.isConvex()
                || length(walls) <= SMALL * settings.coarseness()
                || shareInSight(new FloorShape(walls, Work.TO_THE_END).withoutPillars()) >= IN_SIGHT;
    }

    private static double length(IndexedOutline walls) {
        return Segment.round(Polygons.smallestRectangle(walls.outline().shell())).stream()
                .mapToDouble(Segment::length)
                .max()
                .orElse(0);
    }

    /** Of all pairs of points in a lattice over a floor, the share that see each other. */
    private static double shareInSight(IndexedOutline walls) {
        Box box = walls.box();
        double spacing = Math.max(Math.sqrt(walls.area() / SAMPLES), box.diagonal() / 100);
        int columns = (int) Math.ceil(box.width() / spacing);
        int rows = (int) Math.ceil(box.height() / spacing);
        List<Point> points = IntStream.range(0, columns * rows)
                .mapToObj(i -> new Point(
                        box.minX() + box.width() * (i % columns + 0.5) / columns,
                        box.minY() + box.height() * (Math.floorDiv(i, columns) + 0.5) / rows))
                .filter(walls::contains)
                .toList();
        int pairs = 0;
        int seeing = 0;
        for (int a = 0; a < points.size(); a++) {
            for (int b = 0; b < a; b++) {
                pairs++;
                seeing += walls.sees(points.get(a), points.get(b)) ? 1 : 0;
            }
        }
        return pairs == 0 ? 0 : (double) seeing / pairs;
    }
}
