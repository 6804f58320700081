package dev.enfilade.space.areas;

import dev.enfilade.geometry.Point;
import dev.enfilade.incremental.SpatialTable;
import dev.enfilade.space.repair.Doorway;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A doorway with the areas on its two sides and the link between them. */
public record DoorLink(Doorway doorway, Area near, Area far, Link link) {

    private static final String OUTSIDE = "out";

    /** The id of the door that an outside place lies beyond. */
    public static String doorOf(String outside) {
        return outside.substring(0, outside.length() - OUTSIDE.length());
    }

    public static boolean isOutside(String areaId) {
        return areaId.endsWith(OUTSIDE);
    }

    /** The place outside a doorway that has no far side. */
    public static Area outside(Doorway doorway) {
        Point node = doorway.near().foot().plus(doorway.near().outward().times(doorway.doorstep()));
        return new Area(doorway.id() + OUTSIDE, null, node, List.of(), Area.Reason.OUTSIDE, null);
    }

    public static Optional<DoorLink> of(Doorway doorway, SpatialTable<DecomposedFloor> floors) {
        Optional<AreaLayout.Approach> near =
                floors.get(doorway.near().floorId()).layout().approach(doorway.id(), false);
        Doorway.Side farSide = doorway.far();
        if (farSide == null) {
            Area outside = outside(doorway);
            return near.map(approach -> join(doorway, approach, outside, List.of(outside.node())));
        }
        Optional<AreaLayout.Approach> far =
                floors.get(farSide.floorId()).layout().approach(doorway.id(), true);
        return near.flatMap(approach -> far.map(beyond -> join(doorway, approach, beyond.area(), beyond.line())));
    }

    private static DoorLink join(Doorway doorway, AreaLayout.Approach near, Area far, List<Point> farApproach) {
        List<Point> line = new ArrayList<>(near.line());
        for (int i = farApproach.size() - 1; i >= 0; i--) {
            if (farApproach.get(i).distance(line.get(line.size() - 1)) > 1e-5) {
                line.add(farApproach.get(i));
            }
        }
        return new DoorLink(
                doorway,
                near.area(),
                far,
                new Link(near.area().id(), far.id(), near.doorSide().direction(), doorway.id(), List.copyOf(line)));
    }

    public boolean leadsOutside() {
        return doorway.far() == null;
    }
}
