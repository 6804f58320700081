package dev.enfilade.ui;

import dev.enfilade.drawing.Ink;
import dev.enfilade.drawing.Mark;
import dev.enfilade.drawing.Viewport;
import dev.enfilade.editor.Numbers;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.text.TextAlignment;

/** What surrounds the drawing: the paper and grid under it, and the rulers and north arrow over it. */
final class Sheet {
    static final double RULER = 20;

    private Sheet() {}

    static void paintGrid(Painter painter, Viewport view) {
        GraphicsContext g = painter.graphics();
        g.setFill(painter.colour(Ink.PAPER));
        g.fillRect(0, 0, view.width(), view.height());
        for (Ink ink : List.of(Ink.GRID, Ink.GRID_MAJOR)) {
            double step = ink == Ink.GRID ? view.grid() : majorStep(view);
            g.setFill(painter.colour(ink));
            multiples(view.box().minX(), view.box().maxX(), step)
                    .forEach(x -> g.fillRect(Math.floor(view.screenX(x)), 0, 1, view.height()));
            multiples(view.box().minY(), view.box().maxY(), step)
                    .forEach(y -> g.fillRect(0, Math.floor(view.screenY(y)), view.width(), 1));
        }
    }

    static void paintRulers(Painter painter, Viewport view) {
        GraphicsContext g = painter.graphics();
        g.setFill(painter.colour(Ink.RULER));
        g.fillRect(0, 0, view.width(), RULER);
        g.fillRect(0, 0, RULER, view.height());
        g.setFill(painter.colour(Ink.GRID_MAJOR));
        g.fillRect(RULER, RULER, view.width(), 1);
        g.fillRect(RULER, RULER, 1, view.height());
        g.setFill(painter.colour(Ink.QUIET_TEXT));
        g.setFont(Painter.font(Mark.Style.TAG));
        g.setTextAlign(TextAlignment.CENTER);
        g.setTextBaseline(VPos.CENTER);
        g.fillText("m", RULER / 2, RULER / 2);
        Box inner = Box.of(view.toPlan(RULER + 10, RULER + 10), view.toPlan(view.width(), view.height()));
        multiples(inner.minX(), inner.maxX(), majorStep(view)).forEach(x -> {
            g.fillRect(Math.floor(view.screenX(x)), RULER - 4, 1, 4);
            g.fillText(Numbers.format(x, 2), view.screenX(x), RULER / 2 - 2);
        });
        multiples(inner.minY(), inner.maxY(), majorStep(view)).forEach(y -> {
            g.fillRect(RULER - 4, Math.floor(view.screenY(y)), 4, 1);
            g.save();
            g.translate(RULER / 2 - 2, view.screenY(y));
            g.rotate(-90);
            g.fillText(Numbers.format(y, 2), 0, 0);
            g.restore();
        });
    }

    static List<Mark> northArrow(Viewport view, double north) {
        Point middle = view.toPlan(view.width() - 32, RULER + 36);
        Point letter = middle.plus(Point.towards(north).times(22 / view.scale()));
        return List.of(
                new Mark.Symbol(middle, Mark.Glyph.ARROW, 11, Ink.QUIET_TEXT, north),
                new Mark.Text(letter, "N", Mark.Style.TAG, Ink.QUIET_TEXT, Double.POSITIVE_INFINITY));
    }

    /** A whole number of grid squares, wide enough for a ruler's figures. */
    private static double majorStep(Viewport view) {
        double grid = view.grid();
        double step = view.roundLength(64);
        return Math.abs(Math.IEEEremainder(step, grid)) < grid / 100 || step < grid ? step : 2 * step;
    }

    private static DoubleStream multiples(double from, double to, double step) {
        return LongStream.rangeClosed((long) Math.ceil(from / step), (long) Math.floor(to / step))
                .mapToDouble(count -> count * step);
    }
}
