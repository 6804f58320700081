package dev.enfilade.formats.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.enfilade.drawing.Houses;
import dev.enfilade.drawing.PrintSettings;
import dev.enfilade.drawing.PrintedPage;
import dev.enfilade.drawing.Sheets;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Note;
import dev.enfilade.plan.Plan;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.ImageType;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Lays a ruler on a printed PDF. It knows only the dots that PDFBox renders, the size of an inch and the scale that was asked for. */
class PdfMeasurementTest {
    /** A dot of the rendering stands for this many metres of the building. */
    private static final double DOT = 0.0025;

    /** The border and the lettering have no run of ink that is this many metres long both ways. */
    private static final double BLOT = 0.25;

    private static byte[] pdf(Plan plan, int scale) {
        return PdfWriter.write(
                PrintedPage.of(
                        Narration.of(plan),
                        new PrintSettings(List.of(), null, PrintSettings.Paper.A4, scale, 150),
                        true),
                "House");
    }

    @ParameterizedTest
    @ValueSource(ints = {50, 100})
    void everyRoomAndEveryWallMeasuresTrueToACentimetre(int scale) throws IOException {
        BufferedImage sheet;
        try (PDDocument pdf = Loader.loadPDF(pdf(Houses.bungalow(), scale))) {
            sheet = new PDFRenderer(pdf).renderImageWithDPI(0, (float) (0.0254 * scale / DOT), ImageType.GRAY);
        }
        Box walls = walls(sheet);
        assertThat(walls.width() * DOT).isCloseTo(9.85, within(0.01));
        assertThat(walls.height() * DOT).isCloseTo(6.2, within(0.01));
        // The ruler is laid some metres from the upper left corner, clear of doors, windows and labels.
        assertThat(across(sheet, walls, 5.5))
                .containsExactly(new double[] {0.35, 4.2, 0.1, 1.65, 0.25, 2.8, 0.5}, within(0.01));
        assertThat(across(sheet, walls, 2.05)).containsExactly(new double[] {0.35, 9, 0.5}, within(0.01));
        for (double fromWest : new double[] {0.55, 6.2, 9.1}) {
            assertThat(down(sheet, walls, fromWest))
                    .containsExactly(new double[] {0.35, 1.75, 0.15, 3.6, 0.35}, within(0.01));
        }
    }

    @Test
    void theSamePlanGivesTheSameBytes() {
        Plan plan = Houses.bungalow().with(new Note("t1", 0, "Flue", new Point(3, 8), new Point(1, -2)));
        assertThat(PdfWriter.write(List.of(Sheets.page(plan, 0)), "House"))
                .isEqualTo(PdfWriter.write(List.of(Sheets.page(plan, 0)), "House"));
    }

    private static boolean isInk(BufferedImage sheet, int x, int y) {
        return sheet.getRaster().getSample(x, y, 0) < 150;
    }

    /** The box round the building's outer walls, in dots: round all the ink that is thick both ways. */
    private static Box walls(BufferedImage sheet) {
        int side = (int) (BLOT / DOT);
        Box box = Box.EMPTY;
        for (int y = 0; y + side < sheet.getHeight(); y += 20) {
            for (int x = 0; x + side < sheet.getWidth(); x += 20) {
                int left = x;
                int top = y;
                if (isInk(sheet, x, y)
                        && IntStream.range(0, side)
                                .allMatch(i ->
                                        isInk(sheet, left + i, top + i) && isInk(sheet, left + side - i, top + i))) {
                    box = box.union(new Box(x, y, x + side, y + side));
                }
            }
        }
        // From inside the upper left and lower right corners, out to the last ink.
        int left = (int) box.minX();
        int top = (int) box.minY();
        int right = (int) box.maxX() - 1;
        int bottom = (int) box.maxY() - 1;
        return new Box(
                left + 1 - run(i -> isInk(sheet, left - i, top)),
                top + 1 - run(i -> isInk(sheet, left, top - i)),
                right + run(i -> isInk(sheet, right + i, bottom)),
                bottom + run(i -> isInk(sheet, right, bottom + i)));
    }

    private static int run(IntPredicate holds) {
        return (int) IntStream.iterate(0, holds, i -> i + 1).count();
    }

    private static double[] across(BufferedImage sheet, Box walls, double metres) {
        return runs(
                (int) walls.width(), i -> isInk(sheet, (int) walls.minX() + i, (int) (walls.minY() + metres / DOT)));
    }

    private static double[] down(BufferedImage sheet, Box walls, double metres) {
        return runs(
                (int) walls.height(), i -> isInk(sheet, (int) (walls.minX() + metres / DOT), (int) walls.minY() + i));
    }

    /** The lengths in metres of ink and of blank paper in turn, along some dots. */
    private static double[] runs(int dots, IntPredicate ink) {
        DoubleStream.Builder lengths = DoubleStream.builder();
        int start = 0;
        for (int i = 1; i <= dots; i++) {
            if (i == dots || ink.test(i) != ink.test(start)) {
                lengths.add((i - start) * DOT);
                start = i;
            }
        }
        return lengths.build().toArray();
    }
}
