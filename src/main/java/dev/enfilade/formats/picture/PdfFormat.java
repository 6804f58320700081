package dev.enfilade.formats.picture;

import dev.enfilade.drawing.PrintedPage;
import dev.enfilade.formats.spi.Export;
import dev.enfilade.formats.spi.ExportFormat;
import dev.enfilade.formats.spi.RoughText;

/** A plan drawn to scale as a PDF, with a page for each level. */
public final class PdfFormat implements ExportFormat {
    @Override
    public String title() {
        return "PDF to scale";
    }

    @Override
    public String keyword() {
        return "pdf";
    }

    @Override
    public String extension() {
        return ".pdf";
    }

    @Override
    public Content content() {
        return Content.PICTURE;
    }

    @Override
    public boolean offers(PictureChoice choice) {
        return choice == PictureChoice.ALL_LEVELS;
    }

    @Override
    public byte[] bytes(Export export) {
        return PdfWriter.write(
                PrintedPage.of(export.narration(), export.print(), true),
                export.plan().title());
    }

    @Override
    public boolean isDisposable(RoughText file) {
        return file.headHas("\\A%PDF");
    }
}
