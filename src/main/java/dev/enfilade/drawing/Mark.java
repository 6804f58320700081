package dev.enfilade.drawing;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.IndexedOutline;
import dev.enfilade.geometry.OrientedRectangle;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.settings.Underlay;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One thing to paint, placed in plan metres. */
public sealed interface Mark {
    /** The ground that some marks' lines, fills, symbols and text cover, at some pixels to the metre. */
    static Box extent(List<? extends Mark> marks, double scale) {
        Box extent = Box.EMPTY;
        for (Mark mark : marks) {
            if (mark instanceof Line line) {
                extent = extent.union(Box.of(line.points()));
            } else if (mark instanceof Fill fill) {
                extent = extent.union(fill.outline().box());
            } else if (mark instanceof Symbol symbol) {
                extent = extent.union(Box.around(symbol.at(), symbol.radius() / scale));
            } else if (mark instanceof Lettering lettering) {
                extent = extent.union(lettering.ground(scale).box());
            } else if (mark instanceof Text text) {
                Style style = text.style();
                Point middle = text.at().minus(new Point(0, style.offsets().get(0) / scale));
                Point half = new Point(Typeface.width(text.text(), style.size(), style.bold()), style.size())
                        .times(0.55 / scale);
                extent = extent.union(Box.of(middle.minus(half), middle.plus(half)));
            }
        }
        return extent;
    }

    record Fill(Outline outline, DrawingStyle drawingStyle) implements Mark {}

    /** Oriented outlines that touch or overlap, filled as one so that no seam shows between them. */
    record Mass(List<Outline> outlines, DrawingStyle drawingStyle) implements Mark {}

    /** A line as wide as its style says, or as some metres where that is more. */
    record Line(List<Point> points, boolean closed, DrawingStyle drawingStyle, double metres) implements Mark {
        public static Line open(List<Point> points, DrawingStyle drawingStyle) {
            return new Line(points, false, drawingStyle, 0);
        }

        public static Line between(Point from, Point to, DrawingStyle drawingStyle) {
            return open(List.of(from, to), drawingStyle);
        }

        public static List<Line> round(Outline outline, DrawingStyle drawingStyle, double metres) {
            return outline.rings().stream()
                    .map(ring -> new Line(ring, true, drawingStyle, metres))
                    .toList();
        }

        /** An arc from one bearing, counterclockwise through some degrees. */
        public static Line arc(Point centre, double radius, double from, double degrees, DrawingStyle drawingStyle) {
            int steps = (int) Math.ceil(Math.abs(degrees) / 7.5);
            return open(
                    IntStream.rangeClosed(0, steps)
                            .mapToObj(step -> centre.plus(
                                    Point.towards(from + degrees * step / steps).times(radius)))
                            .toList(),
                    drawingStyle);
        }
    }

    /** A symbol whose size in pixels does not change with the zoom. */
    record Symbol(Point at, Glyph glyph, double radius, DrawingStyle drawingStyle, double bearing) implements Mark {
        public Symbol(Point at, Glyph glyph, double radius, DrawingStyle drawingStyle) {
            this(at, glyph, radius, drawingStyle, 0);
        }
    }

    /**
     * Text near a point, left out where it would collide with earlier text or be wider than some metres.
     *
     * @param sideways whether it reads from the bottom up
     * @param home the room or location that it must lie wholly inside, if there is one
     */
    record Text(
            Point at,
            String text,
            Style style,
            DrawingStyle drawingStyle,
            double widest,
            boolean sideways,
            @Nullable IndexedOutline home)
            implements Mark {
        public Text(Point at, String text, Style style, DrawingStyle drawingStyle, double widest, boolean sideways) {
            this(at, text, style, drawingStyle, widest, sideways, null);
        }

        public Text(Point at, String text, Style style, DrawingStyle drawingStyle, double widest) {
            this(at, text, style, drawingStyle, widest, false);
        }

        public Text(Point at, String text, Style style, DrawingStyle drawingStyle) {
            this(at, text, style, drawingStyle, Double.POSITIVE_INFINITY);
        }

        public Text inside(IndexedOutline walls) {
            return new Text(at, text, style, drawingStyle, widest, sideways, walls);
        }

        Text in(DrawingStyle other) {
            return new Text(at, text, style, other, widest, sideways, home);
        }
    }

    /**
     * One line of text that is set exactly where it is put, and is as wide as the {@link Typeface} says. {@link Text} keeps clear of it.
     *
     * @param at its middle
     * @param size in pixels
     * @param along the unit vector in which it reads
     */
    record Lettering(Point at, String text, double size, boolean bold, DrawingStyle drawingStyle, Point along)
            implements Mark {
        public static final Point LEVEL = new Point(1, 0);

        /** Of the two ways along a line, the one that is read from the bottom or the right of the sheet. */
        public static Point readable(Point way) {
            return way.x() > 0.02 || (way.x() >= -0.02 && way.y() > 0) ? way : way.times(-1);
        }

        /** Level text that starts at a point, in a view of some pixels to the metre. */
        public static Lettering from(
                Point start, String text, double size, boolean bold, DrawingStyle drawingStyle, double scale) {
            return new Lettering(
                    start.plus(LEVEL.times(Typeface.width(text, size, bold) / 2 / scale)),
                    text,
                    size,
                    bold,
                    drawingStyle,
                    LEVEL);
        }

        /** In pixels. */
        public double width() {
            return Typeface.width(text, size, bold);
        }

        /** The ground that it covers at some pixels to the metre. */
        public OrientedRectangle ground(double scale) {
            return new OrientedRectangle(at, along.left(), width() / scale, size / scale);
        }

        /** What hides any lines that would run through it. */
        public Fill backing(double scale) {
            return new Fill(
                    new OrientedRectangle(at, along.left(), (width() + 2) / scale, size / scale).outline(),
                    DrawingStyle.LABEL);
        }
    }

    /** Discs with a radius in metres, and never too small to see. */
    record Dots(List<Point> points, double metres, DrawingStyle drawingStyle) implements Mark {}

    record Image(Underlay underlay) implements Mark {}

    enum Glyph {
        DOT,
        RING,
        SQUARE,
        HANDLE,
        DIAMOND,
        TRIANGLE,
        CROSS,
        ARROW,
        FLAG,
        PERSON,
        FLAME,
        HALO
    }

    /** How text is set, with the offsets in pixels, downwards, at which it is tried. */
    enum Style {
        TITLE(12.5, true, 0, -10, 26),
        CAPTION(10.5, false, 14, -14),
        FIGURE(10.5, false, 0),
        SUBTITLE(10.5, false, 14, 30, 40),
        TAG(9.5, false, 0);

        private final double size;
        private final boolean bold;

        @SuppressWarnings("ImmutableEnumChecker") // It is a List.of.
        private final List<Integer> offsets;

        Style(double size, boolean bold, Integer... offsets) {
            this.size = size;
            this.bold = bold;
            this.offsets = List.of(offsets);
        }

        public double size() {
            return size;
        }

        public boolean bold() {
            return bold;
        }

        List<Integer> offsets() {
            return offsets;
        }
    }
}
