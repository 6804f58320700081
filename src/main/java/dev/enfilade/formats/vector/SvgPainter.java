package dev.enfilade.formats.vector;

import com.github.weisj.jsvg.nodes.text.EmojiGlyph;
import com.github.weisj.jsvg.nodes.text.Glyph;
import com.github.weisj.jsvg.renderer.RenderContext;
import com.github.weisj.jsvg.renderer.impl.context.RenderContextAccessor;
import com.github.weisj.jsvg.renderer.output.Output;
import com.github.weisj.jsvg.renderer.output.TextOutput;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.PaintContext;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.Transparency;
import java.awt.geom.AffineTransform;
import java.awt.geom.NoninvertibleTransformException;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ImageObserver;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Takes what JSVG paints and puts it on a page. Each element has a painter of its own, which begins as a copy of its parent's. */
final class SvgPainter implements Output, TextOutput {
    /**
     * A letter that has been laid out and not yet painted. Its text may still be moved, to centre it.
     *
     * @param ink the middle of its outline; absent if it has none
     */
    private record Letter(
            String text,
            AffineTransform placing,
            double advance,
            double size,
            @Nullable Point2D ink,
            boolean filled) {}

    private final PaintedPage page;
    private final @Nullable SvgPainter parent;
    private final Deque<Letter> letters = new ArrayDeque<>();
    private AffineTransform transform;
    private Patch clip;
    private Stroke stroke = new BasicStroke();
    /** Absent for a pattern. */
    private @Nullable Color paint = Color.BLACK;

    private float opacity = 1;
    private String group = "";
    private boolean masked;
    private boolean inText;

    SvgPainter(PaintedPage page, AffineTransform toPage) {
        this.page = page;
        this.parent = null;
        this.transform = toPage;
        this.clip = page.whole();
    }

    private SvgPainter(SvgPainter parent) {
        this.page = parent.page;
        this.parent = parent;
        this.transform = parent.transform();
        this.clip = parent.clip;
        this.stroke = parent.stroke;
        this.paint = parent.paint;
        this.opacity = parent.opacity;
        this.group = parent.group;
        this.masked = parent.masked;
    }

    /** Names the group that this painter's element is in. */
    void nameGroup(String name) {
        if (parent != null) {
            parent.group = PenLayers.within(parent.group, name);
        }
    }

    void picture(int width, int height, AffineTransform placing) {
        page.picture(
                onPage(placing.createTransformedShape(new Rectangle2D.Double(0, 0, width, height))),
                (long) width * height,
                clip);
    }

    private Shape onPage(Shape shape) {
        return transform.createTransformedShape(shape);
    }

    private Pen pen() {
        Pen pen = paint != null ? Pen.of(group, paint, opacity) : Pen.pattern(group, opacity);
        return masked ? pen.sheer() : pen;
    }

    @Override
    public void fillShape(Shape shape) {
        if (inText) {
            write(shape, true);
        } else {
            page.fill(onPage(shape), pen(), clip);
        }
    }

    @Override
    public void drawShape(Shape shape) {
        if (inText) {
            write(shape, false);
        } else if (stroke instanceof BasicStroke line && line.getLineWidth() > 0) {
            page.stroke(
                    onPage(shape),
                    pen(),
                    line.getLineWidth() * Math.sqrt(Math.abs(transform.getDeterminant())),
                    Subpaths.hasGaps(line.getDashArray()),
                    clip);
        }
    }

    /** Writes the next letters, as far as some outlines are theirs. The outline round a letter that is filled is only its halo. */
    private void write(Shape outlines, boolean filling) {
        Rectangle2D run = outlines.getBounds2D();
        while (!letters.isEmpty()) {
            Letter letter = letters.element();
            if (letter.ink != null && !(run.contains(letter.ink) && (filling || !letter.filled))) {
                return;
            }
            AffineTransform placing = transform();
            placing.concatenate(letters.remove().placing);
            page.write(
                    Paint.Lettering.of(pen(), letter.text, placing, new Point(letter.advance, 0), -letter.size), clip);
        }
    }

    @Override
    public TextOutput textOutput() {
        return this;
    }

    @Override
    public void beginText() {
        inText = true;
    }

    @Override
    public void codepoint(String text, AffineTransform placing, RenderContext context) {
        boolean filled = context.fillOpacity() > 0 && context.fillPaint().isVisible(context);
        if (filled || (context.strokeOpacity() > 0 && context.strokePaint().isVisible(context))) {
            Glyph glyph = RenderContextAccessor.instance().font(context).codepointGlyph(text);
            Rectangle2D ink = glyph.isRendered() && !(glyph instanceof EmojiGlyph)
                    ? placing.createTransformedShape(glyph.glyphOutline()).getBounds2D()
                    : new Rectangle2D.Double();
            letters.add(new Letter(
                    text,
                    new AffineTransform(placing),
                    glyph.advance(),
                    context.measureContext().em(),
                    ink.isEmpty() ? null : new Point2D.Double(ink.getCenterX(), ink.getCenterY()),
                    filled));
        }
    }

    @Override
    public void glyphRunBreak() {}

    @Override
    public void endText() {
        inText = false;
        letters.clear();
    }

    // The file's own pictures come through picture(). These are only the bitmaps that JSVG makes of emoji.
    @Override
    public void drawImage(BufferedImage image) {}

    @Override
    public void drawImage(Image image, @Nullable ImageObserver observer) {}

    @Override
    public void drawImage(Image image, AffineTransform placing, @Nullable ImageObserver observer) {}

    @Override
    public void setPaint(java.awt.Paint given) {
        paint = given instanceof Color colour ? colour : sampled(given);
    }

    /** A gradient counts as its colour at one point, and as sheer if any part of it is. */
    private static Color sampled(java.awt.Paint gradient) {
        Rectangle pixel = new Rectangle(1, 1);
        PaintContext context = gradient.createContext(
                ColorModel.getRGBdefault(), pixel, pixel, new AffineTransform(), new RenderingHints(null));
        int rgb = context.getColorModel().getRGB(context.getRaster(0, 0, 1, 1).getDataElements(0, 0, null));
        context.dispose();
        return new Color(
                (rgb & 0xFFFFFF) | (gradient.getTransparency() == Transparency.OPAQUE ? 0xFF000000 : 0x80000000), true);
    }

    /**
     * JSVG supplies three paints late: a gradient, a pattern, and a mask for the paints that follow. The last two would be rendered as
     * bitmaps of any size, so they are not asked for. Only the class that supplies one tells which it is.
     */
    @Override
    public void setPaint(Supplier<java.awt.Paint> late) {
        if (late.getClass().getName().contains("Gradient")) {
            setPaint(late.get());
        } else {
            paint = null;
            masked = true;
        }
    }

    @Override
    public void setStroke(Stroke given) {
        stroke = given;
    }

    @Override
    public Stroke stroke() {
        return stroke;
    }

    @Override
    public void applyClip(Shape shape) {
        clip = page.clipped(clip, onPage(shape));
    }

    @Override
    public Rectangle2D clipBounds() {
        Box box = clip.box().isEmpty() ? page.box() : clip.box();
        try {
            return transform
                    .createInverse()
                    .createTransformedShape(new Rectangle2D.Double(box.minX(), box.minY(), box.width(), box.height()))
                    .getBounds2D();
        } catch (NoninvertibleTransformException flattened) {
            return new Rectangle2D.Double();
        }
    }

    @Override
    public Optional<Float> contextFontSize() {
        return Optional.empty();
    }

    @Override
    public Output createChild() {
        page.spend(1);
        return new SvgPainter(this);
    }

    @Override
    public void dispose() {}

    @Override
    public void debugPaint(Consumer<Graphics2D> painter) {}

    @Override
    public @Nullable RenderingHints renderingHints() {
        return null;
    }

    @Override
    public @Nullable Object renderingHint(RenderingHints.Key key) {
        return null;
    }

    @Override
    public void setRenderingHint(RenderingHints.Key key, @Nullable Object value) {}

    @Override
    public AffineTransform transform() {
        return new AffineTransform(transform);
    }

    @Override
    public void setTransform(AffineTransform given) {
        transform = new AffineTransform(given);
    }

    @Override
    public void applyTransform(AffineTransform more) {
        transform.concatenate(more);
    }

    @Override
    public void rotate(double radians) {
        transform.rotate(radians);
    }

    @Override
    public void scale(double x, double y) {
        transform.scale(x, y);
    }

    @Override
    public void translate(double x, double y) {
        transform.translate(x, y);
    }

    @Override
    public float currentOpacity() {
        return opacity;
    }

    @Override
    public void applyOpacity(float more) {
        opacity *= more;
    }

    @Override
    public SafeState safeState() {
        SvgPainter saved = new SvgPainter(this);
        return () -> {
            transform = saved.transform();
            clip = saved.clip;
            stroke = saved.stroke;
            paint = saved.paint;
            opacity = saved.opacity;
            masked = saved.masked;
        };
    }

    @Override
    public boolean supportsFilters() {
        return false;
    }

    @Override
    public boolean supportsColors() {
        return true;
    }
}
