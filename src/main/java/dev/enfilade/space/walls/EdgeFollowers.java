package dev.enfilade.space.walls;

import dev.enfilade.geometry.BoxIndex;
import dev.enfilade.geometry.CornerChain;
import dev.enfilade.geometry.IndexedOutline;
import dev.enfilade.geometry.OrientedRectangle;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.Wall;
import dev.enfilade.plan.WallOpening;
import dev.enfilade.plan.settings.WallSettings;
import dev.enfilade.space.repair.RepairedBuilding;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** When some rooms' edges move a little to change a wall's thickness, moves what lay on them or stood against them too. */
final class EdgeFollowers {
    /** Something within this many metres of an edge stands against it. */
    private static final double FLUSH = 0.1;

    private EdgeFollowers() {}

    /** A plan with some rooms reshaped, each of which was one floor. */
    static Plan withReshaped(Plan plan, RepairedBuilding before, List<Room> reshaped, BoxIndex<PlacedElement> others) {
        Map<String, PlacedElement> moved = new LinkedHashMap<>();
        Set<WallOpening> openings = new LinkedHashSet<>();
        for (Room room : reshaped) {
            IndexedOutline was =
                    before.floorNetwork().floorsOf(room.id()).get(0).walls();
            IndexedOutline is = new IndexedOutline(room.outline());
            List<PlacedElement> near = others.near(was.box().grown(WallSettings.THICKEST)).stream()
                    .filter(element -> element.isOn(room.level())
                            && !plan.drawingSettings().locked().contains(element.id()))
                    .map(element -> moved.getOrDefault(element.id(), element))
                    .toList();
            for (PlacedElement element : near) {
                if (element instanceof Wall stretch) {
                    moved.put(stretch.id(), stretch.moved(point -> carried(point, was, is)));
                } else if (element instanceof WallOpening opening) {
                    openings.add(opening);
                } else if (element.level() == room.level()) {
                    ground(element)
                            .map(ground -> push(ground, was, is))
                            .filter(shift -> shift.length() > 0)
                            .ifPresent(shift -> near.stream()
                                    .filter(each -> each.equals(element) || isOn(each, element))
                                    .forEach(each -> moved.put(
                                            each.id(),
                                            each.moved(
                                                    point -> point.plus(shift).rounded()))));
                }
            }
        }
        Plan changed = plan.withAll(reshaped).withAll(moved.values());
        RepairedBuilding after = before.update(changed.walls(), changed.changesSince(plan), Work.TO_THE_END);
        return changed.withAll(openings.stream()
                .flatMap(opening -> OpeningFit.of(opening, after)
                        .filter(fit -> !fit.isSnug()
                                && OpeningFit.of(opening, before)
                                        .filter(OpeningFit::isSnug)
                                        .isPresent())
                        .flatMap(OpeningFit::fitted)
                        .stream())
                .toList());
    }

    /** The elements that might follow an edge. */
    static BoxIndex<PlacedElement> among(Plan plan) {
        return new BoxIndex<>(
                plan.all(PlacedElement.class)
                        .filter(element -> !(element instanceof Room))
                        .toList(),
                PlacedElement::box);
    }

    /** A corner goes to the nearest new corner, and any other point that was on an edge or is swallowed goes to the nearest edge. */
    private static Point carried(Point point, IndexedOutline was, IndexedOutline is) {
        Segment edge = was.nearestEdge(point);
        if (Math.min(edge.from().distance(point), edge.to().distance(point)) <= CornerChain.SAME) {
            return Collections.min(is.outline().corners(), Comparator.comparingDouble(point::distance));
        }
        boolean follows = edge.distance(point) <= CornerChain.SAME || (is.contains(point) && !was.contains(point));
        return !follows
                ? point
                : is.outline().edges().stream()
                        .filter(other -> other.direction().dot(edge.direction()) > CornerChain.SMOOTH)
                        .map(other -> other.nearest(point).rounded())
                        .min(Comparator.comparingDouble(point::distance))
                        .orElse(point);
    }

    private static Optional<Outline> ground(PlacedElement element) {
        if (element instanceof Stairs stairs && stairs.flight() != null) {
            return Optional.of(stairs.footprint());
        }
        return element instanceof Landmark piece && piece.traits().within() == null
                ? piece.body().map(OrientedRectangle::outline)
                : Optional.empty();
    }

    private static boolean isOn(PlacedElement element, PlacedElement holder) {
        return element instanceof Landmark thing
                && holder.id().equals(thing.traits().within());
    }

    /** The shift that takes something that stood in a room back out of the walls that have grown into it. */
    private static Point push(Outline ground, IndexedOutline was, IndexedOutline is) {
        Point shift = Point.ORIGIN;
        if (ground.shell().stream().allMatch(corner -> was.clearance(corner) > -FLUSH)) {
            for (Segment edge : is.edgesNear(ground.box().grown(FLUSH))) {
                for (Point corner : ground.shell()) {
                    double inside = edge.side(corner.plus(shift)) / edge.length();
                    if (inside < 0
                            && is.nearestEdge(corner).distance(corner) >= edge.distance(corner) - FLUSH
                            && !is.contains(corner.plus(shift))
                            && was.clearance(corner) > -CornerChain.SAME) {
                        shift = shift.plus(edge.outward().times(inside));
                    }
                }
            }
        }
        return shift.rounded();
    }
}
