package dev.enfilade.formats.vector;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.enfilade.drawing.PictureDecoder;
import dev.enfilade.formats.Formats;
import dev.enfilade.formats.PlanExporter;
import dev.enfilade.formats.PlanReader;
import dev.enfilade.formats.importing.ImportChoices;
import dev.enfilade.formats.importing.LayerRole;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.Zip;
import dev.enfilade.formats.spi.Export;
import dev.enfilade.formats.spi.ExportFormat;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.settings.Underlay;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import javax.imageio.ImageIO;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.StandardProtectionPolicy;
import org.apache.pdfbox.pdmodel.graphics.image.LosslessFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PageImportTest {
    @TempDir
    Path folder;

    private Path file(String name, byte[] bytes) throws IOException {
        return Files.write(folder.resolve(name), bytes);
    }

    private Path svg(String content) throws IOException {
        return file("flat.svg", Pages.svg(content).getBytes(UTF_8));
    }

    private static Plan read(Path file, ImportChoices choices) throws FileException {
        return PlanReader.read(List.of(file), choices, Work.TO_THE_END).plan();
    }

    private static void assertIsTheFlat(Plan plan, double slack) {
        Map<String, Double> floors = Pages.floors(plan, 0);
        assertThat(floors).containsOnlyKeys("Kitchen", "Study");
        assertThat(floors.get("Kitchen")).isCloseTo(16, within(slack));
        assertThat(floors.get("Study")).isCloseTo(12, within(slack));
        assertThat(plan.on(0, Door.class)).hasSize(2);
    }

    @Test
    void roomsPaintedOverADarkShapeAreFoundAndScaledByTheirDoors() throws Exception {
        assertIsTheFlat(PlanReader.read(svg(Pages.FLAT)).plan(), 1);
    }

    @Test
    void thePageLiesUnderThePlanFromItsBottomLeftCorner() throws Exception {
        Plan plan = read(svg(Pages.FLAT), ImportChoices.USUAL.withUnit(0.01));
        assertIsTheFlat(plan, 0.3);
        Box kitchen = plan.all(Room.class)
                .filter(room -> room.name().equals("Kitchen"))
                .findFirst()
                .orElseThrow()
                .outline()
                .box();
        assertThat(kitchen.centre().distance(new Point(3.2, 3.8))).isLessThan(0.02);
        assertThat(requireNonNull(plan.level(0).orElseThrow().underlay()).frame())
                .isEqualTo(new Underlay.Frame(new Point(5, 3.5), 10, 7, 0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Extra", "extra: dark red line 12"})
    void aGroupOrOneOfItsPensCanBeNamedAsALayer(String layer) throws Exception {
        Path file = svg(Pages.FLAT.replace("Study", "")
                + "<g id='Extra'><path d='M700 120V520' stroke='#a00' stroke-width='12'/></g>");
        ImportChoices choices = ImportChoices.USUAL.withUnit(0.01).withRole("black fill", LayerRole.WALL);
        ToDoubleFunction<Plan> floor = plan ->
                plan.all(Room.class).mapToDouble(room -> room.outline().area()).sum();
        double without = floor.applyAsDouble(read(file, choices.withRole(layer, LayerRole.SKIP)));
        double with = floor.applyAsDouble(read(file, choices.withRole(layer, LayerRole.WALL)));
        assertThat(without - with).isCloseTo(4 * 0.12, within(0.1));
    }

    @Test
    void aDashedLineIsNoWall() throws Exception {
        String dashed =
                "<g id='walls'><path d='M120 400H520' stroke='black' stroke-width='10' stroke-dasharray='30 5'/></g>";
        assertIsTheFlat(read(svg(Pages.FLAT + dashed), ImportChoices.USUAL.withUnit(0.01)), 0.3);
    }

    @Test
    void eachPageIsALevelAtItsOwnPrintedScale() throws Exception {
        Plan plan = PlanReader.read(file(
                        "house.pdf",
                        Pages.pdf(
                                Pages.flat(50, 300, "Study", "Scale 1:50"), Pages.flat(100, 200, "Bedroom", "1:100"))))
                .plan();
        assertIsTheFlat(plan, 0.3);
        assertThat(Pages.floors(plan, 1).get("Bedroom")).isCloseTo(8, within(0.2));
        Underlay upstairs = requireNonNull(plan.level(1).orElseThrow().underlay());
        assertThat(upstairs.page()).isEqualTo(2);
        assertThat(upstairs.frame().width()).isCloseTo(800 * 2.54 / 72, within(0.01));
    }

    @Test
    void aPrintedScaleGivesWayWhereTheDoorsShowThatThePageWasShrunk() throws Exception {
        assertIsTheFlat(
                PlanReader.read(file("small.pdf", Pages.pdf(Pages.flat(100, 300, "Study", "1:50"))))
                        .plan(),
                1);
    }

    private static BufferedImage scan() throws IOException {
        return PictureDecoder.page(
                Pages.svg(Pages.FLAT.replaceAll("Kitchen|Study", "")).getBytes(UTF_8), 1);
    }

    @Test
    void aScannedPdfIsTracedAndNamedByItsUnseenText() throws Exception {
        byte[] pdf = Pages.pdf(
                document -> document.getPage(0)
                        .getResources()
                        .put(COSName.getPDFName("I"), LosslessFactory.createFromImage(document, scan())),
                "q 800 0 0 560 0 0 cm /I Do Q BT 3 Tr /F 20 Tf 220 360 Td (Kitchen) Tj 300 0 Td (Study) Tj ET");
        assertIsTheFlat(read(file("scan.pdf", pdf), ImportChoices.USUAL.withUnit(0.0125)), 0.8);
    }

    @Test
    void aPictureAmongLinesThatGiveNoRoomsIsTracedAsALastTry() throws Exception {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(scan(), "png", png);
        Path file = svg("<image width='1000' height='700' href='data:image/png;base64,"
                + Base64.getEncoder().encodeToString(png.toByteArray()) + "'/>" + "<path stroke='grey' d='M20 680"
                + "h3m3 0".repeat(100) + "'/>" + Pages.FLAT.substring(Pages.FLAT.indexOf("<g font")));
        assertIsTheFlat(read(file, ImportChoices.USUAL.withUnit(0.01)), 0.8);
    }

    @Test
    void noLinkOutOfAnSvgIsFollowed() throws Exception {
        Path other = file(
                "other.svg", Pages.svg("<g id='all'>" + Pages.FLAT + "</g>").getBytes(UTF_8));
        Path file = svg("<image width='1000' height='700' href='" + other.toUri() + "'/><use href='" + other.toUri()
                + "#all'/>");
        assertThatThrownBy(() -> PlanReader.read(file)).hasMessageContaining("nothing is drawn in it");
    }

    @ParameterizedTest
    @ValueSource(strings = {"pdf", "svg"})
    void anExportedPageComesBack(String format) throws Exception {
        Plan house =
                PlanReader.read(Path.of("samples", "family-house.enfilade")).plan();
        Path file = folder.resolve("house." + format);
        PlanExporter.write(Formats.exportNamed(format).orElseThrow(), file, Export.of(house));
        Plan back = PlanReader.read(file).plan();
        for (int level = 0; level < (format.equals("pdf") ? 2 : 1); level++) {
            assertThat(Pages.floors(back, level))
                    .containsOnlyKeys(Pages.floors(house, level).keySet());
        }
        assertThat(Pages.floors(back, 0).get("Garage"))
                .isCloseTo(Pages.floors(house, 0).get("Garage"), within(0.5));
    }

    @Test
    void aFlatDrawnInInkscapeComesInWhole() throws Exception {
        Path file = Path.of("../shared/buildings/svg/shone-flat/floorplan.svg");
        assumeTrue(Files.exists(file), "the reference buildings are not here");
        Plan plan = PlanReader.read(file).plan();
        assertThat(plan.all(Room.class)).hasSize(5);
        assertThat(plan.all(Door.class)).hasSize(5);
    }

    private void assertRefused(String name, byte[] bytes, String why) throws Exception {
        Path file = file(name, bytes);
        assertThatThrownBy(() -> PlanReader.read(file))
                .isInstanceOf(FileException.class)
                .hasMessageStartingWith(file + ": ")
                .hasMessageContaining(why);
    }

    @Test
    void damagedFilesAreRefusedWithTheirCause() throws Exception {
        byte[] pdf = Pages.pdf(Pages.flat(50, 300, "Study", ""));
        assertRefused("cut.pdf", Arrays.copyOf(pdf, pdf.length / 2), "is a PDF that is cut short");
        assertRefused("noise.pdf", "%PDF-1.4\nnothing\n%%EOF".getBytes(UTF_8), "is a damaged PDF");
        assertRefused("words.pdf", "Dear all".getBytes(UTF_8), "is damaged, or is not the kind of picture");
        assertRefused("empty.png", new byte[0], "is empty");
        assertRefused("letter.pdf", Pages.pdf("BT /F 9 Tf 9 9 Td (Dear all) Tj ET"), "has no rooms");
        assertRefused("cut.svg", Pages.svg(Pages.FLAT).substring(0, 300).getBytes(UTF_8), "is cut short");
        assertRefused(
                "entity.svg",
                ("<!DOCTYPE svg [<!ENTITY a 'b'>]>" + Pages.svg("&a;")).getBytes(UTF_8),
                "declares XML entities");
    }

    @Test
    void onlyAPasswordForOpeningKeepsAPdfShut() throws Exception {
        String flat = Pages.flat(50, 300, "Study", "1:50");
        assertRefused(
                "shut.pdf",
                Pages.pdf(
                        document -> document.protect(new StandardProtectionPolicy("a", "b", new AccessPermission())),
                        flat),
                "needs a password");
        byte[] open = Pages.pdf(
                document -> document.protect(new StandardProtectionPolicy("a", "", new AccessPermission())), flat);
        assertIsTheFlat(PlanReader.read(file("open.pdf", open)).plan(), 0.3);
    }

    @Test
    void filesPastTheLimitsAreRefused() throws Exception {
        assertRefused(
                "book.pdf",
                Pages.pdf(Collections.nCopies(101, "").toArray(String[]::new)),
                "past the limit of 100 pages");
        assertRefused(
                "dense.pdf",
                Pages.pdf("0 0 m " + "1 1 l 2 0 l ".repeat(250_001) + "S"),
                "past the limit of 500,000 lines");
        String image = "800 0 0 600 0 0 cm BI /W %1$d /H %1$d /BPC 8 /CS /G ID a\nEI\n";
        assertRefused("vast.pdf", Pages.pdf(image.formatted(20_000)), "past the limit of 200 million pixels");
        assertRefused(
                "scans.pdf",
                Pages.pdf(Collections.nCopies(13, image.formatted(1)).toArray(String[]::new)),
                "past the limit of 12 scanned pages");
    }

    @Test
    void aPictureIsOpenedFromAFolderOrAZipOnlyIfNothingElseIsThere() throws Exception {
        String room =
                "{\"type\":\"Feature\",\"properties\":{\"name\":\"Shed\"},\"geometry\":{\"type\":\"Polygon\",\"coordinates\":[[[0,0],[3,0],[3,3],[0,3],[0,0]]]}}";
        Map<String, String> files = new HashMap<>(Map.of("flat.svg", Pages.svg(Pages.FLAT)));
        for (Path both : containers("alone", files)) {
            assertIsTheFlat(PlanReader.read(both).plan(), 1);
        }
        files.put("site.pdf", "%PDF-1.4");
        for (Path both : containers("two", files)) {
            assertThatThrownBy(() -> PlanReader.read(both)).hasMessageContaining("holds 2 plans");
        }
        files.put("shed.json", room);
        for (Path both : containers("beside", files)) {
            assertThat(Pages.floors(PlanReader.read(both).plan(), 0)).containsOnlyKeys("Shed");
        }
    }

    private List<Path> containers(String name, Map<String, String> files) throws IOException {
        Path inner = Files.createDirectory(folder.resolve(name));
        for (Map.Entry<String, String> each : files.entrySet()) {
            Files.writeString(inner.resolve(each.getKey()), each.getValue());
        }
        return List.of(inner, file(name + ".zip", Zip.of(files)));
    }

    @Test
    void anExportReplacesTheLastButNeverThePictureThatThePlanWasMadeFrom() throws Exception {
        Path source = svg(Pages.FLAT);
        Export export = Export.of(PlanReader.read(source).plan());
        ExportFormat svg = Formats.exportNamed("svg").orElseThrow();
        Path last = file("last.svg", Pages.svg("").getBytes(UTF_8));
        PlanExporter.write(svg, last, export);
        assertThat(last).content().contains("Kitchen");
        assertThatThrownBy(() -> PlanExporter.write(svg, source, export))
                .hasMessageContaining("the plan was made from");
        assertThat(source).hasContent(Pages.svg(Pages.FLAT));
    }
}
