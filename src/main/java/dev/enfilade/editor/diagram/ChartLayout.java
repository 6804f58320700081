package dev.enfilade.editor.diagram;

import dev.enfilade.game.hints.PuzzleChart;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Puts the tasks of a puzzle chart on a grid, each in a column to the right of all that it needs. A task that needs nothing
 * sits just before its first use. A line that spans several columns keeps a row of them clear, so that it never passes
 * behind a task.
 */
public record ChartLayout(List<Cell> cells, List<List<Cell>> lines) {
    public record Cell(int column, int row) {}

    /** A task, or the place where a line crosses a column, with those in the column before that lead to it. */
    private static final class Slot {
        final int column;
        final List<Slot> sources = new ArrayList<>();
        final List<Slot> targets = new ArrayList<>();
        int row;

        Slot(int column) {
            this.column = column;
        }

        /** Level with what leads to it or, if nothing does, beside the others that lead where it does. */
        double wantedRow() {
            Stream<Slot> leading = sources.isEmpty()
                    ? targets.stream()
                            .flatMap(target -> target.sources.stream())
                            .flatMap(sibling -> sibling.sources.stream())
                    : sources.stream();
            return leading.mapToDouble(source -> source.row + (sources.isEmpty() ? 0.01 : 0))
                    .average()
                    .orElse(Double.MAX_VALUE);
        }

        Cell cell() {
            return new Cell(column, row);
        }
    }

    /** The cell of each task, and the cells that each line passes from a task to one that needs it. */
    public static ChartLayout of(PuzzleChart chart) {
        List<Slot> tasks =
                IntStream.of(columns(chart.tasks())).mapToObj(Slot::new).toList();
        List<Slot> slots = new ArrayList<>(tasks);
        List<List<Slot>> lines = new ArrayList<>();
        for (int task = 0; task < tasks.size(); task++) {
            for (int need : chart.tasks().get(task).needs()) {
                List<Slot> line = new ArrayList<>(List.of(tasks.get(need)));
                for (int column = tasks.get(need).column + 1; column <= tasks.get(task).column; column++) {
                    Slot next = column == tasks.get(task).column ? tasks.get(task) : new Slot(column);
                    next.sources.add(line.get(line.size() - 1));
                    line.get(line.size() - 1).targets.add(next);
                    line.add(next);
                }
                slots.addAll(line.subList(1, line.size() - 1));
                lines.add(line);
            }
        }
        slots.stream()
                .collect(Collectors.groupingBy(slot -> slot.column, TreeMap::new, Collectors.toList()))
                .values()
                .forEach(ChartLayout::stack);
        return new ChartLayout(
                tasks.stream().map(Slot::cell).toList(),
                lines.stream()
                        .map(line -> line.stream().map(Slot::cell).toList())
                        .toList());
    }

    private static int[] columns(List<PuzzleChart.Task> tasks) {
        int[] columns = new int[tasks.size()];
        for (int task = 0; task < columns.length; task++) {
            columns[task] = tasks.get(task).needs().stream()
                    .mapToInt(need -> columns[need] + 1)
                    .max()
                    .orElse(0);
        }
        for (int task = columns.length - 1; task >= 0; task--) {
            int needed = task;
            if (tasks.get(task).needs().isEmpty()) {
                columns[task] = IntStream.range(task, columns.length)
                        .filter(later -> tasks.get(later).needs().contains(needed))
                        .map(later -> columns[later] - 1)
                        .min()
                        .orElse(0);
            }
        }
        return columns;
    }

    /** The rows are packed from the top, in the order of what leads to them, since the panel is wide and low. */
    private static void stack(List<Slot> column) {
        List<Slot> ordered = column.stream()
                .sorted(Comparator.comparingDouble(Slot::wantedRow))
                .toList();
        IntStream.range(0, ordered.size()).forEach(row -> ordered.get(row).row = row);
    }
}
