package dev.enfilade.space.sight;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.locations.Locations;
import dev.enfilade.space.areas.Area;
import dev.enfilade.space.areas.BuildingDecomposition;
import dev.enfilade.space.areas.DoorLink;
import dev.enfilade.space.repair.Aperture;
import dev.enfilade.space.repair.Doorway;
import dev.enfilade.space.repair.FloorNetwork;
import dev.enfilade.space.repair.RoomFloor;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Gathers the areas and the lookouts that might see one point, by following a narrowing cone of view from gap to gap.
 * The outdoors counts as one more floor.
 */
final class SightSearch {

    /**
     * A view into a floor, or into the outdoors if there is no id.
     *
     * @param limited whether it has passed an aperture, and so ends at {@link LineOfSight#APERTURE_RANGE}
     */
    private record Glimpse(@Nullable String floorId, ViewCone cone, boolean limited) {

        boolean covers(Glimpse other) {
            return (!limited || other.limited) && cone.holds(other.cone);
        }
    }

    private final LineOfSight sight;
    private final Locations locations;
    private final FloorNetwork rooms;
    private final BuildingDecomposition decomposition;
    private final int level;
    private final Point eye;
    private final Map<String, Area> areas = new LinkedHashMap<>();
    private final Set<Lookout> lookouts = new HashSet<>();
    private final Map<Optional<String>, List<Glimpse>> searched = new HashMap<>();
    private final Deque<Glimpse> open = new ArrayDeque<>();
    private final List<ViewCone> views = new ArrayList<>();
    private Box consulted;

    SightSearch(
            LineOfSight sight,
            Locations locations,
            BuildingDecomposition decomposition,
            int level,
            Point eye,
            @Nullable String floorId) {
        this.sight = sight;
        this.locations = locations;
        this.rooms = locations.building().floorNetwork();
        this.decomposition = decomposition;
        this.level = level;
        this.eye = eye;
        this.consulted = Box.of(eye, eye);
        offer(new Glimpse(floorId, ViewCone.ALL, false));
        while (!open.isEmpty()) {
            Glimpse glimpse = open.remove();
            if (glimpse.floorId == null) {
                goOutdoors(glimpse);
            } else {
                enter(rooms.floors().get(glimpse.floorId), glimpse);
            }
        }
    }

    Collection<Area> areas() {
        return areas.values();
    }

    Set<Lookout> lookouts() {
        return lookouts;
    }

    /** The ground that the search depended on, with that of the thing that was looked for. */
    SearchedGround ground(Box thing) {
        return new SearchedGround(eye, consulted.union(thing).grown(FloorNetwork.IN_THE_WALL), List.copyOf(views));
    }

    private void offer(Glimpse glimpse) {
        List<Glimpse> earlier = searched.computeIfAbsent(Optional.ofNullable(glimpse.floorId), id -> new ArrayList<>());
        if (earlier.stream().noneMatch(wider -> wider.covers(glimpse))) {
            earlier.add(glimpse);
            open.add(glimpse);
        }
    }

    private void enter(RoomFloor floor, Glimpse glimpse) {
        consulted = consulted.union(floor.box());
        locations
                .floorsOf(floor)
                .forEach(piece -> decomposition
                        .floors()
                        .get(piece.id())
                        .layout()
                        .areas()
                        .forEach(area -> consider(area, glimpse)));
        sight.gaps(floor).forEach(gap -> pass(gap, glimpse));
    }

    private void goOutdoors(Glimpse glimpse) {
        Box inRange = glimpse.cone.box(eye, LineOfSight.APERTURE_RANGE);
        Box ground = glimpse.limited ? inRange.grown(SearchedGround.DOORSTEP) : Box.EVERYWHERE;
        if (glimpse.limited) {
            views.add(glimpse.cone);
        } else {
            consulted = Box.EVERYWHERE;
        }
        List<Doorway> doorways = glimpse.limited ? sight.outerDoorways(level, ground) : sight.outerDoorways(level);
        doorways.stream()
                .map(doorway -> locations.floorNetwork().doorways().get(doorway.id()))
                .filter(doorway -> doorway.far() == null)
                .forEach(doorway -> consider(DoorLink.outside(doorway), glimpse));
        locations.outdoorFloors(level).stream()
                .filter(floor -> floor.box().meets(ground))
                .flatMap(
                        floor -> LineOfSight.outdoorAreas(decomposition.floors().get(floor.id())))
                .forEach(area -> consider(area, glimpse));
        doorways.forEach(doorway -> Gap.of(doorway).ifPresent(gap -> pass(gap, glimpse)));
        locations
                .building()
                .walls()
                .apertures()
                .near(inRange, aperture -> aperture.far() == null && aperture.level() == level)
                .forEach(aperture -> Gap.of(aperture).ifPresent(gap -> pass(gap, glimpse)));
    }

    private void consider(Area area, Glimpse glimpse) {
        if (glimpse.cone.holds(area.node().minus(eye))) {
            areas.putIfAbsent(area.id(), area);
        }
    }

    private void pass(Gap gap, Glimpse glimpse) {
        Aperture aperture = gap.aperture();
        boolean limited = glimpse.limited || aperture != null;
        if (limited && gap.near().span(gap.width()).distance(eye) > LineOfSight.APERTURE_RANGE) {
            return;
        }
        Doorway.Side far = gap.far();
        boolean outwards = gap.near().floorId().equals(glimpse.floorId);
        String beyond = !outwards ? gap.near().floorId() : far == null ? null : far.floorId();
        gap.coneFrom(eye, outwards).flatMap(glimpse.cone::and).ifPresent(cone -> {
            offer(new Glimpse(beyond, cone, limited));
            if (aperture != null) {
                lookouts.add(new Lookout(aperture, !outwards));
            }
        });
    }
}
