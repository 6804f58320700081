package dev.enfilade.formats.vector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.enfilade.drawing.PictureDecoder;
import dev.enfilade.formats.importing.LayerRole;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.recognition.Drawing;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Segment;
import dev.enfilade.incremental.Work;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.graphics.optionalcontent.PDOptionalContentGroup;
import org.apache.pdfbox.pdmodel.graphics.optionalcontent.PDOptionalContentProperties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a page is found to show, before anything is recognised in it. */
class PaintedPageTest {
    private static final String SQUARE = "<rect width='100' height='100'/>";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        10000 | #
        0     | <g display='none'>#</g>
        0     | <g id='walls' style='visibility:hidden'>#</g>
        0     | <g opacity='0'>#</g>
        0     | <defs>#</defs>
        0     | <g transform='translate(-200)'>#</g>
        4000  | <clipPath id='c'><rect width='40' height='500'/></clipPath><g clip-path='url(@c)'>#</g>
        7500  | #<rect x='50' y='50' width='90' height='90' fill='red'/>
        10000 | <rect x='50' y='50' width='90' height='90' fill='red'/>#
        10000 | #<rect width='90' height='90' fill='red' opacity='0.5'/>
        0     | <pattern id='p' width='9' height='9' patternUnits='userSpaceOnUse'><path d='M0 0H4V9z'/></pattern><g fill='url(@p)'>#</g>
        10000 | <pattern id='p' width='9' height='9' patternUnits='userSpaceOnUse'><path d='M0 0H4V9z'/></pattern>#<g fill='url(@p)'>#</g>
        10000 | <mask id='m'><rect width='1' height='1' fill='white'/></mask>#<g fill='red' mask='url(@m)'>#</g>
        1900  | <linearGradient id='g'><stop stop-color='red'/><stop offset='1' stop-color='blue'/></linearGradient>#<rect width='90' height='90' fill='url(@g)'/>
        1900  | <radialGradient id='g'><stop stop-color='red'/><stop offset='1' stop-color='blue'/></radialGradient>#<rect width='90' height='90' fill='url(@g)'/>
        7000  | #<path d='M50 0V100' stroke='white' stroke-width='30'/>
        3600  | <path fill-rule='evenodd' d='M0 0H100V100H0ZM10 10H90V90H10Z'/>
        3600  | <path d='M0 0H100V100H0ZM10 10V90H90V10Z'/>
        40000 | <defs><g id='a'>#</g></defs><use href='@a' transform='scale(2)'/>
        """)
    void onlyWhatCanBeSeenOfAFillCounts(double area, String content) throws FileException {
        Drawing drawing = Pages.shownBySvg(content.replace("#", SQUARE).replace('@', '#'));
        assertThat(drawing.fills().stream()
                        .filter(fill -> fill.layer().endsWith("black fill"))
                        .mapToDouble(fill -> fill.outline().area())
                        .sum())
                .isCloseTo(area, within(0.1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        200 | <path d='M0 50H200' stroke='black'/>
        0   | <path d='M0 50H200' stroke='white'/>
        200 | <rect width='1000' height='700' fill='navy'/><path d='M0 50H200' stroke='white'/>
        120 | <path d='M0 50H200' stroke='black' stroke-width='20'/><rect x='60' y='40' width='80' height='20' fill='white'/>
        200 | <path d='M0 50H200' stroke='black'/><rect y='50' width='200' height='20' fill='red'/>
        100 | <path d='M900 50H1200' stroke='black'/>
        """)
    void onlyWhatCanBeSeenOfALineCounts(double length, String content) throws FileException {
        assertThat(Pages.length(Pages.shownBySvg(content))).isCloseTo(length, within(0.01));
    }

    @Test
    void aLayerIsAPenInItsGroup() throws FileException {
        Drawing drawing = Pages.shownBySvg("""
                <g inkscape:label="Ground floor" id="layer1"><g id="g12"><rect width="9" height="9"/></g>
                  <g id="wall-3"><path d="M0 20H50" stroke="grey" stroke-width="0.5"/><path d="M0 30H50" stroke="red" stroke-dasharray="2"/></g>
                  <rect class="window" y="40" width="9" height="9" fill="blue"/></g>
                <rect y="60" width="9" height="9"/>""");
        assertThat(drawing.fills())
                .extracting(Drawing.Fill::layer)
                .containsExactly("Ground floor: black fill", "window: dark blue fill", "black fill");
        assertThat(drawing.roles())
                .containsOnly(
                        Map.entry("wall: grey line 0.5", LayerRole.WALL),
                        Map.entry("wall: dark red dashed line", LayerRole.SKIP),
                        Map.entry("window: dark blue fill", LayerRole.WINDOW));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"M100 100A80 80 0 0 1 180 180", "M100 100Q600 100 150 300", "M100 100C400 100 100 300 500 320"})
    void aCurveTurnsByLittleAtATime(String path) throws FileException {
        List<Segment> pieces = Segment.along(Pages.shownBySvg("<path fill='none' stroke='red' d='" + path + "'/>")
                .strokes()
                .get(0)
                .points());
        assertThat(pieces).hasSizeGreaterThan(10);
        for (int i = 1; i < pieces.size(); i++) {
            assertThat(pieces.get(i).direction().dot(pieces.get(i - 1).direction()))
                    .isGreaterThan(Math.cos(Math.toRadians(7.501)));
        }
    }

    @Test
    void svgTextIsJoinedIntoLinesWhereItIsSeen() throws FileException {
        Drawing drawing = Pages.shownBySvg("""
                <g font-size="20" text-anchor="middle">
                  <text x="300" y="100" stroke="white" paint-order="stroke">Living <tspan font-weight="bold">room</tspan></text>
                  <text transform="translate(600 400) rotate(-90) scale(2)">Hall</text>
                  <text x="100" y="300"><tspan x="100">Boot</tspan><tspan x="100" dy="24">store</tspan></text>
                  <text x="300" y="500" fill="white">Unseen</text><text x="300" y="550" display="none">Hidden</text>
                  <text x="300" y="600">Covered</text><rect x="200" y="570" width="200" height="50" fill="red"/></g>""");
        assertThat(drawing.texts())
                .extracting(Drawing.Text::text)
                .containsExactly("Living room", "Hall", "Boot", "store");
        assertThat(drawing.texts().get(0).at().distance(new Point(300, 607))).isLessThan(1);
        assertThat(drawing.texts().get(1).at().distance(new Point(586, 300))).isLessThan(1);
        assertThat(drawing.texts().get(1).height()).isCloseTo(28.4, within(0.1));
    }

    @Test
    void pdfTextIsJoinedIntoLinesWhereItIsSeen() throws Exception {
        Drawing drawing = Pages.shownByPdf(
                Pages.pdf(
                        "BT /F 10 Tf 100 100 Td [(Li) 20 (ving) -300 (room) -4000 (Hall)] TJ 0 -12 Td (12 m2) Tj 3 Tr 0 -12 Td (Unseen) Tj ET"));
        assertThat(drawing.texts()).extracting(Drawing.Text::text).containsExactly("Living room", "Hall", "12 m2");
        assertThat(drawing.texts().get(0).at().distance(new Point(125.8, 103.6)))
                .isLessThan(0.5);
        assertThat(drawing.texts().get(0).height()).isCloseTo(7.1, within(0.01));
    }

    @Test
    void aPdfsLayersAreNamedAndThoseThatAreOffAreLeftOut() throws Exception {
        Drawing drawing = Pages.shownByPdf(
                Pages.pdf(
                        document -> {
                            PDOptionalContentProperties layers = new PDOptionalContentProperties();
                            for (String name : List.of("Walls", "Old")) {
                                PDOptionalContentGroup layer = new PDOptionalContentGroup(name);
                                layers.addGroup(layer);
                                layers.setGroupEnabled(layer, name.equals("Walls"));
                                document.getPage(0).getResources().put(COSName.getPDFName(name), layer);
                            }
                            document.getDocumentCatalog().setOCProperties(layers);
                        },
                        "/OC /Walls BDC q 0 0 5 50 re W n 0 0 10 10 re f Q EMC /OC /Old BDC 20 0 10 10 re f EMC 40 0 10 10 re f [3] 0 d 0 90 m 50 90 l S"));
        assertThat(Pages.area(drawing, "Walls: black fill")).isCloseTo(50, within(0.01));
        assertThat(drawing.fills()).extracting(Drawing.Fill::layer).containsExactly("Walls: black fill", "black fill");
        assertThat(drawing.roles()).containsEntry("black dashed line", LayerRole.SKIP);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 90, 180, 270})
    void aPageThatIsCroppedAndTurnedLiesOnItsRendering(int degrees) throws Exception {
        byte[] pdf = Pages.pdf(
                document -> {
                    document.getPage(0).setRotation(degrees);
                    document.getPage(0).setCropBox(new PDRectangle(50, 30, 512, 256));
                },
                "100 70 4 4 re f");
        Point middle = Pages.shownByPdf(pdf).box().centre().times(8);
        BufferedImage pixels = PictureDecoder.page(pdf, 1);
        assertThat(pixels.getRGB((int) middle.x(), pixels.getHeight() - (int) middle.y()))
                .isEqualTo(0xFF000000);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        100 | 1:100
        50  | Maßstab 1 : 50
        200 | 1:100 @ A1
        100 | 1:100 on A3
        48  | 1/4" = 1'-0"
        0   | Ramp 1:12
        0   | Printed at 11:50
        0   | 1:100;Detail 1:25
        """)
    void aPrintedScaleIsRead(double ratio, String texts) {
        PaintedPage a3 = new PaintedPage(420, 297, 0.001, 0, Work.TO_THE_END);
        assertThat(1000
                        * PrintedScale.unitOf(
                                a3,
                                Stream.of(texts.split(";", -1))
                                        .map(text -> new Drawing.Text("text", text, Point.ORIGIN, 3))
                                        .toList()))
                .isCloseTo(ratio, within(0.5));
    }
}
