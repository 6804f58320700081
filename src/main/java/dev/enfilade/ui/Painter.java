package dev.enfilade.ui;

import static java.util.Objects.requireNonNull;

import dev.enfilade.drawing.Ink;
import dev.enfilade.drawing.Lettering;
import dev.enfilade.drawing.Mark;
import dev.enfilade.drawing.Viewport;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.geometry.VPos;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.FillRule;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;
import javafx.scene.text.TextAlignment;

/** Paints marks on a canvas. */
final class Painter {
    /** Lines are cut to this many pixels outside the canvas, since dashing a very long one stalls the renderer. */
    private static final double MARGIN = 50;

    private static final Map<Mark.Style, Font> FONTS = new EnumMap<>(Mark.Style.class);

    private final GraphicsContext g;
    private final Map<Ink, Color> colours = new EnumMap<>(Ink.class);
    private final Map<Mark.Style, Map<String, Double>> widths = new EnumMap<>(Mark.Style.class);
    private final Text ruler = new Text();

    Painter(Canvas canvas) {
        this.g = canvas.getGraphicsContext2D();
        setDark(false);
    }

    static Color colour(Ink ink, boolean dark) {
        int argb = ink.colour(dark);
        return Color.rgb((argb >> 16) & 0xFF, (argb >> 8) & 0xFF, argb & 0xFF, (argb >>> 24) / 255.0);
    }

    static Font font(Mark.Style style) {
        return FONTS.computeIfAbsent(
                style,
                key -> Font.font(
                        Font.getDefault().getFamily(), key.bold() ? FontWeight.BOLD : FontWeight.NORMAL, key.size()));
    }

    void setDark(boolean dark) {
        Arrays.stream(Ink.values()).forEach(ink -> colours.put(ink, colour(ink, dark)));
    }

    Color colour(Ink ink) {
        return requireNonNull(colours.get(ink));
    }

    GraphicsContext graphics() {
        return g;
    }

    void clear() {
        g.clearRect(0, 0, g.getCanvas().getWidth(), g.getCanvas().getHeight());
    }

    void paint(List<Mark> marks, Viewport view) {
        g.setFillRule(FillRule.EVEN_ODD);
        g.setLineCap(StrokeLineCap.BUTT);
        g.setMiterLimit(3);
        for (Mark mark : marks) {
            if (mark instanceof Mark.Fill fill) {
                g.setFill(colour(fill.ink()));
                g.beginPath();
                fill.outline().rings().forEach(ring -> trace(ring, true, view));
                g.fill();
            } else if (mark instanceof Mark.Line line) {
                stroke(line, view);
            } else if (mark instanceof Mark.Symbol symbol) {
                symbol(symbol, view.toScreen(symbol.at()));
            }
        }
        g.setLineDashes();
        g.setTextAlign(TextAlignment.CENTER);
        g.setTextBaseline(VPos.CENTER);
        Lettering.of(marks, view, this::width).forEach(this::write);
    }

    private void stroke(Mark.Line line, Viewport view) {
        Ink ink = line.ink();
        g.setStroke(colour(ink));
        g.setLineWidth(Math.max(ink.width(), line.metres() * view.scale()));
        g.setLineJoin(line.metres() > 0 ? StrokeLineJoin.MITER : StrokeLineJoin.ROUND);
        g.beginPath();
        if (ink.dash() > 0) {
            g.setLineDashes(ink.dash(), ink.dash());
            traceClipped(line, view);
        } else {
            g.setLineDashes();
            trace(line.points(), line.closed(), view);
        }
        g.stroke();
    }

    private void traceClipped(Mark.Line line, Viewport view) {
        Box visible = view.box().grown(MARGIN / view.scale());
        if (line.points().stream().allMatch(visible::contains)) {
            trace(line.points(), line.closed(), view);
        } else {
            (line.closed() ? Segment.round(line.points()) : Segment.along(line.points()))
                    .forEach(leg ->
                            leg.within(visible).ifPresent(part -> trace(List.of(part.from(), part.to()), false, view)));
        }
    }

    private void trace(List<Point> points, boolean closed, Viewport view) {
        for (int i = 0; i < points.size(); i++) {
            double x = view.screenX(points.get(i).x());
            double y = view.screenY(points.get(i).y());
            if (i == 0) {
                g.moveTo(x, y);
            } else {
                g.lineTo(x, y);
            }
        }
        if (closed) {
            g.closePath();
        }
    }

    private void symbol(Mark.Symbol symbol, Point at) {
        double r = symbol.radius();
        Color ink = colour(symbol.ink());
        boolean hollow = symbol.glyph() == Mark.Glyph.RING || symbol.glyph() == Mark.Glyph.HANDLE;
        g.setLineDashes();
        g.setLineJoin(StrokeLineJoin.ROUND);
        g.setLineWidth(hollow ? 1.5 : 1.2);
        g.setFill(hollow ? colour(Ink.FLOOR) : ink);
        g.setStroke(hollow ? ink : colour(Ink.FLOOR));
        switch (symbol.glyph()) {
            case DOT, RING -> {
                g.fillOval(at.x() - r, at.y() - r, 2 * r, 2 * r);
                g.strokeOval(at.x() - r, at.y() - r, 2 * r, 2 * r);
            }
            case SQUARE, HANDLE -> polygon(symbol, at, -1, -1, 1, -1, 1, 1, -1, 1);
            case DIAMOND -> polygon(symbol, at, 0, -1, 1, 0, 0, 1, -1, 0);
            case ARROW -> polygon(symbol, at, 0, 1.1, 0.8, -0.85, 0, -0.4, -0.8, -0.85);
            case FLAG -> polygon(symbol, at, -0.7, -1, -0.7, 1.1, 1.1, 0.5, -0.35, -0.1, -0.35, -1);
            case HALO -> {
                g.setStroke(ink);
                g.setLineWidth(2);
                g.strokeOval(at.x() - r, at.y() - r, 2 * r, 2 * r);
            }
            case CROSS -> {
                g.setStroke(ink);
                g.setLineWidth(2);
                g.strokeLine(at.x() - r, at.y() - r, at.x() + r, at.y() + r);
                g.strokeLine(at.x() - r, at.y() + r, at.x() + r, at.y() - r);
            }
        }
    }

    /**
     * Fills and outlines a symbol.
     *
     * @param corners across and ahead in turn, in radii, for a symbol that points up
     */
    private void polygon(Mark.Symbol symbol, Point at, double... corners) {
        Point ahead = Point.towards(symbol.bearing()).times(symbol.radius());
        int count = corners.length / 2;
        double[] xs = new double[count];
        double[] ys = new double[count];
        for (int i = 0; i < count; i++) {
            Point offset = ahead.left().times(-corners[2 * i]).plus(ahead.times(corners[2 * i + 1]));
            xs[i] = at.x() + offset.x();
            ys[i] = at.y() - offset.y();
        }
        g.fillPolygon(xs, ys, count);
        g.strokePolygon(xs, ys, count);
    }

    private void write(Lettering.Placed placed) {
        Mark.Text text = placed.text();
        double x = Math.rint(placed.middle().x());
        double y = Math.rint(placed.middle().y());
        if (!text.text().isEmpty()) {
            double width = width(text) + 4;
            double height = text.style().size() + 3;
            g.setFill(colour(Ink.LABEL));
            g.fillRoundRect(x - width / 2, y - height / 2, width, height, 6, 6);
        }
        g.setFont(font(text.style()));
        g.setFill(colour(text.ink()));
        g.fillText(text.text(), x, y);
    }

    private double width(Mark.Text text) {
        Map<String, Double> known = widths.computeIfAbsent(text.style(), style -> new HashMap<>());
        if (known.size() > 20_000) {
            known.clear();
        }
        return known.computeIfAbsent(text.text(), words -> {
            ruler.setFont(font(text.style()));
            ruler.setText(words);
            return ruler.getLayoutBounds().getWidth();
        });
    }
}
