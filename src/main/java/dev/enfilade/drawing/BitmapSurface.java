package dev.enfilade.drawing;

import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Paints on a bitmap. Any number of threads may each have their own. */
public final class BitmapSurface implements Surface {
    private static final FontRenderContext METRICS = new FontRenderContext(null, true, true);
    private static final int MOST_WIDTHS = 40_000;
    private static final Map<Mark.Style, Font> FONTS = new ConcurrentHashMap<>();
    private static final Map<Map.Entry<Mark.Style, String>, Double> WIDTHS = new ConcurrentHashMap<>();

    private final Graphics2D graphics;

    /**
     * A surface that is a rectangle of a bitmap, with its origin at the bitmap's.
     *
     * @param density the bitmap's pixels to each of the surface's
     */
    public BitmapSurface(BufferedImage image, Rectangle part, double density) {
        graphics = image.createGraphics();
        graphics.clip(part);
        graphics.scale(density, density);
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    }

    public BitmapSurface(BufferedImage image, double density) {
        this(image, new Rectangle(image.getWidth(), image.getHeight()), density);
    }

    /** Moves the origin by some of the surface's pixels. */
    public BitmapSurface shifted(double x, double y) {
        graphics.translate(x, y);
        return this;
    }

    public static Font font(Mark.Style style) {
        return FONTS.computeIfAbsent(
                style,
                key -> new Font(Font.SANS_SERIF, key.bold() ? Font.BOLD : Font.PLAIN, 1)
                        .deriveFont((float) key.size()));
    }

    @Override
    public void fill(Shape shape, int colour) {
        graphics.setColor(new Color(colour, true));
        // Rectangles are rules and backgrounds, which should be crisp, and are much quicker so.
        boolean crisp = shape instanceof Rectangle2D;
        if (crisp) {
            graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
        }
        graphics.fill(shape);
        if (crisp) {
            graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        }
    }

    @Override
    public void stroke(Shape shape, Pen pen) {
        graphics.setColor(new Color(pen.colour(), true));
        graphics.setStroke(new BasicStroke(
                (float) pen.width(),
                BasicStroke.CAP_BUTT,
                pen.mitred() ? BasicStroke.JOIN_MITER : BasicStroke.JOIN_ROUND,
                3,
                pen.dash() > 0 ? new float[] {(float) pen.dash()} : null,
                0));
        graphics.draw(shape);
    }

    @Override
    public void write(String text, Mark.Style style, int colour, AffineTransform place) {
        AffineTransform before = graphics.getTransform();
        graphics.transform(place);
        graphics.setColor(new Color(colour, true));
        graphics.setFont(font(style));
        graphics.drawString(text, (float) -widthOf(text, style) / 2, 0);
        graphics.setTransform(before);
    }

    @Override
    public double widthOf(String text, Mark.Style style) {
        if (WIDTHS.size() > MOST_WIDTHS) {
            WIDTHS.clear();
        }
        return WIDTHS.computeIfAbsent(
                Map.entry(style, text),
                key -> font(style).getStringBounds(text, METRICS).getWidth());
    }

    @Override
    public void show(UnderlayImage underlayImage, AffineTransform place, double opacity) {
        BufferedImage image = underlayImage.atLeast(Math.hypot(place.getScaleX(), place.getShearY())
                * graphics.getTransform().getScaleX());
        AffineTransform pixels = new AffineTransform(place);
        pixels.scale(1.0 / image.getWidth(), 1.0 / image.getHeight());
        graphics.setComposite(AlphaComposite.SrcOver.derive((float) opacity));
        graphics.drawImage(image, pixels, null);
        graphics.setComposite(AlphaComposite.SrcOver);
    }
}
