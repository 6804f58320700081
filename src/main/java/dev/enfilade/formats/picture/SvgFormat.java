package dev.enfilade.formats.picture;

import dev.enfilade.drawing.PrintedPage;
import dev.enfilade.formats.spi.Export;
import dev.enfilade.formats.spi.ExportFormat;
import dev.enfilade.formats.spi.RoughText;

/** One level as an SVG picture. */
public final class SvgFormat implements ExportFormat.Text {
    @Override
    public String title() {
        return "SVG picture";
    }

    @Override
    public String keyword() {
        return "svg";
    }

    @Override
    public String extension() {
        return ".svg";
    }

    @Override
    public Content content() {
        return Content.PICTURE;
    }

    @Override
    public String text(Export export) {
        return SvgWriter.write(
                PrintedPage.of(export.narration(), export.print(), false).get(0));
    }

    @Override
    public boolean isDisposable(RoughText file) {
        return file.isXmlOf("svg");
    }
}
