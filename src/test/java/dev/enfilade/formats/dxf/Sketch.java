package dev.enfilade.formats.dxf;

import dev.enfilade.formats.PlanReader;
import dev.enfilade.formats.importing.ImportChoices;
import dev.enfilade.formats.importing.RawImport;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.InputFile;
import dev.enfilade.geometry.Point;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Problem;
import dev.enfilade.plan.Room;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A small DXF file for a test. Its groups are written with spaces between them, and ␣ stands for a space in a value. */
final class Sketch {
    private final Path file;
    private final Map<String, String> sections = new LinkedHashMap<>();
    private Charset charset = StandardCharsets.UTF_8;
    private String mark = "";
    private ImportChoices choices = ImportChoices.USUAL;

    Sketch(Path folder) {
        file = folder.resolve("sketch.dxf");
        List.of("HEADER", "TABLES", "BLOCKS", "ENTITIES").forEach(name -> sections.put(name, ""));
    }

    /** A sketch whose header says metres. */
    static Sketch inMetres(Path folder) {
        return new Sketch(folder).header("9 $INSUNITS 70 6");
    }

    private Sketch append(String section, String groups) {
        sections.merge(section, " " + groups, String::concat);
        return this;
    }

    Sketch header(String groups) {
        return append("HEADER", groups);
    }

    Sketch tables(String groups) {
        return append("TABLES", groups);
    }

    Sketch block(String name, String groups) {
        return append("BLOCKS", "0 BLOCK 2 " + name + " " + groups + " 0 ENDBLK");
    }

    Sketch add(String groups) {
        return append("ENTITIES", groups);
    }

    Sketch savedAs(String charsetName, boolean marked) {
        charset = Charset.forName(charsetName);
        mark = marked ? "\uFEFF" : "";
        return this;
    }

    Sketch choosing(ImportChoices others) {
        choices = others;
        return this;
    }

    static String line(String layer, double x1, double y1, double x2, double y2) {
        return " 0 LINE 8 " + layer + " 10 " + x1 + " 20 " + y1 + " 11 " + x2 + " 21 " + y2 + " ";
    }

    static String box(String layer, double x1, double y1, double x2, double y2) {
        return " 0 LWPOLYLINE 8 " + layer + " 70 1 10 " + x1 + " 20 " + y1 + " 10 " + x2 + " 20 " + y1 + " 10 " + x2
                + " 20 " + y2 + " 10 " + x1 + " 20 " + y2 + " ";
    }

    static String swing(String layer, double x, double y, double radius) {
        return " 0 ARC 8 " + layer + " 10 " + x + " 20 " + y + " 40 " + radius + " 50 0 51 90"
                + line(layer, x, y, x, y + radius);
    }

    private Path write() throws IOException {
        StringBuilder text = new StringBuilder();
        sections.forEach((name, groups) -> text.append("0 SECTION 2 " + name + groups + " 0 ENDSEC "));
        return Files.writeString(
                file, mark + (text + "0 EOF ").replaceAll(" +", "\n").replace('␣', ' '), charset);
    }

    PlanReader.Opened open() throws IOException, FileException {
        return PlanReader.read(List.of(write()), choices, Work.TO_THE_END);
    }

    Plan plan() throws IOException, FileException {
        return open().plan();
    }

    /** What the import says, a line for each thing. */
    String report() throws IOException, FileException {
        return open().problems().stream().map(Problem::message).collect(Collectors.joining("\n"));
    }

    /** The area of all its rooms. */
    double floor() throws IOException, FileException {
        return plan().all(Room.class).mapToDouble(room -> room.outline().area()).sum();
    }

    /** What it draws, in its own units, before anything is taken for a wall. */
    List<DxfMark> strokes() throws IOException, FileException {
        InputFile input = InputFile.read(write());
        List<DxfMark> strokes = new ArrayList<>();
        BlockExpansion.of(
                DxfFile.read(input, Work.TO_THE_END),
                new RawImport(file, "DXF", "Sketch", choices, Work.TO_THE_END),
                (stroke, within) -> strokes.add(stroke));
        return strokes;
    }

    List<Point> points() throws IOException, FileException {
        return strokes().stream()
                .flatMap(stroke -> stroke.points().stream())
                .map(Point::rounded)
                .toList();
    }

    List<String> texts() throws IOException, FileException {
        return strokes().stream().filter(DxfMark::isText).map(DxfMark::text).toList();
    }
}
