package dev.enfilade.drawing;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.IndexedOutline;
import dev.enfilade.geometry.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Places text so that none of it collides: titles first, each at the first of its offsets that is free and inside its home. */
public final class LabelPlacement {
    /** No text fits in fewer pixels than this. */
    public static final double NARROWEST = 16;

    /** Text is placed on a grid of squares of this many pixels. */
    public static final double CELL = 4;

    /** The pixels between text and the edge of its home. */
    private static final double CLEAR_OF_WALLS = 2;

    /** Text with its middle on the screen. */
    public record Placed(Mark.Text text, Point middle) {}

    private LabelPlacement() {}

    /**
     * The text that fits, and where.
     *
     * @param widthOf the width of a text in pixels
     */
    public static List<Placed> of(List<Mark> marks, Viewport view, ToDoubleFunction<Mark.Text> widthOf) {
        int columns = (int) (view.width() / CELL) + 1;
        BitSet used = new BitSet();
        List<Mark.Text> texts = new ArrayList<>();
        for (Mark mark : marks) {
            if (mark instanceof Mark.Text text && !text.text().isEmpty() && text.widest() * view.scale() > NARROWEST) {
                texts.add(text);
            } else if (mark instanceof Mark.Lettering lettering) {
                Box ground = lettering.ground(view.scale()).box();
                Box pixels =
                        Box.of(ground.corners().stream().map(view::toScreen).toList());
                cells(pixels.grown(-CELL / 2), view, columns).forEach(used::set);
            } else if (mark instanceof Mark.Symbol symbol) {
                cells(Box.around(view.toScreen(symbol.at()), symbol.radius() / 3), view, columns)
                        .forEach(used::set);
            }
        }
        texts.sort(Comparator.comparing(Mark.Text::style));
        List<Placed> placed = new ArrayList<>();
        for (Mark.Text text : texts) {
            IndexedOutline home = text.home();
            double widest = home == null
                    ? text.widest()
                    : Math.min(text.widest(), home.box().width());
            List<Mark.Text> lines = fitted(text, widest * view.scale(), widthOf);
            if (lines.isEmpty()) {
                continue;
            }
            double length = lines.stream().mapToDouble(widthOf).max().orElseThrow();
            double size = lines.get(0).style().size();
            double drop = size * (lines.size() - 1);
            Point half = text.sideways() ? new Point(size / 3, length / 2) : new Point(length / 2, size / 3);
            for (Point offset : offsets(text, length)) {
                Point middle = view.toScreen(text.at()).plus(offset);
                Box pixels = Box.of(middle.minus(half), middle.plus(half).plus(new Point(0, drop)));
                if (home != null && !holds(home, pixels.grown(CLEAR_OF_WALLS), view)) {
                    continue;
                }
                int[] needed = cells(pixels, view, columns).toArray();
                if (needed.length > 0 && Arrays.stream(needed).noneMatch(used::get)) {
                    Arrays.stream(needed).forEach(used::set);
                    for (int i = 0; i < lines.size(); i++) {
                        placed.add(new Placed(lines.get(i), middle.plus(new Point(0, size * i))));
                    }
                    break;
                }
            }
        }
        return placed;
    }

    /** Where text is tried, in pixels from its point. Text with a home may also slide aside, to get away from a wall. */
    private static List<Point> offsets(Mark.Text text, double length) {
        double most = length / 2 + 2 * CELL;
        List<Double> slides = text.home() == null ? List.of(0.0) : List.of(0.0, most / 2, -most / 2, most, -most);
        return slides.stream()
                .flatMap(slide -> text.style().offsets().stream().map(down -> new Point(slide, down)))
                .toList();
    }

    private static boolean holds(IndexedOutline home, Box pixels, Viewport view) {
        Box ground = Box.of(view.toPlan(pixels.minX(), pixels.minY()), view.toPlan(pixels.maxX(), pixels.maxY()));
        return home.contains(ground.centre())
                && home.edgesNear(ground).stream()
                        .noneMatch(edge -> edge.within(ground).isPresent());
    }

    /** A title that is too wide is set smaller, and then on two lines. Empty if the text cannot be made to fit. */
    private static List<Mark.Text> fitted(Mark.Text text, double pixels, ToDoubleFunction<Mark.Text> widthOf) {
        if (widthOf.applyAsDouble(text) <= pixels) {
            return List.of(text);
        }
        if (text.style() != Mark.Style.TITLE || pixels < 2 * NARROWEST) {
            return List.of();
        }
        String words = text.text();
        Stream<List<String>> halves = IntStream.range(1, words.length())
                .filter(i -> words.charAt(i) == ' ')
                .boxed()
                .min(Comparator.comparingInt(i -> Math.abs(2 * i - words.length())))
                .map(i -> List.of(words.substring(0, i), words.substring(i + 1)))
                .stream();
        return Stream.concat(Stream.of(List.of(words)), halves)
                .map(lines -> lines.stream()
                        .map(line -> new Mark.Text(text.at(), line, Mark.Style.TAG, text.drawingStyle()))
                        .toList())
                .filter(lines -> lines.stream().allMatch(line -> widthOf.applyAsDouble(line) <= pixels))
                .findFirst()
                .orElse(List.of());
    }

    private static IntStream cells(Box box, Viewport view, int columns) {
        int left = (int) Math.max(0, Math.floor(box.minX() / CELL));
        int right = (int) Math.floor(Math.min(view.width(), box.maxX()) / CELL);
        int top = (int) Math.max(0, Math.floor(box.minY() / CELL));
        int bottom = (int) Math.floor(Math.min(view.height(), box.maxY()) / CELL);
        return IntStream.rangeClosed(top, bottom)
                .flatMap(row -> IntStream.rangeClosed(left, right).map(column -> row * columns + column));
    }
}
