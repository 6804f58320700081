package dev.enfilade.formats.importing;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.BoxIndex;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.ElementKind;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.parts.DoorText;
import dev.enfilade.plan.parts.Flight;
import dev.enfilade.plan.parts.StairAccess;
import dev.enfilade.space.repair.Doorway;
import dev.enfilade.space.repair.FloorNetwork;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Puts a few steps at each way between two rooms of one level whose floors are at different heights. */
final class FloorSteps {
    /** The usual height and depth of a step, in metres. Less than half a step is only a threshold. */
    private static final double RISER = 0.18;

    private static final double TREAD = 0.28;

    /** Steps that the file draws within this many metres of a way are that way's. */
    private static final double NEAR = 1;

    private FloorSteps() {}

    static void add(RawImport rawImport, FloorNetwork floorNetwork) {
        if (rawImport.elevations.isEmpty()) {
            return;
        }
        BoxIndex<Stairs> drawn = new BoxIndex<>(
                rawImport.all(Stairs.class).stream().filter(Stairs::withinLevel).toList(),
                stairs -> stairs.box().grown(NEAR));
        ToDoubleFunction<Doorway.Side> elevation = side -> rawImport.elevations.getOrDefault(
                floorNetwork.floors().get(side.floorId()).room().id(), 0.0);
        for (Doorway doorway : floorNetwork.doorways().near(Box.EVERYWHERE)) {
            List<Doorway.Side> sides = doorway.sides().stream()
                    .sorted(Comparator.comparingDouble(elevation))
                    .toList();
            Doorway.Side lower = sides.get(0);
            long risers = Math.round(
                    (elevation.applyAsDouble(sides.get(sides.size() - 1)) - elevation.applyAsDouble(lower)) / RISER);
            int level = doorway.door().level();
            if (risers > 0 && drawn.near(doorway.box()).stream().noneMatch(stairs -> stairs.level() == level)) {
                Point foot = lower.foot()
                        .minus(lower.outward().times(risers * TREAD))
                        .rounded();
                Point head = sides.get(1).foot().plus(lower.outward().times(TREAD / 4));
                rawImport.put(new Stairs(
                        rawImport.nextId(ElementKind.STAIRS),
                        level,
                        "",
                        foot,
                        level,
                        Stairs.Type.STAIRS,
                        doorway.door().width(),
                        Flight.along(List.of(foot, head), false),
                        StairAccess.ANY,
                        DoorText.NONE));
                rawImport.report().repaired("Steps added between floors that are nearly level", "");
            }
        }
    }
}
