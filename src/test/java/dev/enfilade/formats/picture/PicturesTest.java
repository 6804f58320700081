package dev.enfilade.formats.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.enfilade.Plans;
import dev.enfilade.drawing.Overlay;
import dev.enfilade.drawing.PrintSettings;
import dev.enfilade.drawing.PrintedPage;
import dev.enfilade.drawing.UnderlayImage;
import dev.enfilade.drawing.overlays.Overlays;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.plan.settings.WallSettings;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;

class PicturesTest {
    private static final String AWKWARD = "<b>&\"Стол\"\u0007";
    private static final Narration PLAN = Narration.of(Plans.twoRooms()
            .with(Plans.room("r1", AWKWARD, 0, 0, 6, 4))
            .with(Plans.room("r3", "屋根", 0, 0, 6, 4).placed("r3", 1)));

    private static PrintedPage page(Overlay... overlays) {
        return PrintedPage.of(PLAN, new PrintSettings(List.of(overlays), 0, PrintSettings.Paper.A4, 50, 150), false)
                .get(0);
    }

    /** How many millimetres the walls span from left to right, along the middle of the drawing. */
    private static double wallSpan(BufferedImage image, double dotsPerInch) {
        int row = image.getHeight() * 36 / 100;
        int insideBorder = (int) (10 / 25.4 * dotsPerInch);
        IntSummaryStatistics dark = IntStream.range(insideBorder, image.getWidth() - insideBorder)
                .filter(x -> (image.getRGB(x, row) & 0xFF) < 110)
                .summaryStatistics();
        return (dark.getMax() - dark.getMin() + 1) * 25.4 / dotsPerInch;
    }

    @Test
    void everyFormatIsToScale() throws IOException {
        double expected = (11 + 2 * WallSettings.USUAL.outer()) * 1000 / 50;
        assertThat(wallSpan(ImageIO.read(new ByteArrayInputStream(PngWriter.write(page(), 150))), 150))
                .isCloseTo(expected, within(0.4));
        BufferedImage svg = UnderlayImage.of(
                        Base64.getEncoder()
                                .encodeToString(SvgWriter.write(page()).getBytes(StandardCharsets.UTF_8)),
                        1)
                .whole();
        assertThat(SvgWriter.write(page())).contains("width=\"297mm\" height=\"210mm\"");
        assertThat(wallSpan(svg, svg.getWidth() * 25.4 / 297)).isCloseTo(expected, within(0.4));
        try (PDDocument pdf = Loader.loadPDF(PdfWriter.write(List.of(page()), "Plan"))) {
            assertThat(wallSpan(new PDFRenderer(pdf).renderImageWithDPI(0, 150), 150))
                    .isCloseTo(expected, within(0.4));
        }
    }

    @Test
    void namesStayTextInSvgAndTheOverlaysAreTheChosenOnes() throws Exception {
        String text = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(SvgWriter.write(page(Overlays.DIMENSIONS, Overlays.SKELETON))
                        .getBytes(StandardCharsets.UTF_8)))
                .getDocumentElement()
                .getTextContent();
        assertThat(text.lines())
                .contains("<b>&\"Стол\" ", "Kitchen", "20 m²", "5.00", "Skeleton", "1:50 on A4")
                .doesNotContain("Links");
    }

    @Test
    void aPdfHasAPageForEachLevelInAnyScript() throws IOException {
        try (PDDocument pdf =
                Loader.loadPDF(PdfWriter.write(PrintedPage.of(PLAN, PrintSettings.USUAL, true), "Plan"))) {
            assertThat(pdf.getNumberOfPages()).isEqualTo(2);
            assertThat(new PDFTextStripper().getText(pdf)).contains("Kitchen", "Untitled", "Level 1", "2 of 2");
        }
    }

    @Test
    void aScaleThatDoesNotFitSaysWhichWould() {
        assertThatThrownBy(() ->
                        PrintedPage.of(PLAN, new PrintSettings(List.of(), 0, PrintSettings.Paper.A4, 20, 150), false))
                .hasMessage("at 1:20 the plan does not fit on A4 paper; at 1:50 it would");
        assertThat(PrintedPage.of(PLAN, new PrintSettings(List.of(), 0, null, 20, 150), false)
                                .get(0)
                                .view()
                                .width()
                        / PrintedPage.PIXELS_TO_A_MILLIMETRE)
                .isCloseTo(841, within(1e-6));
    }
}
