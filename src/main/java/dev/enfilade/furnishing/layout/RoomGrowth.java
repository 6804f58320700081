package dev.enfilade.furnishing.layout;

import static java.util.Objects.requireNonNull;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.IndexedOutline;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polygons;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Grows rooms until they fill an outline. It works on a grid whose lines pass through the outline's corners, in a frame
 * that is square to its walls. Each room moves a wall at a time for as long as it can, and then each rectangle that is
 * left goes to the neighbour that it makes the plainest shape with.
 */
final class RoomGrowth {
    private static final double CELL = 0.25;
    private static final int FREE = -1;
    private static final int OUTSIDE = -2;

    /** Columns and rows, from the first to just past the last. */
    private record Block(int left, int bottom, int right, int top) {
        /** The line of cells just beyond each side. */
        List<Block> rims() {
            return List.of(
                    new Block(left - 1, bottom, left, top), new Block(right, bottom, right + 1, top),
                    new Block(left, bottom - 1, right, bottom), new Block(left, top, right, top + 1));
        }

        Block union(Block other) {
            return new Block(
                    Math.min(left, other.left),
                    Math.min(bottom, other.bottom),
                    Math.max(right, other.right),
                    Math.max(top, other.top));
        }

        Stream<Block> cells() {
            return IntStream.range(0, (right - left) * (top - bottom))
                    .mapToObj(i -> cell(left + i % (right - left), bottom + i / (right - left)));
        }

        static Block cell(int column, int row) {
            return new Block(column, row, column + 1, row + 1);
        }
    }

    private final Outline outline;
    private final double[] xs;
    private final double[] ys;
    private final int[][] owners;
    private final List<List<Block>> rooms = new ArrayList<>();

    /** The outline must be square to the axes, as far as it is square at all. */
    RoomGrowth(Outline outline) {
        this.outline = outline;
        xs = lines(outline, Point::x);
        ys = lines(outline, Point::y);
        owners = new int[xs.length - 1][ys.length - 1];
        IndexedOutline walls = new IndexedOutline(outline);
        all().cells().forEach(cell -> {
            Box box = box(cell);
            boolean inside = walls.contains(box.centre())
                    || box.grown(-0.004).corners().stream().anyMatch(walls::contains);
            owners[cell.left][cell.bottom] = inside ? FREE : OUTSIDE;
        });
    }

    private static double[] lines(Outline outline, ToDoubleFunction<Point> coordinate) {
        double[] corners =
                outline.corners().stream().mapToDouble(coordinate).sorted().toArray();
        double cell = Math.max(CELL, (corners[corners.length - 1] - corners[0]) / 200);
        DoubleStream.Builder lines = DoubleStream.builder().add(corners[0]);
        double last = corners[0];
        for (double corner : corners) {
            int steps = corner - last < 0.01 ? 0 : (int) Math.ceil((corner - last) / cell - 1e-6);
            for (int step = 1; step <= steps; step++) {
                lines.add(last + (corner - last) * step / steps);
            }
            last = steps == 0 ? last : corner;
        }
        return lines.build().toArray();
    }

    private Block all() {
        return new Block(0, 0, xs.length - 1, ys.length - 1);
    }

    private Box box(Block block) {
        return new Box(xs[block.left], ys[block.bottom], xs[block.right], ys[block.top]);
    }

    private double area(Block block) {
        return box(block).width() * box(block).height();
    }

    private int owner(Block cell) {
        return cell.left < 0 || cell.bottom < 0 || cell.right >= xs.length || cell.top >= ys.length
                ? OUTSIDE
                : owners[cell.left][cell.bottom];
    }

    private boolean isFree(Block block) {
        return block.cells().allMatch(cell -> owner(cell) == FREE);
    }

    private void give(Block block, int room) {
        block.cells().filter(cell -> owner(cell) == FREE).forEach(cell -> owners[cell.left][cell.bottom] = room);
    }

    private static int nearest(double[] lines, double value) {
        return IntStream.range(0, lines.length)
                .boxed()
                .min(Comparator.comparingDouble(i -> Math.abs(lines[i] - value)))
                .orElseThrow();
    }

    /**
     * Each room's floor, in as many pieces as the outline cuts it into.
     *
     * @param paces for each room, how fast it grows; at 0 it takes only leftovers
     */
    List<List<Outline>> grow(List<Box> starts, List<Double> paces) {
        List<Block> blocks = new ArrayList<>();
        for (Box start : starts) {
            Block block = new Block(
                    nearest(xs, start.minX()),
                    nearest(ys, start.minY()),
                    nearest(xs, start.maxX()),
                    nearest(ys, start.maxY()));
            give(block, blocks.size());
            blocks.add(block);
        }
        Set<Integer> growing = IntStream.range(0, blocks.size())
                .filter(room -> paces.get(room) > 0)
                .boxed()
                .collect(Collectors.toCollection(TreeSet::new));
        while (!growing.isEmpty()) {
            int room = Collections.min(
                    growing,
                    Comparator.comparingDouble(
                            each -> (area(blocks.get(each)) / size(starts.get(each)) - 1) / paces.get(each)));
            Block block = blocks.get(room);
            // The longer wall moves first, which keeps the room from growing narrow.
            block.rims().stream()
                    .filter(this::isFree)
                    .max(Comparator.comparingDouble(rim -> box(rim).diagonal()))
                    .ifPresentOrElse(
                            rim -> {
                                give(rim, room);
                                blocks.set(room, block.union(rim));
                            },
                            () -> growing.remove(room));
        }
        blocks.forEach(block -> rooms.add(new ArrayList<>(List.of(block))));
        boolean progress = true;
        while (progress) {
            progress = shareOutLeftovers(paces);
        }
        return rooms.stream().map(this::floor).toList();
    }

    private static double size(Box box) {
        return box.width() * box.height();
    }

    /** Whether any was given away. One that touches no room yet waits for another round. */
    private boolean shareOutLeftovers(List<Double> paces) {
        boolean any = false;
        for (Block cell : all().cells().filter(this::isFree).toList()) {
            if (isFree(cell)) {
                Block block = swollen(cell);
                Map<Integer, Double> borders = new TreeMap<>();
                block.rims().stream()
                        .flatMap(Block::cells)
                        .filter(rim -> owner(rim) >= 0)
                        .forEach(rim -> borders.merge(
                                owner(rim),
                                rim.left < block.left || rim.right > block.right ? box(rim).height() : box(rim).width(),
                                Double::sum));
                Optional<Integer> taker = borders.keySet().stream()
                        .max(Comparator.comparingDouble(
                                room -> requireNonNull(borders.get(room)) * (paces.get(room) > 0 ? 1 : 0.7)));
                taker.ifPresent(room -> {
                    give(block, room);
                    rooms.get(room).add(block);
                });
                any |= taker.isPresent();
            }
        }
        return any;
    }

    private Block swollen(Block start) {
        Block block = start;
        for (Optional<Block> rim = Optional.of(start);
                rim.isPresent();
                rim = block.rims().stream().filter(this::isFree).findFirst()) {
            block = block.union(rim.get());
        }
        return block;
    }

    private List<Outline> floor(List<Block> blocks) {
        List<Outline> whole = Polygons.union(blocks.stream()
                .filter(block -> area(block) > 0)
                .map(block -> Outline.of(box(block).corners()))
                .toList());
        return Polygons.intersection(whole, outline).stream()
                .map(piece -> Polygons.simplified(piece, 1e-4))
                .toList();
    }
}
