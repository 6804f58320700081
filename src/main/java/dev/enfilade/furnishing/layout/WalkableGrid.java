package dev.enfilade.furnishing.layout;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.OrientedRectangle;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.space.pathways.RouteOptions;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * Where in a room the middle of a walker can be, on a grid that is square to the walls. It errs towards caution: a gap
 * must be up to a cell wider than the walker. Immutable.
 */
final class WalkableGrid {
    /** Half the clearance of a walking route. */
    private static final double RADIUS = RouteOptions.WALKING.clearance() / 2;

    private static final double FINEST = 0.05;
    private static final double MOST_CELLS = 250_000;

    /** Every row ends in a cell that is never free, so that no run passes from one row to the next. */
    private record Grid(OrientedRectangle frame, double cell, int columns, int rows) {
        Point local(Point point) {
            Point offset = point.minus(frame.centre());
            return new Point(
                    (offset.dot(frame.right()) + frame.width() / 2) / cell,
                    (offset.dot(frame.ahead()) + frame.depth() / 2) / cell);
        }

        /** Whether any of the cells within some metres of a shape passes a test, which may change them. */
        boolean anyNear(OrientedRectangle shape, double metres, IntPredicate test) {
            Point ahead =
                    new Point(shape.ahead().dot(frame.right()), shape.ahead().dot(frame.ahead()));
            OrientedRectangle local =
                    new OrientedRectangle(local(shape.centre()), ahead, shape.width() / cell, shape.depth() / cell);
            double reach = metres / cell;
            Box box = local.box().grown(reach);
            for (int row = (int) Math.max(0, Math.ceil(box.minY())); row <= Math.min(rows - 1, box.maxY()); row++) {
                for (int column = (int) Math.max(0, Math.ceil(box.minX()));
                        column <= Math.min(columns - 2, box.maxX());
                        column++) {
                    if (local.distance(new Point(column, row)) <= reach && test.test(row * columns + column)) {
                        return true;
                    }
                }
            }
            return false;
        }

        /** In a vast room, a threshold may lie between the cells. */
        double slack() {
            return Math.max(0, cell - 4 * FINEST);
        }

        void block(OrientedRectangle shape, BitSet free) {
            anyNear(shape, Math.hypot(RADIUS, cell / 2), cell -> {
                free.clear(cell);
                return false;
            });
        }
    }

    /** The part of a walkway that can be walked to from somewhere. */
    record Reach(WalkableGrid walkableGrid, BitSet cells) {
        boolean meets(OrientedRectangle shape) {
            return walkableGrid.grid.anyNear(shape, walkableGrid.grid.slack(), cells::get);
        }
    }

    private final Grid grid;
    private final BitSet free;

    private WalkableGrid(Grid grid, BitSet free) {
        this.grid = grid;
        this.free = free;
    }

    static WalkableGrid of(EmptyRoom emptyRoom) {
        Outline outline = emptyRoom.walls().outline();
        OrientedRectangle frame = OrientedRectangle.round(
                outline.shell(), Point.towards(emptyRoom.bearings().get(0)));
        double cell = Math.max(FINEST, Math.sqrt(frame.width() * frame.depth() / MOST_CELLS));
        Grid grid = new Grid(frame, cell, (int) (frame.width() / cell) + 2, (int) (frame.depth() / cell) + 1);
        List<Segment> edges = outline.map(grid::local).edges();
        BitSet free = new BitSet(grid.columns * grid.rows);
        for (int row = 0; row < grid.rows; row++) {
            for (Segment edge : edges) {
                if ((edge.from().y() > row) != (edge.to().y() > row)) {
                    double x = edge.at((row - edge.from().y())
                                    / (edge.to().y() - edge.from().y()))
                            .x();
                    free.flip(
                            row * grid.columns,
                            row * grid.columns + (int) Math.max(0, Math.min(grid.columns - 1, Math.ceil(x))));
                }
            }
        }
        emptyRoom.edges().forEach(edge -> grid.block(OrientedRectangle.along(edge, 0), free));
        return new WalkableGrid(grid, free);
    }

    WalkableGrid without(List<PlacedFeature> features) {
        BitSet left = (BitSet) free.clone();
        features.stream().filter(PlacedFeature::stopsWalkers).forEach(feature -> grid.block(feature.shape(), left));
        return new WalkableGrid(grid, left);
    }

    /** In square metres. */
    double area() {
        return free.cardinality() * grid.cell * grid.cell;
    }

    /** A flood fill, a run of cells at a time, from the first free cell of a shape. */
    Reach from(OrientedRectangle start) {
        BitSet reached = new BitSet(free.length());
        Deque<Integer> open = new ArrayDeque<>();
        grid.anyNear(start, grid.slack(), cell -> free.get(cell) && open.add(cell));
        while (!open.isEmpty()) {
            int seed = open.pop();
            if (!reached.get(seed)) {
                int from = free.previousClearBit(seed) + 1;
                int to = free.nextClearBit(seed);
                reached.set(from, to);
                addRuns(from + grid.columns, to + grid.columns, open);
                addRuns(Math.max(0, from - grid.columns), to - grid.columns, open);
            }
        }
        return new Reach(this, reached);
    }

    private void addRuns(int from, int to, Deque<Integer> open) {
        for (int at = free.nextSetBit(from); at >= 0 && at < to; at = free.nextSetBit(free.nextClearBit(at))) {
            open.push(at);
        }
    }
}
