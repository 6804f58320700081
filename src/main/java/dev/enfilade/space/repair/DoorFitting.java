package dev.enfilade.space.repair;

import dev.enfilade.geometry.IndexedOutline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.incremental.SpatialTable;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Problem;
import dev.enfilade.plan.Problem.Severity;
import dev.enfilade.plan.Remedy;
import dev.enfilade.plan.WallOpening;
import dev.enfilade.plan.Window;
import dev.enfilade.plan.settings.WallSettings;
import dev.enfilade.space.repair.Doorway.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds the wall that a door or a window is in, and the floor behind it. The far side is found by looking straight through the wall,
 * so a third room that is merely close is never mistaken for it.
 */
public final class DoorFitting {
    public static final String ON_NO_WALL = "door-on-no-wall";

    public static final String REPEATED = "door-repeated";

    /** How far from a wall a door may lie, in metres. */
    private static final double REACH = 0.6;

    /** How far beyond an outer door one stands, where there is room. */
    private static final double DOORSTEP = 1;

    /** Floors further than this from a door have no bearing on it. */
    public static final double RANGE = REACH + 2 * DOORSTEP;

    /** Floor that is shallower than this behind a door is a slit between two rooms, used only if there is no other. */
    private static final double SLIT = 0.15;

    /** Walls this much further than the nearest are tried too: the door may be at a corner or a jamb. */
    private static final double NEARLY_AS_NEAR = 0.15;

    /** Neighbours' walls may overlap by up to this much. */
    private static final double OVERLAP = 0.02;

    private static final double NOTICEABLE = 0.025;

    private record Fit(Side near, @Nullable Side far, double cost) {}

    private DoorFitting() {}

    public static Optional<Doorway> fit(Door door, List<RoomFloor> floors) {
        return bestFit(door, floors)
                .map(fit -> new Doorway(
                        door, fit.near, fit.far, fit.far == null ? doorstep(fit.near, floors) : 0, null, List.of()));
    }

    static Optional<Aperture> fit(Window window, List<RoomFloor> floors) {
        return bestFit(window, floors).map(fit -> new Aperture(window.id(), window, fit.near, fit.far, window.width()));
    }

    private static Optional<Fit> bestFit(WallOpening opening, List<RoomFloor> floors) {
        Point at = opening.at();
        double nearest = REACH;
        for (RoomFloor floor : floors) {
            nearest = Math.min(nearest, floor.walls().nearestEdge(at).distance(at));
        }
        Fit best = null;
        for (RoomFloor floor : floors) {
            for (Segment wall : floor.walls().edgesWithin(Math.min(REACH, nearest + NEARLY_AS_NEAR), at)) {
                Fit fit = through(opening, floor, wall, floors);
                if (best == null || fit.cost < best.cost - 1e-5) {
                    best = fit;
                }
            }
        }
        return Optional.ofNullable(best);
    }

    /** What the designer should know of how a door was fitted. */
    static List<Problem> account(Door door, @Nullable Doorway fit, boolean repeat, SpatialTable<RoomFloor> floors) {
        List<Side> sides = fit == null ? List.of() : fit.sides();
        String name = ElementNames.subject(
                door,
                sides.stream().map(side -> floors.get(side.floorId()).room()).toList());
        if (fit == null) {
            return List.of(Problem.of(
                            Severity.ERROR, ON_NO_WALL, door, door.at(), name + " is on no wall, so it joins nothing.")
                    .remediedBy(Remedy.MOVE_TO_WALL, door));
        }
        if (repeat) {
            return List.of(Problem.of(
                            Severity.WARNING,
                            REPEATED,
                            door,
                            door.at(),
                            name + " lies on top of another, and the two count as one.")
                    .remediedBy(Remedy.DELETE, door));
        }
        List<Problem> problems = new ArrayList<>();
        Side near = fit.near();
        Side far = fit.far();
        Segment way = new Segment(
                near.foot(), far == null ? near.foot().plus(near.outward().times(REACH)) : far.foot());
        if (way.distance(door.at()) > NOTICEABLE) {
            problems.add(note(
                    "door-moved",
                    door,
                    name + " was moved " + centimetres(way.distance(door.at())) + " onto its wall."));
        }
        if (fit.far() == null && fit.doorstep() < DOORSTEP) {
            problems.add(note(
                    "door-faces-wall",
                    door,
                    name + " was taken to lead outside, though a room's wall is only " + centimetres(2 * fit.doorstep())
                            + " beyond it."));
        }
        return List.copyOf(problems);
    }

    private static Problem note(String code, Door door, String message) {
        return Problem.of(Severity.NOTE, code, door, door.at(), message);
    }

    private static String centimetres(double metres) {
        return Math.round(100 * metres) + " cm";
    }

    private static Fit through(WallOpening opening, RoomFloor floor, Segment wall, List<RoomFloor> floors) {
        double inset = Math.min(0.5, OVERLAP / wall.length());
        Point foot = wall.at(Math.max(inset, Math.min(1 - inset, wall.fraction(opening.at()))));
        Side near = new Side(floor.id(), foot, wall.outward());
        Side far = behind(near, floors);
        double shortWall = 0.2 * Math.max(0, 1 - wall.length() / opening.width());
        // At a corner, a door is more likely to lead to a room, and a window to look outside.
        double outside = opening instanceof Window ? -NEARLY_AS_NEAR : 2 * NEARLY_AS_NEAR;
        double distance = far == null
                ? foot.distance(opening.at()) + outside
                : new Segment(foot, far.foot()).distance(opening.at()) + foot.distance(far.foot()) / 10;
        return new Fit(
                near, far, distance + shortWall + (isSlit(floor, foot, wall.outward()) ? 2 * NEARLY_AS_NEAR : 0));
    }

    /** The usual distance, or half way to a wall that is nearer than twice that. */
    private static double doorstep(Side near, List<RoomFloor> floors) {
        Segment ray = new Segment(
                near.foot().plus(near.outward().times(1e-4)),
                near.foot().plus(near.outward().times(2 * DOORSTEP)));
        return floors.stream()
                .flatMap(floor -> floor.walls().crossings(ray).stream())
                .mapToDouble(crossing -> 1e-4 + crossing.fraction() * DOORSTEP)
                .min()
                .orElse(DOORSTEP);
    }

    private static boolean isSlit(RoomFloor floor, Point foot, Point outward) {
        return floor.walls().freeRun(foot.minus(outward.times(1e-4)), outward.times(-1), SLIT) < SLIT;
    }

    /** The side of the first of some floors that lies straight through a wall. */
    public static @Nullable Side behind(Side near, List<RoomFloor> floors) {
        Segment ray = new Segment(
                near.foot().minus(near.outward().times(OVERLAP)),
                near.foot().plus(near.outward().times(WallSettings.THICKEST)));
        Side found = null;
        double least = Double.POSITIVE_INFINITY;
        for (RoomFloor floor : floors) {
            for (IndexedOutline.Crossing crossing : floor.walls().crossings(ray)) {
                Point outward = crossing.edge().outward();
                Point foot = ray.at(crossing.fraction());
                double cost = crossing.fraction() + (isSlit(floor, foot, outward) ? 1 : 0);
                boolean ownBack = floor.id().equals(near.floorId())
                        && foot.minus(near.foot()).dot(near.outward()) <= 0;
                if (outward.dot(near.outward()) < -0.3 && cost < least && !ownBack) {
                    least = cost;
                    found = new Side(floor.id(), foot, outward);
                }
            }
        }
        return found;
    }
}
