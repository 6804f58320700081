package dev.enfilade.drawing;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.settings.DrawingSettings;
import dev.enfilade.text.LengthUnit;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;

/** Draws what surrounds the plan: the background and grid under it, and the rulers, north arrow and scale bar over it. */
public final class CanvasDecorations {
    public static final double RULER = 20;

    private CanvasDecorations() {}

    public static void paintGrid(Painter painter, Viewport view, DrawingSettings settings) {
        painter.rule(0, 0, view.width(), view.height(), DrawingStyle.PAPER);
        for (DrawingStyle drawingStyle : List.of(DrawingStyle.GRID, DrawingStyle.GRID_MAJOR)) {
            double step = drawingStyle == DrawingStyle.GRID ? view.grid(settings) : majorStep(view, settings);
            multiples(view.box().minX(), view.box().maxX(), step)
                    .forEach(x -> painter.rule(Math.floor(view.screenX(x) + 0.001), 0, 1, view.height(), drawingStyle));
            multiples(view.box().minY(), view.box().maxY(), step)
                    .forEach(y -> painter.rule(0, Math.floor(view.screenY(y) + 0.001), view.width(), 1, drawingStyle));
        }
    }

    public static void paintRulers(Painter painter, Viewport view, DrawingSettings settings) {
        LengthUnit unit = settings.unit();
        painter.rule(0, 0, view.width(), RULER, DrawingStyle.RULER);
        painter.rule(0, 0, RULER, view.height(), DrawingStyle.RULER);
        painter.rule(RULER, RULER, view.width(), 1, DrawingStyle.GRID_MAJOR);
        painter.rule(RULER, RULER, 1, view.height(), DrawingStyle.GRID_MAJOR);
        painter.write(unit.symbol(), new Point(RULER / 2, RULER / 2), Mark.Style.TAG, DrawingStyle.QUIET_TEXT, false);
        Box inner = Box.of(view.toPlan(RULER + 10, RULER + 10), view.toPlan(view.width(), view.height()));
        multiples(inner.minX(), inner.maxX(), majorStep(view, settings)).forEach(x -> {
            painter.rule(Math.floor(view.screenX(x)), RULER - 4, 1, 4, DrawingStyle.QUIET_TEXT);
            painter.write(
                    unit.figure(x),
                    new Point(view.screenX(x), RULER / 2 - 2),
                    Mark.Style.TAG,
                    DrawingStyle.QUIET_TEXT,
                    false);
        });
        multiples(inner.minY(), inner.maxY(), majorStep(view, settings)).forEach(y -> {
            painter.rule(RULER - 4, Math.floor(view.screenY(y)), 4, 1, DrawingStyle.QUIET_TEXT);
            painter.write(
                    unit.figure(y),
                    new Point(RULER / 2 - 2, view.screenY(y)),
                    Mark.Style.TAG,
                    DrawingStyle.QUIET_TEXT,
                    true);
        });
    }

    /** Where the north arrow stands on the canvas. */
    public static Point compass(Viewport view) {
        return view.toPlan(view.width() - 40, RULER + 40);
    }

    public static List<Mark> northArrow(Point middle, double scale, double north) {
        return List.of(
                Mark.Line.arc(middle, 16 / scale, 0, 360, DrawingStyle.SWING),
                new Mark.Symbol(middle, Mark.Glyph.ARROW, 11, DrawingStyle.QUIET_TEXT, north),
                new Mark.Text(
                        middle.plus(Point.towards(north).times(25 / scale)),
                        "N",
                        Mark.Style.TAG,
                        DrawingStyle.QUIET_TEXT));
    }

    /** A bar of a round length that ends at a point, with that length over it. */
    public static List<Mark> scaleBar(Point end, double scale, LengthUnit unit) {
        double length = unit.roundedUp(60 / scale);
        Point start = end.minus(new Point(length, 0));
        Point up = new Point(0, 5 / scale);
        return List.of(
                Mark.Line.open(List.of(start.plus(up), start, end, end.plus(up)), DrawingStyle.DOOR),
                new Mark.Text(
                        start.part(end, 0.5).plus(up.times(2.2)),
                        unit.length(length),
                        Mark.Style.TAG,
                        DrawingStyle.TEXT));
    }

    /** A whole number of grid squares, wide enough for a ruler's figures. */
    private static double majorStep(Viewport view, DrawingSettings settings) {
        double grid = view.grid(settings);
        double least = 64 / view.scale();
        double step = settings.grid() == 0
                ? settings.unit().roundedUp(least)
                : grid * LengthUnit.oneTwoFive(Math.max(1, least / grid));
        return Math.abs(Math.IEEEremainder(step, grid)) < grid / 100 || step < grid ? step : 2 * step;
    }

    private static DoubleStream multiples(double from, double to, double step) {
        return LongStream.rangeClosed((long) Math.ceil(from / step), (long) Math.floor(to / step))
                .mapToDouble(count -> count * step);
    }
}
