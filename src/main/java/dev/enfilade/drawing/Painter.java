package dev.enfilade.drawing;

import dev.enfilade.geometry.Point;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.settings.Underlay;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;

/** Paints marks on a surface, in order, and then their text over them all. */
public final class Painter {
    private static final double MOST_STRETCH = 1.07;

    private final Surface surface;
    private final Viewport view;
    private final boolean dark;

    public Painter(Surface surface, Viewport view, boolean dark) {
        this.surface = surface;
        this.view = view;
        this.dark = dark;
    }

    public void paint(List<Mark> marks, Work work) {
        for (Mark mark : marks) {
            work.checkpoint();
            if (mark instanceof Mark.Fill fill) {
                Path2D path = new Path2D.Double(Path2D.WIND_EVEN_ODD);
                fill.outline().rings().forEach(ring -> trace(path, ring, true));
                surface.fill(path, fill.drawingStyle().colour(dark));
            } else if (mark instanceof Mark.Mass mass) {
                Path2D path = new Path2D.Double(Path2D.WIND_NON_ZERO);
                mass.outlines().forEach(outline -> outline.rings().forEach(ring -> trace(path, ring, true)));
                surface.fill(path, mass.drawingStyle().colour(dark));
            } else if (mark instanceof Mark.Line line && line.points().size() > 1) {
                DrawingStyle drawingStyle = line.drawingStyle();
                surface.stroke(
                        trace(new Path2D.Double(), line.points(), line.closed()),
                        new Surface.Pen(
                                drawingStyle.colour(dark),
                                Math.max(drawingStyle.width(), line.metres() * view.scale()),
                                drawingStyle.dash(),
                                line.metres() > 0));
            } else if (mark instanceof Mark.Symbol symbol) {
                symbol(symbol);
            } else if (mark instanceof Mark.Lettering lettering) {
                letter(lettering);
            } else if (mark instanceof Mark.Dots dots) {
                double radius = Math.max(2, dots.metres() * view.scale());
                dots.points()
                        .forEach(at -> surface.fill(
                                new Ellipse2D.Double(
                                        view.screenX(at.x()) - radius,
                                        view.screenY(at.y()) - radius,
                                        2 * radius,
                                        2 * radius),
                                dots.drawingStyle().colour(dark)));
            } else if (mark instanceof Mark.Image image) {
                image(image.underlay(), work);
            }
        }
        LabelPlacement.of(marks, view, text -> surface.widthOf(text.text(), text.style()))
                .forEach(this::write);
    }

    /** Fills an upright rectangle of pixels. */
    public void rule(double x, double y, double width, double height, DrawingStyle drawingStyle) {
        surface.fill(new Rectangle2D.Double(x, y, width, height), drawingStyle.colour(dark));
    }

    /** Writes text round a point of the surface, wherever that is. */
    void write(String text, Point middle, Mark.Style style, DrawingStyle drawingStyle, boolean sideways) {
        AffineTransform place = AffineTransform.getTranslateInstance(Math.rint(middle.x()), Math.rint(middle.y()));
        place.quadrantRotate(sideways ? -1 : 0);
        place.translate(0, Math.rint(0.36 * style.size()));
        surface.write(text, style, drawingStyle.colour(dark), place);
    }

    private void letter(Mark.Lettering lettering) {
        Mark.Style style = lettering.bold() ? Mark.Style.TITLE : Mark.Style.FIGURE;
        double ownWidth = surface.widthOf(lettering.text(), style);
        if (ownWidth <= 0) {
            return;
        }
        Point middle = view.toScreen(lettering.at());
        double enlargement = lettering.size() / style.size();
        AffineTransform place = AffineTransform.getTranslateInstance(middle.x(), middle.y());
        place.rotate(lettering.along().x(), -lettering.along().y());
        place.translate(0, 0.35 * lettering.size());
        // The surface's font may be wider than the one that the text was laid out in.
        place.scale(Math.min(MOST_STRETCH * enlargement, lettering.width() / ownWidth), enlargement);
        surface.write(lettering.text(), style, lettering.drawingStyle().colour(dark), place);
    }

    private void write(LabelPlacement.Placed placed) {
        Mark.Text text = placed.text();
        Point middle = placed.middle();
        double length = surface.widthOf(text.text(), text.style()) + 4;
        double width = text.sideways() ? text.style().size() + 3 : length;
        double height = text.sideways() ? length : text.style().size() + 3;
        surface.fill(
                new RoundRectangle2D.Double(
                        Math.rint(middle.x()) - width / 2, Math.rint(middle.y()) - height / 2, width, height, 6, 6),
                DrawingStyle.LABEL.colour(dark));
        write(text.text(), middle, text.style(), text.drawingStyle(), text.sideways());
    }

    private Path2D trace(Path2D path, List<Point> points, boolean closed) {
        path.moveTo(view.screenX(points.get(0).x()), view.screenY(points.get(0).y()));
        for (int i = 1; i < points.size(); i++) {
            path.lineTo(
                    view.screenX(points.get(i).x()), view.screenY(points.get(i).y()));
        }
        if (closed) {
            path.closePath();
        }
        return path;
    }

    private void image(Underlay underlay, Work work) {
        List<Point> corners = underlay.frame().outline().shell();
        Point origin = view.toScreen(corners.get(3));
        Point across = view.toScreen(corners.get(2)).minus(origin);
        Point down = view.toScreen(corners.get(0)).minus(origin);
        UnderlayImage.of(underlay, dark)
                .ifPresentOrElse(
                        scan -> surface.show(
                                scan,
                                new AffineTransform(across.x(), across.y(), down.x(), down.y(), origin.x(), origin.y()),
                                underlay.opacity()),
                        () -> paint(
                                List.of(
                                        new Mark.Line(corners, true, DrawingStyle.GUIDE, 0),
                                        new Mark.Text(
                                                corners.get(3).part(corners.get(2), 0.5),
                                                "“" + underlay.file() + "” "
                                                        + (underlay.isMissing() ? "is missing" : "cannot be read"),
                                                Mark.Style.CAPTION,
                                                DrawingStyle.MISTAKE)),
                                work));
    }

    private void symbol(Mark.Symbol symbol) {
        Point at = view.toScreen(symbol.at());
        double r = symbol.radius();
        int drawingStyle = symbol.drawingStyle().colour(dark);
        Shape shape = switch (symbol.glyph()) {
            case DOT, RING, HALO -> new Ellipse2D.Double(at.x() - r, at.y() - r, 2 * r, 2 * r);
            case SQUARE, HANDLE -> polygon(symbol, at, -1, -1, 1, -1, 1, 1, -1, 1);
            case DIAMOND -> polygon(symbol, at, 0, -1, 1, 0, 0, 1, -1, 0);
            case TRIANGLE -> polygon(symbol, at, 0, 1, 1, -0.7, -1, -0.7);
            case ARROW -> polygon(symbol, at, 0, 1.1, 0.8, -0.85, 0, -0.4, -0.8, -0.85);
            case FLAG -> polygon(symbol, at, -0.7, -1, -0.7, 1.1, 1.1, 0.5, -0.35, -0.1, -0.35, -1);
            case PERSON ->
                polygon(
                        symbol, at, 0, 1.25, 0.4, 1.05, 0.45, 0.6, 0.2, 0.3, 0.85, 0, 0.95, -1, -0.95, -1, -0.85, 0,
                        -0.2, 0.3, -0.45, 0.6, -0.4, 1.05);
            case FLAME ->
                polygon(
                        symbol, at, 0.1, 1.3, 0.45, 0.35, 0.7, 0.6, 0.9, -0.3, 0.5, -1, -0.5, -1, -0.9, -0.3, -0.45,
                        0.55);
            case CROSS -> polygon(symbol, at, 0, 0, 1, 1, -1, -1, 0, 0, 1, -1, -1, 1);
        };
        switch (symbol.glyph()) {
            case HALO, CROSS -> surface.stroke(shape, new Surface.Pen(drawingStyle, 2, 0, false));
            case RING, HANDLE, TRIANGLE -> {
                surface.fill(shape, DrawingStyle.FLOOR.colour(dark));
                surface.stroke(shape, new Surface.Pen(drawingStyle, 1.5, 0, false));
            }
            default -> {
                surface.fill(shape, drawingStyle);
                surface.stroke(shape, new Surface.Pen(DrawingStyle.FLOOR.colour(dark), 1.2, 0, false));
            }
        }
    }

    /** A symbol's shape, from corners that are across and ahead in turn, in radii, for one that points up. */
    private static Shape polygon(Mark.Symbol symbol, Point at, double... corners) {
        Point ahead = Point.towards(symbol.bearing()).times(symbol.radius());
        Path2D path = new Path2D.Double();
        for (int i = 0; i < corners.length; i += 2) {
            Point offset = ahead.left().times(-corners[i]).plus(ahead.times(corners[i + 1]));
            if (i == 0) {
                path.moveTo(at.x() + offset.x(), at.y() - offset.y());
            } else {
                path.lineTo(at.x() + offset.x(), at.y() - offset.y());
            }
        }
        path.closePath();
        return path;
    }
}
