package dev.enfilade.formats.vector;

import dev.enfilade.geometry.Point;
import dev.enfilade.incremental.Work;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.GeneralPath;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.pdfbox.contentstream.PDFGraphicsStreamEngine;
import org.apache.pdfbox.contentstream.operator.Operator;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.documentinterchange.markedcontent.PDPropertyList;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.graphics.blend.BlendMode;
import org.apache.pdfbox.pdmodel.graphics.color.PDColor;
import org.apache.pdfbox.pdmodel.graphics.form.PDFormXObject;
import org.apache.pdfbox.pdmodel.graphics.form.PDTransparencyGroup;
import org.apache.pdfbox.pdmodel.graphics.image.PDImage;
import org.apache.pdfbox.pdmodel.graphics.optionalcontent.PDOptionalContentGroup;
import org.apache.pdfbox.pdmodel.graphics.optionalcontent.PDOptionalContentMembershipDictionary;
import org.apache.pdfbox.pdmodel.graphics.state.PDGraphicsState;
import org.apache.pdfbox.pdmodel.graphics.state.RenderingMode;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.util.Matrix;
import org.apache.pdfbox.util.Vector;
import org.jspecify.annotations.Nullable;

/** Follows the instructions of one page of a PDF, as it is cropped and turned for showing. Comments on the page are left out. */
final class PdfPainter extends PDFGraphicsStreamEngine {
    private static final double METRES_IN_A_POINT = 0.0254 / 72;

    /** Instructions that paint nothing count towards the limit too, at this many to a line. */
    private static final int INSTRUCTIONS_TO_A_LINE = 20;

    /** The layer that content is in, whether that is switched on, and the opacity of the groups round it. */
    private record Scope(String layer, boolean shown, double opacity) {}

    private final PDFRenderer viewer;
    private final PaintedPage page;
    private final AffineTransform toPage = new AffineTransform();
    private final Deque<Scope> scopes = new ArrayDeque<>(List.of(new Scope("", true, 1)));
    private final IdentityHashMap<Path2D, Patch> clips = new IdentityHashMap<>();
    private final Path2D path = new Path2D.Double();
    private int clipRule = -1;
    private long instructions;

    private PdfPainter(PDPage source, PDFRenderer viewer, long spent, Work work) {
        super(source);
        this.viewer = viewer;
        PDRectangle crop = source.getCropBox();
        int quarters = source.getRotation() / 90;
        double width = quarters % 2 == 0 ? crop.getWidth() : crop.getHeight();
        double height = quarters % 2 == 0 ? crop.getHeight() : crop.getWidth();
        page = new PaintedPage(width, height, METRES_IN_A_POINT * source.getUserUnit(), spent, work);
        toPage.translate(width / 2, height / 2);
        toPage.quadrantRotate(-quarters);
        toPage.translate(-crop.getLowerLeftX() - crop.getWidth() / 2.0, -crop.getLowerLeftY() - crop.getHeight() / 2.0);
    }

    /**
     * Paints a page.
     *
     * @param viewer says which of the document's layers are switched on
     */
    static PaintedPage paint(PDPage source, PDFRenderer viewer, long spent, Work work) throws IOException {
        PdfPainter painter = new PdfPainter(source, viewer, spent, work);
        painter.processPage(source);
        return painter.page;
    }

    @Override
    protected void processOperator(Operator operator, List<COSBase> operands) throws IOException {
        if (++instructions % INSTRUCTIONS_TO_A_LINE == 0) {
            page.spend(1);
        }
        super.processOperator(operator, operands);
    }

    private Scope scope() {
        return scopes.element();
    }

    private void enter(@Nullable PDPropertyList content, double opacity) {
        Scope outer = scope();
        String layer = content instanceof PDOptionalContentGroup group && group.getName() != null
                ? PenLayers.within(outer.layer, group.getName())
                : outer.layer;
        scopes.push(new Scope(layer, outer.shown && isShown(content), outer.opacity * opacity));
    }

    private boolean isShown(@Nullable PDPropertyList content) {
        if (content instanceof PDOptionalContentMembershipDictionary members
                && !members.getOCGs().isEmpty()) {
            String policy = members.getVisibilityPolicy().getName();
            Predicate<PDPropertyList> agrees =
                    member -> (!(member instanceof PDOptionalContentGroup) || isShown(member)) == policy.endsWith("On");
            return policy.startsWith("All")
                    ? members.getOCGs().stream().allMatch(agrees)
                    : members.getOCGs().stream().anyMatch(agrees);
        }
        return !(content instanceof PDOptionalContentGroup group) || viewer.isGroupEnabled(group);
    }

    @Override
    public void beginMarkedContentSequence(COSName tag, @Nullable COSDictionary properties) {
        enter(properties == null ? null : PDPropertyList.create(properties), 1);
    }

    @Override
    public void endMarkedContentSequence() {
        leaveTo(Math.max(1, scopes.size() - 1));
    }

    private void leaveTo(int depth) {
        while (scopes.size() > depth) {
            scopes.pop();
        }
    }

    @Override
    public void showForm(PDFormXObject form) throws IOException {
        int depth = scopes.size();
        enter(form.getOptionalContent(), 1);
        try {
            super.showForm(form);
        } finally {
            leaveTo(depth);
        }
    }

    @Override
    public void showTransparencyGroup(PDTransparencyGroup form) throws IOException {
        int depth = scopes.size();
        enter(form.getOptionalContent(), getGraphicsState().getNonStrokeAlphaConstant() * (isBlended() ? 0.9 : 1));
        try {
            super.showTransparencyGroup(form);
        } finally {
            leaveTo(depth);
        }
    }

    private boolean isBlended() {
        return getGraphicsState().getSoftMask() != null || getGraphicsState().getBlendMode() != BlendMode.NORMAL;
    }

    private Pen pen(boolean stroking) throws IOException {
        PDGraphicsState state = getGraphicsState();
        PDColor colour = stroking ? state.getStrokingColor() : state.getNonStrokingColor();
        double opacity = scope().opacity * (stroking ? state.getAlphaConstant() : state.getNonStrokeAlphaConstant());
        if (colour.getColorSpace() == null || colour.getColorSpace().getName().equals("Pattern")) {
            return Pen.pattern(scope().layer, opacity);
        }
        Pen pen = Pen.of(scope().layer, new Color(colour.toRGB()), opacity);
        return isBlended() ? pen.sheer() : pen;
    }

    /** Each path of the clip is worked out once, with those before it. */
    private Patch currentClip() {
        Patch clip = null;
        for (Path2D each : getGraphicsState().getCurrentClippingPaths()) {
            Patch outer = clip;
            clip = clips.computeIfAbsent(
                    each, fresh -> page.clipped(outer == null ? page.whole() : outer, onPage(fresh)));
        }
        return clip == null ? page.whole() : clip;
    }

    private Shape onPage(Shape shape) {
        return toPage.createTransformedShape(shape);
    }

    private void paint(int fillRule, boolean stroked) throws IOException {
        if (scope().shown && fillRule >= 0) {
            path.setWindingRule(fillRule);
            page.fill(onPage(path), pen(false), currentClip());
        }
        if (scope().shown && stroked) {
            PDGraphicsState state = getGraphicsState();
            double scale = Math.sqrt(Math.abs(state.getCurrentTransformationMatrix()
                    .createAffineTransform()
                    .getDeterminant()));
            page.stroke(
                    onPage(path),
                    pen(true),
                    Math.abs(state.getLineWidth()) * scale,
                    Subpaths.hasGaps(state.getLineDashPattern().getDashArray()),
                    currentClip());
        }
        endPath();
    }

    @Override
    public void strokePath() throws IOException {
        paint(-1, true);
    }

    @Override
    public void fillPath(int rule) throws IOException {
        paint(rule, false);
    }

    @Override
    public void fillAndStrokePath(int rule) throws IOException {
        paint(rule, true);
    }

    @Override
    public void shadingFill(COSName shading) {
        if (scope().shown) {
            page.fill(
                    new Rectangle2D.Double(0, 0, page.box().width(), page.box().height()),
                    Pen.pattern(scope().layer, scope().opacity),
                    currentClip());
        }
    }

    @Override
    public void clip(int rule) {
        clipRule = rule;
    }

    @Override
    public void endPath() {
        if (clipRule >= 0 && path.getCurrentPoint() != null) {
            path.setWindingRule(clipRule);
            getGraphicsState().intersectClippingPath(new GeneralPath(path));
        }
        clipRule = -1;
        path.reset();
    }

    @Override
    public void appendRectangle(Point2D first, Point2D second, Point2D third, Point2D fourth) {
        path.moveTo(first.getX(), first.getY());
        Stream.of(second, third, fourth).forEach(corner -> path.lineTo(corner.getX(), corner.getY()));
        path.closePath();
    }

    @Override
    public void moveTo(float x, float y) {
        path.moveTo(x, y);
    }

    @Override
    public void lineTo(float x, float y) {
        path.lineTo(x, y);
    }

    @Override
    public void curveTo(float x1, float y1, float x2, float y2, float x3, float y3) {
        path.curveTo(x1, y1, x2, y2, x3, y3);
    }

    @Override
    public @Nullable Point2D getCurrentPoint() {
        return path.getCurrentPoint();
    }

    @Override
    public void closePath() {
        path.closePath();
    }

    @Override
    public void drawImage(PDImage image) {
        if (scope().shown) {
            AffineTransform placing =
                    getGraphicsState().getCurrentTransformationMatrix().createAffineTransform();
            page.picture(
                    onPage(placing.createTransformedShape(new Rectangle2D.Double(0, 0, 1, 1))),
                    (long) image.getWidth() * image.getHeight(),
                    currentClip());
        }
    }

    @Override
    protected void showGlyph(Matrix placing, PDFont font, int code, Vector advance) throws IOException {
        String text = font.toUnicode(code);
        if (text != null && scope().shown) {
            RenderingMode mode = getGraphicsState().getTextState().getRenderingMode();
            AffineTransform transform = new AffineTransform(toPage);
            transform.concatenate(placing.createAffineTransform());
            Pen pen = mode.isFill() || mode.isStroke() ? pen(!mode.isFill()) : Pen.of(scope().layer, Color.BLACK, 0);
            page.write(
                    Paint.Lettering.of(pen, text, transform, new Point(advance.getX(), advance.getY()), 1),
                    currentClip());
        }
    }
}
