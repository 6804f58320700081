package dev.enfilade.formats.importing;

import dev.enfilade.geometry.BoxIndex;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.space.repair.DoorFitting;
import dev.enfilade.space.repair.Doorway;
import dev.enfilade.space.repair.FloorNetwork;
import dev.enfilade.space.repair.RoomFloor;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/** The stretches along which floors face each other, through a wall or with none between. */
record SharedBorders(FloorNetwork floorNetwork, BoxIndex<DrawnWall> walls) {
    /** Nobody can pass where a border is shorter than this many metres. */
    private static final double NARROWEST = 0.5;

    private static final double STEP = 0.1;

    /**
     * One unbroken border, which may bend.
     *
     * @param best its longest straight part, on the first floor's edge
     * @param gap between the two floors there
     * @param straights each of its straight parts, as a border of its own; empty in those
     */
    record Border(RoomFloor one, RoomFloor other, Segment best, double gap, double length, List<Border> straights) {
        Point middle() {
            return best.at(0.5).plus(best.outward().times(gap / 2)).rounded();
        }
    }

    private record Run(RoomFloor other, Segment line, double gap) {}

    /**
     * A floor's borders with those that are wanted.
     *
     * @param open whether to leave out the stretches where the file draws a wall
     */
    List<Border> of(RoomFloor floor, double widestGap, boolean open, Predicate<RoomFloor> wanted) {
        List<RoomFloor> near =
                floorNetwork.floorsNear(floor.level(), floor.box().grown(widestGap + 0.01));
        if (near.stream().noneMatch(other -> !other.id().equals(floor.id()) && wanted.test(other))) {
            return List.of();
        }
        List<List<Run>> chains = new ArrayList<>();
        for (Segment edge : floor.outline().edges()) {
            List<RoomFloor> beside = near.stream()
                    .filter(other -> other.box().meets(edge.box().grown(widestGap + 0.01)))
                    .toList();
            if (beside.stream().anyMatch(other -> !other.id().equals(floor.id()) && wanted.test(other))) {
                runs(floor, edge, beside, widestGap, open).stream()
                        .filter(run -> wanted.test(run.other))
                        .forEach(run -> extend(chains, run));
            }
        }
        // A border may run on past the outline's first corner.
        if (chains.size() > 1
                && follows(chains.get(chains.size() - 1), chains.get(0).get(0))) {
            chains.get(0).addAll(chains.remove(chains.size() - 1));
        }
        return chains.stream()
                .map(chain -> {
                    Run best = Collections.max(chain, Comparator.comparingDouble(run -> run.line.length()));
                    return new Border(
                            floor,
                            best.other,
                            best.line,
                            best.gap,
                            chain.stream().mapToDouble(run -> run.line.length()).sum(),
                            chain.stream()
                                    .map(run -> new Border(
                                            floor, run.other, run.line, run.gap, run.line.length(), List.of()))
                                    .toList());
                })
                .filter(border -> border.length >= NARROWEST)
                .toList();
    }

    private static boolean follows(List<Run> chain, Run run) {
        Run last = chain.get(chain.size() - 1);
        return last.other.id().equals(run.other.id()) && last.line.to().distance(run.line.from()) < 2 * STEP;
    }

    private static void extend(List<List<Run>> chains, Run run) {
        if (chains.isEmpty() || !follows(chains.get(chains.size() - 1), run)) {
            chains.add(new ArrayList<>());
        }
        chains.get(chains.size() - 1).add(run);
    }

    /** Looks straight through an edge at every step along it. */
    private List<Run> runs(RoomFloor floor, Segment edge, List<RoomFloor> beside, double widestGap, boolean open) {
        int steps = (int) Math.min(400, Math.ceil(edge.length() / STEP));
        List<Run> runs = new ArrayList<>();
        boolean running = false;
        for (int i = 0; i < steps; i++) {
            Point foot = edge.at((i + 0.5) / steps);
            Doorway.Side far = DoorFitting.behind(new Doorway.Side(floor.id(), foot, edge.outward()), beside);
            double gap = far == null ? 0 : far.foot().distance(foot);
            if (far == null
                    || gap > widestGap
                    || far.floorId().equals(floor.id())
                    || (open && isWalled(floor.level(), new Segment(foot, far.foot())))) {
                running = false;
                continue;
            }
            Run last = running && runs.get(runs.size() - 1).other.id().equals(far.floorId())
                    ? runs.remove(runs.size() - 1)
                    : null;
            runs.add(new Run(
                    floorNetwork.floors().get(far.floorId()),
                    new Segment(
                            last == null ? edge.at((double) i / steps) : last.line.from(), edge.at((i + 1.0) / steps)),
                    gap));
            running = true;
        }
        return runs;
    }

    private boolean isWalled(int level, Segment across) {
        return walls.near(across.box().grown(STEP)).stream()
                .anyMatch(wall -> wall.level() == level
                        && !wall.guard()
                        && wall.line().distance(across.at(0.5))
                                <= wall.thickness() / 2 + across.length() / 2 + STEP / 2);
    }
}
