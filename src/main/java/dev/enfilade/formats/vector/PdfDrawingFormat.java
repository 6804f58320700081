package dev.enfilade.formats.vector;

import dev.enfilade.formats.importing.RawImport;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.InputFile;
import dev.enfilade.formats.io.Limits;
import dev.enfilade.formats.spi.ImportFormat;
import dev.enfilade.formats.spi.ProtectedWork;
import dev.enfilade.incremental.Work;
import dev.enfilade.text.RefusalException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.regex.Pattern;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;
import org.apache.pdfbox.rendering.PDFRenderer;

/** A floorplan as a PDF, drawn or scanned, with one or more floors on each page. */
public final class PdfDrawingFormat implements ImportFormat.OfBytes {
    /** A mail program or a server may have put a few lines before the header. */
    private static final Pattern START = Pattern.compile("(?s)(?![<{\\[]).{0,1024}?%PDF-\\d");

    @Override
    public String title() {
        return "PDF";
    }

    @Override
    public List<String> extensions() {
        return List.of();
    }

    @Override
    public List<String> pictureExtensions() {
        return List.of(".pdf");
    }

    @Override
    public boolean recognises(InputFile input) {
        return START.matcher(input.head()).lookingAt();
    }

    @Override
    public void read(RawImport rawImport, InputFile input) throws FileException {
        PageImport.read(pages(input, rawImport.work()), input, "points", rawImport);
    }

    static List<PaintedPage> pages(InputFile input, Work work) throws FileException {
        // PDFBox makes what it can of half a file, which would be half a building.
        String text = new String(input.bytes(), StandardCharsets.ISO_8859_1);
        if (text.lastIndexOf("%%EOF") <= text.lastIndexOf(" obj")) {
            throw new FileException(input.file(), "is a PDF that is cut short. Download or save it again");
        }
        try (PDDocument document = Loader.loadPDF(input.bytes())) {
            Limits.PAGES.check(document.getNumberOfPages(), input.file());
            PDFRenderer viewer = new PDFRenderer(document);
            List<PaintedPage> pages = new ArrayList<>();
            for (PDPage page : document.getPages()) {
                Limits.PAGES.check(pages.size() + 1L, input.file());
                pages.add(PdfPainter.paint(
                        page,
                        viewer,
                        pages.isEmpty() ? 0 : pages.get(pages.size() - 1).spent(),
                        work));
            }
            return pages;
        } catch (InvalidPasswordException e) {
            throw new FileException(
                    input.file(), "is a PDF that needs a password. Save or print a copy without one", e);
        } catch (RefusalException | CancellationException e) {
            throw e;
        } catch (IOException | RuntimeException | StackOverflowError e) {
            throw new FileException(
                    input.file(), "is a damaged PDF, or one that is encrypted in a way that cannot be read", e);
        }
    }

    /** Exporting a PDF again replaces the last. */
    @Override
    public Optional<ProtectedWork> protectedWork() {
        return Optional.empty();
    }
}
