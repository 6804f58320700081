package dev.enfilade.formats.dxf;

import static java.util.Objects.requireNonNull;

import dev.enfilade.formats.importing.RawImport;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.BoxIndex;
import dev.enfilade.geometry.IndexedOutline;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Window;
import dev.enfilade.plan.parts.DoorSwing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Matches the gaps in a drawing's walls with the arcs of its doors, and decides whether each is a door, an opening or a window. */
final class DoorFinder {
    /** A swing belongs to a gap, or pairs with another, within this many metres. */
    private static final double NEAR = 0.3;

    /** A narrower gap is a window, unless it is clear and between two rooms. */
    private static final double NARROWEST = 0.45;

    private static final double NARROWEST_GARAGE_DOOR = 2;

    private final List<WallGaps.Gap> gaps = new ArrayList<>();
    private final Map<WallGaps.Gap, List<SwingArcs.Leaf>> hung = new HashMap<>();
    private final List<Outline> plugs = new ArrayList<>();
    private final BoxIndex<Segment> fittings;

    DoorFinder(
            List<Outline> solids, List<WallGaps.Gap> found, List<SwingArcs.Leaf> leaves, BoxIndex<Segment> fittings) {
        this.fittings = fittings;
        gaps.addAll(found);
        found.forEach(gap -> plugs.add(gap.plug()));
        BoxIndex<WallGaps.Gap> index =
                new BoxIndex<>(found, gap -> gap.span().box().grown(gap.thickness() + NEAR));
        Map<Segment, List<SwingArcs.Leaf>> loose = new LinkedHashMap<>();
        for (SwingArcs.Leaf leaf : leaves) {
            Point middle = leaf.shut().at(0.5);
            index.near(Box.around(middle, 0)).stream()
                    .filter(gap -> gap.span().distance(middle) < gap.thickness() / 2 + NEAR / 2)
                    .findFirst()
                    .ifPresentOrElse(
                            gap -> hung.computeIfAbsent(gap, fresh -> new ArrayList<>())
                                    .add(leaf),
                            () -> pair(leaf, loose));
        }
        BoxIndex<IndexedOutline> solid =
                new BoxIndex<>(solids.stream().map(IndexedOutline::new).toList(), IndexedOutline::box);
        for (Map.Entry<Segment, List<SwingArcs.Leaf>> door : loose.entrySet()) {
            Segment shut = door.getKey();
            Point middle = shut.at(0.5);
            WallGaps.Gap gap = new WallGaps.Gap(shut, 0.04);
            gaps.add(gap);
            hung.put(gap, door.getValue());
            if (solid.near(Box.around(middle, NEAR)).stream().allMatch(wall -> wall.clearance(middle) < -NEAR / 2)) {
                Point beyond = shut.direction().times(NEAR / 2);
                plugs.add(new WallGaps.Gap(
                                new Segment(shut.from().minus(beyond), shut.to().plus(beyond)), gap.thickness())
                        .plug());
            }
        }
    }

    /** Two leaves that meet when shut are one double door. */
    private static void pair(SwingArcs.Leaf leaf, Map<Segment, List<SwingArcs.Leaf>> doors) {
        Segment shut = leaf.shut();
        doors.keySet().stream()
                .filter(other -> other.to().distance(shut.to()) < NEAR
                        && other.direction().dot(shut.direction()) < -0.8)
                .findFirst()
                .ifPresentOrElse(
                        twin -> doors.put(
                                new Segment(twin.from(), shut.from()),
                                List.of(requireNonNull(doors.remove(twin)).get(0), leaf)),
                        () -> doors.put(shut, List.of(leaf)));
    }

    /** A garage door is drawn as it lies when it is open, with a line into the room from each jamb. */
    private boolean hasOverheadOutline(WallGaps.Gap gap, Point inwards) {
        return gap.span().length() >= NARROWEST_GARAGE_DOOR
                && Stream.of(gap.span().from(), gap.span().to())
                        .map(jamb -> jamb.plus(inwards.times(gap.thickness() / 2 + NEAR)))
                        .allMatch(inside -> fittings.near(Box.around(inside, NEAR / 2)).stream()
                                .anyMatch(line -> line.distance(inside) < NEAR / 2
                                        && Math.abs(line.direction().dot(inwards)) > 0.95));
    }

    /** What shuts them all. */
    List<Outline> plugs() {
        return plugs;
    }

    /**
     * Adds those that can be walked through, and gives the numbers of the enclosures that they serve. In an outer wall, lines
     * from end to end of a gap are a window, and shorter ones are a sliding door's leaves.
     */
    Set<Integer> addTo(RawImport rawImport, ToIntFunction<Point> roomAt) throws FileException {
        Set<Integer> entered = new HashSet<>();
        for (WallGaps.Gap gap : gaps) {
            List<Integer> sides = Stream.of(1, -1)
                    .map(side -> DoubleStream.of(0.1, NEAR, 2 * NEAR)
                            .mapToInt(depth -> roomAt.applyAsInt(gap.span()
                                    .at(0.5)
                                    .plus(gap.span().outward().times(side * (gap.thickness() / 2 + depth)))))
                            .filter(room -> room >= 0)
                            .findFirst()
                            .orElse(-1))
                    .toList();
            double[] filling = gap.filling(fittings).toArray();
            boolean door = hung.containsKey(gap) || Arrays.stream(filling).anyMatch(share -> share < 0.8);
            Point inwards = gap.span().outward().times(sides.get(0) < 0 ? -1 : 1);
            boolean lifts = sides.contains(-1) && hasOverheadOutline(gap, inwards);
            door |= lifts;
            if (sides.get(0).equals(sides.get(1)) && (sides.get(0) < 0 || !door)) {
                rawImport.report().passedOver("gaps and swings that join no two spaces", "");
            } else if (gap.span().length() < NARROWEST
                    ? !hung.containsKey(gap) && (filling.length > 0 || sides.contains(-1))
                    : !door
                            && filling.length > 0
                            && sides.contains(-1)
                            && gap.span().length() < 4) {
                rawImport
                        .openings()
                        .addWindow(
                                0,
                                "",
                                List.of(gap.span().from(), gap.span().to()),
                                0,
                                Window.USUAL_SILL,
                                Window.USUAL_HEIGHT);
            } else {
                String id = rawImport
                        .openings()
                        .addDoor(
                                0,
                                "",
                                List.of(gap.span().from(), gap.span().to()),
                                0,
                                door || filling.length > 0 ? Door.State.CLOSED : Door.State.OPENING);
                rawImport.doubt(id);
                List<SwingArcs.Leaf> leaves = hung.get(gap);
                if (leaves != null) {
                    rawImport.openings().hang(id, SwingArcs.hanging(gap.span(), leaves));
                } else if (filling.length > 0 || lifts) {
                    rawImport
                            .openings()
                            .hang(
                                    id,
                                    new DoorSwing(
                                            inwards.bearing(),
                                            lifts ? DoorSwing.Hinge.GARAGE : DoorSwing.Hinge.SLIDING));
                }
                rawImport
                        .report()
                        .repaired(
                                hung.containsKey(gap)
                                        ? "Doors made from swing arcs"
                                        : "Doors and openings made from gaps in walls",
                                "");
                entered.addAll(sides);
            }
        }
        entered.remove(-1);
        return entered;
    }
}
