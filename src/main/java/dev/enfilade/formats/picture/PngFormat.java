package dev.enfilade.formats.picture;

import dev.enfilade.drawing.PrintedPage;
import dev.enfilade.formats.spi.Export;
import dev.enfilade.formats.spi.ExportFormat;
import dev.enfilade.formats.spi.RoughText;

/** One level as a PNG picture. */
public final class PngFormat implements ExportFormat {
    @Override
    public String title() {
        return "PNG picture";
    }

    @Override
    public String keyword() {
        return "png";
    }

    @Override
    public String extension() {
        return ".png";
    }

    @Override
    public Content content() {
        return Content.PICTURE;
    }

    @Override
    public boolean offers(PictureChoice choice) {
        return choice == PictureChoice.RESOLUTION;
    }

    @Override
    public byte[] bytes(Export export) {
        return PngWriter.write(
                PrintedPage.of(export.narration(), export.print(), false).get(0),
                export.print().dotsPerInch());
    }

    @Override
    public boolean isDisposable(RoughText file) {
        return file.headHas("\\A\\x89PNG");
    }
}
