package dev.enfilade.formats.vector;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.parser.resources.RenderableResource;
import com.github.weisj.jsvg.renderer.NullPlatformSupport;
import com.github.weisj.jsvg.renderer.RenderContext;
import com.github.weisj.jsvg.renderer.output.Output;
import com.github.weisj.jsvg.view.FloatSize;
import com.github.weisj.jsvg.view.ViewBox;
import dev.enfilade.drawing.PictureDecoder;
import dev.enfilade.formats.importing.RawImport;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.InputFile;
import dev.enfilade.formats.io.UnicodeText;
import dev.enfilade.formats.io.XmlElement;
import dev.enfilade.formats.spi.ImportFormat;
import dev.enfilade.formats.spi.ProtectedWork;
import dev.enfilade.incremental.Work;
import dev.enfilade.text.RefusalException;
import java.awt.Dimension;
import java.awt.geom.AffineTransform;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import javax.xml.transform.TransformerException;
import org.xml.sax.SAXException;

/** A floorplan as an SVG. Its unit is that of its {@code viewBox}. No link out of the file is followed. */
public final class SvgDrawingFormat implements ImportFormat.OfBytes {
    /** The root element, after any declaration, comments and document type. */
    private static final Pattern START =
            Pattern.compile("(?s)(?:\\s++|<\\?.*?\\?>|<!--.*?-->){0,200}+(?:<!DOCTYPE\\s+svg|<(?:\\w+:)?svg[\\s>/])");

    private static final Pattern TRUE_LENGTH = Pattern.compile("[\\d.]+\\s*(mm|cm|in|pt|pc)");
    private static final double METRES_IN_A_PIXEL = 0.0254 / 96;

    /** An image that tells the painter of itself, and is never decoded. */
    private record Placeholder(Dimension size, BiConsumer<SvgPainter, AffineTransform> tell)
            implements RenderableResource {
        @Override
        public FloatSize intrinsicSize(RenderContext context) {
            return new FloatSize(size.width, size.height);
        }

        @Override
        public void render(Output output, RenderContext context, AffineTransform placing) {
            if (output instanceof SvgPainter painter) {
                tell.accept(painter, placing);
            }
        }
    }

    @Override
    public String title() {
        return "SVG";
    }

    @Override
    public List<String> extensions() {
        return List.of();
    }

    @Override
    public List<String> pictureExtensions() {
        return List.of(".svg");
    }

    @Override
    public boolean recognises(InputFile input) {
        return START.matcher(UnicodeText.roughly(input.bytes(), 1 << 16)).lookingAt();
    }

    @Override
    public void read(RawImport rawImport, InputFile input) throws FileException {
        PageImport.read(List.of(page(input, rawImport.work())), input, "units", rawImport);
    }

    static PaintedPage page(InputFile input, Work work) throws FileException {
        XmlElement root = XmlElement.read(input, element -> true, work);
        try {
            SvgGroups groups = new SvgGroups(input);
            SVGDocument document = new SVGLoader()
                    .load(
                            new ByteArrayInputStream(groups.bytes()),
                            null,
                            PictureDecoder.svgLoading()
                                    .resourceLoader((owner, address) -> {
                                        RenderableResource image = image(address, groups);
                                        return platform -> Optional.of(image);
                                    })
                                    .build());
            if (document == null) {
                throw new FileException(
                        input.file(), "is a damaged SVG, or one whose parts are nested or repeated too often");
            }
            FloatSize size = document.size();
            ViewBox view = document.viewBox();
            double pixels = Math.min(size.width / view.width, size.height / view.height);
            boolean trueSize =
                    TRUE_LENGTH.matcher(root.attribute("width").strip()).matches();
            PaintedPage page = new PaintedPage(
                    size.width / pixels, size.height / pixels, trueSize ? pixels * METRES_IN_A_PIXEL : 0, 0, work);
            AffineTransform toPage = new AffineTransform(
                    1 / pixels, 0, 0, -1 / pixels, 0, page.box().height());
            document.renderWithPlatform(NullPlatformSupport.INSTANCE, new SvgPainter(page, toPage), new ViewBox(size));
            return page;
        } catch (RefusalException | CancellationException e) {
            throw e;
        } catch (IOException | SAXException | TransformerException | RuntimeException | StackOverflowError e) {
            throw new FileException(input.file(), "is a damaged SVG", e);
        }
    }

    /** Only addresses that hold their own data come here. */
    private static RenderableResource image(URI address, SvgGroups groups) {
        Optional<String> name = groups.nameAt(address);
        if (name.isPresent()) {
            return new Placeholder(new Dimension(1, 1), (painter, placing) -> painter.nameGroup(name.get()));
        }
        String data = address.getSchemeSpecificPart();
        Dimension size = sizeOf(data.substring(data.indexOf(',') + 1));
        return new Placeholder(size, (painter, placing) -> painter.picture(size.width, size.height, placing));
    }

    /** What is no bitmap, such as another SVG, still fills its frame. */
    private static Dimension sizeOf(String base64) {
        try {
            return PictureDecoder.size(Base64.getMimeDecoder().decode(base64));
        } catch (IOException | IllegalArgumentException e) {
            return new Dimension(1, 1);
        }
    }

    /** Exporting an SVG again replaces the last. */
    @Override
    public Optional<ProtectedWork> protectedWork() {
        return Optional.empty();
    }
}
