package dev.enfilade.drawing;

import com.drew.imaging.ImageMetadataReader;
import com.drew.imaging.ImageProcessingException;
import com.drew.metadata.exif.ExifIFD0Directory;
import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.DocumentLimits;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.parser.resources.ResourcePolicy;
import com.github.weisj.jsvg.view.FloatSize;
import com.github.weisj.jsvg.view.ViewBox;
import dev.enfilade.text.RefusalException;
import java.awt.Color;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Iterator;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;
import org.apache.pdfbox.rendering.ImageType;
import org.apache.pdfbox.rendering.PDFRenderer;

/** Turns a PNG, a JPEG, an SVG or a page of a PDF into pixels. It follows no link out of the file. */
public final class PictureDecoder {
    /** A larger picture is refused before it is decoded. */
    public static final long MOST_PIXELS = 200_000_000;

    /** A picture as it is shown, and how many of its own pixels each of these stands for. */
    public record Bitmap(BufferedImage pixels, int step) {}
    /** Drawings are rendered this many pixels long, and photographs of more than one and a half times that are thinned. */
    private static final int LONGEST = 4096;

    /** Held here because the logging framework keeps loggers only weakly. */
    private static final Logger SVG_LOG = Logger.getLogger("com.github.weisj");

    private static final String PDF_IN_BASE64 = "JVBER";

    private PictureDecoder() {}

    static BufferedImage read(String base64, int page) throws IOException {

        try {
            return page(Base64.getDecoder().decode(base64), page);
        } catch (IllegalArgumentException e) {
            throw new IOException("is a damaged picture", e);
        }
    }

    /** A picture on white, or a page of one, counted from 1. */
    public static BufferedImage page(byte[] bytes, int page) throws IOException {
        try {
            String start =
                    new String(bytes, 0, Math.min(bytes.length, 8192), StandardCharsets.ISO_8859_1).replace("\0", "");
            if (ImageIO.getImageReaders(stream(bytes)).hasNext()) {
                return bitmap(bytes).pixels();
            }
            if (start.contains("%PDF-")) {
                return pdf(bytes, page);
            }
            if (start.contains("<svg") || start.contains(":svg")) {
                return svg(bytes);
            }
            throw new IOException("is not a PNG, JPEG, SVG or PDF picture");
        } catch (RuntimeException | StackOverflowError e) {
            throw new IOException("is a damaged picture", e);
        }
    }

    static int pages(String base64) {
        if (!base64.startsWith(PDF_IN_BASE64)) {
            return 1;
        }

        try (PDDocument document = Loader.loadPDF(Base64.getDecoder().decode(base64))) {
            return document.getNumberOfPages();
        } catch (IOException | RuntimeException e) { // Reading its first page will say what is wrong.
            return 1;
        }
    }

    private static ImageInputStream stream(byte[] bytes) {
        return new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes));
    }

    /** A reader that has the bytes as its input, and is to be disposed of. */
    private static ImageReader reader(byte[] bytes) throws IOException {
        ImageInputStream input = stream(bytes);
        Iterator<ImageReader> readers = ImageIO.getImageReaders(input);
        if (!readers.hasNext()) {
            throw new IOException("is a damaged picture");
        }
        ImageReader reader = readers.next();
        reader.setInput(input, true, true);
        return reader;
    }

    /** The size in pixels of a bitmap, which is not decoded. */
    public static Dimension size(byte[] bytes) throws IOException {
        ImageReader reader = reader(bytes);
        try {
            return new Dimension(reader.getWidth(0), reader.getHeight(0));
        } finally {
            reader.dispose();
        }
    }

    /** A PNG or a JPEG on white, turned as its EXIF says. */
    public static Bitmap bitmap(byte[] bytes) throws IOException {
        ImageReader reader = reader(bytes);
        try {
            if ((long) reader.getWidth(0) * reader.getHeight(0) > MOST_PIXELS) {
                throw new RefusalException("it is past the limit of " + MOST_PIXELS / 1_000_000 + " million pixels");
            }
            int step = (int) Math.ceil(Math.max(reader.getWidth(0), reader.getHeight(0)) / (1.5 * LONGEST));
            ImageReadParam thinning = reader.getDefaultReadParam();
            thinning.setSourceSubsampling(step, step, 0, 0);
            return new Bitmap(upright(reader.read(0, thinning), orientation(bytes)), step);
        } catch (RefusalException e) {
            throw new IOException("cannot be read: " + e.getMessage(), e);
        } catch (IOException | RuntimeException e) {
            throw new IOException(
                    "is a damaged picture, or a kind of "
                            + reader.getFormatName().toUpperCase(Locale.ROOT) + " that cannot be read",
                    e);
        } finally {
            reader.dispose();
        }
    }

    /** From 1 to 8, as EXIF numbers the ways in which a camera may have been held. */
    private static int orientation(byte[] bytes) {
        try {
            ExifIFD0Directory exif = ImageMetadataReader.readMetadata(new ByteArrayInputStream(bytes))
                    .getFirstDirectoryOfType(ExifIFD0Directory.class);
            return exif == null ? 1 : Objects.requireNonNullElse(exif.getInteger(ExifIFD0Directory.TAG_ORIENTATION), 1);
        } catch (ImageProcessingException | IOException unreadable) {
            return 1;
        }
    }

    private static BufferedImage upright(BufferedImage image, int orientation) {
        int width = image.getWidth();
        int height = image.getHeight();
        AffineTransform turn = switch (orientation) {
            case 2 -> new AffineTransform(-1, 0, 0, 1, width, 0);
            case 3 -> new AffineTransform(-1, 0, 0, -1, width, height);
            case 4 -> new AffineTransform(1, 0, 0, -1, 0, height);
            case 5 -> new AffineTransform(0, 1, 1, 0, 0, 0);
            case 6 -> new AffineTransform(0, 1, -1, 0, height, 0);
            case 7 -> new AffineTransform(0, -1, -1, 0, height, width);
            case 8 -> new AffineTransform(0, -1, 1, 0, 0, width);
            default -> new AffineTransform();
        };
        boolean sideways = turn.getScaleX() == 0;
        return onWhite(
                sideways ? height : width,
                sideways ? width : height,
                graphics -> graphics.drawImage(image, turn, null));
    }

    private static BufferedImage pdf(byte[] bytes, int page) throws IOException {
        int pages;
        try (PDDocument document = Loader.loadPDF(bytes)) {
            pages = document.getNumberOfPages();
            if (page <= pages) {
                PDRectangle box = document.getPage(page - 1).getCropBox();
                PDFRenderer renderer = new PDFRenderer(document);
                renderer.setSubsamplingAllowed(true);
                return renderer.renderImage(
                        page - 1, LONGEST / Math.max(box.getWidth(), box.getHeight()), ImageType.RGB);
            }
        } catch (InvalidPasswordException e) {
            throw new IOException("is a PDF that needs a password", e);
        } catch (IOException e) {
            throw new IOException("is a damaged PDF", e);
        }
        throw new IOException("has only " + pages + (pages == 1 ? " page" : " pages"));
    }

    /** How every SVG is loaded: quietly, within limits, and with nothing from outside it. */
    public static LoaderContext.Builder svgLoading() {
        SVG_LOG.setLevel(Level.OFF);
        return LoaderContext.builder()
                .externalResourcePolicy(ResourcePolicy.DENY_EXTERNAL)
                .documentLimits(new DocumentLimits(100, DocumentLimits.DEFAULT_MAX_USE_NESTING_DEPTH, 1_000_000));
    }

    private static BufferedImage svg(byte[] bytes) throws IOException {
        SVGDocument document = new SVGLoader()
                .load(new ByteArrayInputStream(bytes), null, svgLoading().build());
        if (document == null) {
            throw new IOException("is a damaged SVG");
        }
        FloatSize size = document.size();
        double scale = LONGEST / Math.max(size.width, size.height);
        return onWhite((int) Math.ceil(size.width * scale), (int) Math.ceil(size.height * scale), graphics -> {
            graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
            graphics.scale(scale, scale);
            document.render((Component) null, graphics, new ViewBox(size));
        });
    }

    private static BufferedImage onWhite(int width, int height, Consumer<Graphics2D> paint) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setColor(Color.WHITE);
        graphics.fillRect(0, 0, width, height);
        paint.accept(graphics);
        return image;
    }
}
