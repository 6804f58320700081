package dev.enfilade.formats.picture;

import static java.util.Objects.requireNonNull;

import dev.enfilade.drawing.BitmapSurface;
import dev.enfilade.drawing.Mark;
import dev.enfilade.drawing.PrintedPage;
import dev.enfilade.drawing.Surface;
import dev.enfilade.drawing.Typeface;
import dev.enfilade.drawing.UnderlayImage;
import java.awt.Color;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.text.Bidi;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.pdmodel.graphics.image.LosslessFactory;
import org.apache.pdfbox.pdmodel.graphics.state.PDExtendedGraphicsState;
import org.apache.pdfbox.pdmodel.graphics.state.RenderingMode;
import org.apache.pdfbox.pdmodel.interactive.viewerpreferences.PDViewerPreferences;
import org.apache.pdfbox.util.Matrix;

/** Writes pages as a PDF, to scale. Latin, Greek and Cyrillic stay text; other scripts are drawn in the system's font. */
public final class PdfWriter implements Surface {
    private static final float POINTS_TO_A_PIXEL = 0.75f;

    private static final FontRenderContext OUTLINES = new FontRenderContext(null, true, true);

    private interface Writing {
        void run() throws IOException;
    }

    private final PDDocument document;
    private final PDFont font;
    private final PDPageContentStream out;
    private final Map<Integer, PDExtendedGraphicsState> opacities = new HashMap<>();

    private PdfWriter(PDDocument document, PDFont font, PDPageContentStream out) {
        this.document = document;
        this.font = font;
        this.out = out;
    }

    public static byte[] write(List<PrintedPage> pages, String title) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (PDDocument document = new PDDocument();
                InputStream letters = requireNonNull(PDDocument.class.getResourceAsStream(Typeface.FILE))) {
            PDFont font = PDType0Font.load(document, letters);
            for (PrintedPage page : pages) {
                PDPage sheet = new PDPage(new PDRectangle(
                        (float) page.view().width() * POINTS_TO_A_PIXEL,
                        (float) page.view().height() * POINTS_TO_A_PIXEL));
                document.addPage(sheet);
                try (PDPageContentStream out = new PDPageContentStream(document, sheet)) {
                    out.transform(new Matrix(
                            POINTS_TO_A_PIXEL,
                            0,
                            0,
                            -POINTS_TO_A_PIXEL,
                            0,
                            sheet.getMediaBox().getHeight()));
                    out.setMiterLimit(3);
                    page.paintOn(new PdfWriter(document, font, out));
                }
            }
            PDViewerPreferences viewing = new PDViewerPreferences();
            viewing.setPrintScaling(PDViewerPreferences.PRINT_SCALING.None);
            document.getDocumentCatalog().setViewerPreferences(viewing);
            document.getDocumentInformation().setTitle(title);
            document.setDocumentId(0L);
            document.save(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    @Override
    public void fill(Shape shape, int colour) {
        painted(colour, () -> {
            trace(shape);
            if (shape.getPathIterator(null).getWindingRule() == PathIterator.WIND_EVEN_ODD) {
                out.fillEvenOdd();
            } else {
                out.fill();
            }
        });
    }

    @Override
    public void stroke(Shape shape, Pen pen) {
        painted(pen.colour(), () -> {
            out.setLineWidth((float) pen.width());
            out.setLineJoinStyle(pen.mitred() ? 0 : 1);
            out.setLineDashPattern(pen.dash() > 0 ? new float[] {(float) pen.dash()} : new float[0], 0);
            trace(shape);
            out.stroke();
        });
    }

    @Override
    public void write(String text, Mark.Style style, int colour, AffineTransform place) {
        AffineTransform start = new AffineTransform(place);
        start.translate(-widthOf(text, style) / 2, 0);
        painted(colour, () -> {
            if (inFont(text).isEmpty()) {
                trace(new TextLayout(text, BitmapSurface.font(style), OUTLINES).getOutline(start));
                out.fill();
                return;
            }
            start.scale(1, -1);
            out.setLineWidth((float) style.size() / 30);
            out.beginText();
            out.setRenderingMode(style.bold() ? RenderingMode.FILL_STROKE : RenderingMode.FILL);
            out.setFont(font, (float) style.size());
            out.setTextMatrix(new Matrix(start));
            out.showText(text);
            out.endText();
        });
    }

    @Override
    public double widthOf(String text, Mark.Style style) {
        return inFont(text)
                .map(width -> width * style.size())
                .orElseGet(() -> BitmapSurface.font(style)
                        .getStringBounds(text, OUTLINES)
                        .getWidth());
    }

    /** A text's width at size one; empty if the embedded font cannot set it. */
    private Optional<Double> inFont(String text) {
        try {
            return Bidi.requiresBidi(text.toCharArray(), 0, text.length())
                    ? Optional.empty()
                    : Optional.of(font.getStringWidth(text) / 1000.0);
        } catch (IOException | IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    @Override
    public void show(UnderlayImage underlayImage, AffineTransform place, double opacity) {
        AffineTransform upright = new AffineTransform(place);
        upright.translate(0, 1);
        upright.scale(1, -1);
        painted(
                (int) Math.round(255 * opacity) << 24,
                () -> out.drawImage(
                        LosslessFactory.createFromImage(document, underlayImage.atLeast(2000)), new Matrix(upright)));
    }

    private void painted(int colour, Writing writing) {
        try {
            out.saveGraphicsState();
            out.setStrokingColor(new Color(colour));
            out.setNonStrokingColor(new Color(colour));
            out.setGraphicsStateParameters(opacities.computeIfAbsent(colour >>> 24, PdfWriter::opacity));
            writing.run();
            out.restoreGraphicsState();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static PDExtendedGraphicsState opacity(int alpha) {
        PDExtendedGraphicsState state = new PDExtendedGraphicsState();
        state.setStrokingAlphaConstant(alpha / 255f);
        state.setNonStrokingAlphaConstant(alpha / 255f);
        return state;
    }

    private void trace(Shape shape) throws IOException {
        float[] at = new float[6];
        for (PathIterator steps = shape.getPathIterator(null, 0.02); !steps.isDone(); steps.next()) {
            switch (steps.currentSegment(at)) {
                case PathIterator.SEG_MOVETO -> out.moveTo(at[0], at[1]);
                case PathIterator.SEG_LINETO -> out.lineTo(at[0], at[1]);
                default -> out.closePath();
            }
        }
    }
}
