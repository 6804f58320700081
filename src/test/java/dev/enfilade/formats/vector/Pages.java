package dev.enfilade.formats.vector;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.enfilade.formats.importing.ImportChoices;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.InputFile;
import dev.enfilade.formats.recognition.Drawing;
import dev.enfilade.geometry.Polylines;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.common.PDStream;
import org.apache.pdfbox.pdmodel.font.PDType1Font;
import org.apache.pdfbox.pdmodel.font.Standard14Fonts;

/** Writes small SVGs and PDFs, and reads what they show. */
final class Pages {
    /** In centimetres: a kitchen of 4 by 4 m and a study of 3 by 4 m, as one dark shape with the rooms and doorways painted over it. */
    static final String FLAT = """
            <rect x="100" y="100" width="760" height="440"/>
            <g fill="#fec"><rect x="120" y="120" width="400" height="400"/><rect x="540" y="120" width="300" height="400"/></g>
            <g fill="white"><rect x="519" y="300" width="22" height="80"/><rect x="200" y="519" width="80" height="22"/></g>
            <path fill="none" stroke="grey" d="M540 300H620A80 80 0 0 1 540 380M200 520V440A80 80 0 0 1 280 520"/>
            <g font-size="24" text-anchor="middle"><text x="320" y="250">Kitchen</text><text x="690" y="250">Study</text></g>
            """;

    private Pages() {}

    /** A page of 1000 by 700 units. */
    static String svg(String content) {
        return "<svg xmlns='http://www.w3.org/2000/svg' xmlns:inkscape='http://www.inkscape.org/namespaces/inkscape'"
                + " width='500' height='350' viewBox='0 0 1000 700'>" + content + "</svg>";
    }

    static Drawing shownBySvg(String content) throws FileException {
        return shown(SvgDrawingFormat.page(
                new InputFile(Path.of("page.svg"), svg(content).getBytes(UTF_8)), Work.TO_THE_END));
    }

    static Drawing shownByPdf(byte[] pdf) throws FileException {
        return shown(PdfDrawingFormat.pages(new InputFile(Path.of("page.pdf"), pdf), Work.TO_THE_END)
                .get(0));
    }

    private static Drawing shown(PaintedPage page) {
        return PenLayers.of(Overpainting.visibleOn(page, Work.TO_THE_END), ImportChoices.USUAL);
    }

    interface Change {
        void to(PDDocument document) throws IOException;
    }

    /** Pages of 800 by 600 points, each with its instructions and the font F. */
    static byte[] pdf(Change change, String... pages) throws IOException {
        try (PDDocument document = new PDDocument()) {
            for (String instructions : pages) {
                PDPage page = new PDPage(new PDRectangle(800, 600));
                page.setResources(new PDResources());
                page.getResources().put(COSName.getPDFName("F"), new PDType1Font(Standard14Fonts.FontName.HELVETICA));
                page.setContents(new PDStream(document, new ByteArrayInputStream(instructions.getBytes(UTF_8))));
                document.addPage(page);
            }
            change.to(document);
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            document.save(bytes);
            return bytes.toByteArray();
        }
    }

    static byte[] pdf(String... pages) throws IOException {
        return pdf(document -> {}, pages);
    }

    /** The instructions for a flat like {@link #FLAT}, drawn at 1 to some number, with a second room of some centimetres' width. */
    static String flat(int ratio, int width, String name, String note) {
        return String.format(Locale.ROOT, """
                BT /F 9 Tf 30 20 Td (%4$s) Tj ET %1$.6f 0 0 %1$.6f 0 0 cm
                100 100 %5$d 440 re f 1 g 120 120 400 400 re 540 120 %2$d 400 re 519 300 22 80 re 200 99 80 22 re f
                0.5 G 540 300 m 620 300 l 620 344.2 584.2 380 540 380 c 200 120 m 200 200 l 244.2 200 280 164.2 280 120 c S
                0 g BT /F 24 Tf 280 400 Td (Kitchen) Tj 300 0 Td (%3$s) Tj ET
                """, 72 / 2.54 / ratio, width, name, note, 460 + width);
    }

    static double area(Drawing drawing, String layer) {
        return drawing.fills().stream()
                .filter(fill -> fill.layer().equals(layer))
                .mapToDouble(fill -> fill.outline().area())
                .sum();
    }

    static double length(Drawing drawing) {
        return drawing.strokes().stream()
                .mapToDouble(stroke -> Polylines.length(stroke.points()))
                .sum();
    }

    static Map<String, Double> floors(Plan plan, int level) {
        return plan.on(level, Room.class)
                .collect(Collectors.toMap(Room::name, room -> room.outline().area()));
    }
}
