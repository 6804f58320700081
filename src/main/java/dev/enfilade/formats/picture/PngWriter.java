package dev.enfilade.formats.picture;

import dev.enfilade.drawing.PrintedPage;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes a page as a PNG that records its resolution, so that it prints to scale. */
public final class PngWriter {

    private static final String METADATA = "javax_imageio_png_1.0";

    private PngWriter() {}

    public static byte[] write(PrintedPage page, int dotsPerInch) {
        page.checkResolution(dotsPerInch);
        return encode(page.bitmap(dotsPerInch / 96.0, BufferedImage.TYPE_INT_RGB), dotsPerInch);
    }

    static byte[] encode(BufferedImage image, int dotsPerInch) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
        try (ImageOutputStream output = new MemoryCacheImageOutputStream(bytes)) {
            IIOMetadataNode resolution = new IIOMetadataNode("pHYs");
            resolution.setAttribute("pixelsPerUnitXAxis", String.valueOf(Math.round(dotsPerInch / 0.0254)));
            resolution.setAttribute("pixelsPerUnitYAxis", resolution.getAttribute("pixelsPerUnitXAxis"));
            resolution.setAttribute("unitSpecifier", "meter");
            IIOMetadataNode root = new IIOMetadataNode(METADATA);
            root.appendChild(resolution);
            IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
            metadata.mergeTree(METADATA, root);
            writer.setOutput(output);
            writer.write(new IIOImage(image, null, metadata));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            writer.dispose();
        }
        return bytes.toByteArray();
    }
}
