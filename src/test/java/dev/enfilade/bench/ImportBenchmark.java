package dev.enfilade.bench;

import dev.enfilade.Plans;
import dev.enfilade.formats.Formats;
import dev.enfilade.formats.PlanExporter;
import dev.enfilade.formats.spi.Export;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.game.story.Story;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.settings.Georeference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** From a file to its story, for a file of each format and one ten times its size. Run with {@code -prof gc} for memory. */
@State(Scope.Benchmark)
@Fork(value = 1, jvmArgs = "-Xmx2g")
@Warmup(iterations = 1)
@Measurement(iterations = 1)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class ImportBenchmark {
    @Param({"500", "5000"})
    public int rooms;

    @Param({"geojson", "imdf", "gml", "osm", "sh3d", "dxf"})
    public String format;

    private Path file;

    /** Rows of fifty rooms of 4 by 5 m, each with a door to the next. */
    @Setup
    public void write() throws Exception {
        List<Element> elements = new ArrayList<>();
        for (int i = 0; i < rooms; i++) {
            double x = 4 * (i % 50);
            double y = 5 * Math.floorDiv(i, 50);
            elements.add(Plans.room("r" + (i + 1), "Office " + i, x, y, x + 4, y + 5));
            elements.add(i % 50 == 0 ? Plans.door("d" + (i + 1), x + 2, y) : Plans.door("d" + (i + 1), x, y + 2));
        }
        Plan plan = Plan.EMPTY.withAll(elements).placedAt(new Georeference.Origin(8, 50, 0));
        file = Files.createDirectories(Inputs.WORK).resolve("import-" + rooms + "." + format);
        switch (format) {
            case "imdf", "gml" ->
                PlanExporter.write(
                        Formats.exportNamed(format.equals("gml") ? "indoorgml" : "imdf")
                                .orElseThrow(),
                        file,
                        Export.of(plan));
            case "geojson" ->
                Files.write(
                        file, Formats.exportNamed("three-files").orElseThrow().bytes(Export.of(plan)));
            default ->
                Files.writeString(
                        file, format.equals("osm") ? osm(plan) : format.equals("dxf") ? dxf(plan) : home(plan));
        }
    }

    private static String osm(Plan plan) {
        Georeference.Origin origin = (Georeference.Origin) plan.georeference();
        StringBuilder xml = new StringBuilder("<osm>");
        int id = 0;
        for (PlacedElement element : plan.all(PlacedElement.class).toList()) {
            int first = id + 1;
            for (Point at : element.points().stream().map(origin::toDegrees).toList()) {
                xml.append("<node id='" + ++id + "' lon='" + at.x() + "' lat='" + at.y() + "'>"
                        + (element instanceof Door ? "<tag k='door' v='yes'/>" : "") + "</node>\n");
            }
            if (element instanceof Room) {
                xml.append("<way id='" + first + "'>"
                        + IntStream.range(0, 5)
                                .mapToObj(i -> "<nd ref='" + (first + i % 4) + "'/>")
                                .collect(Collectors.joining())
                        + "<tag k='indoor' v='room'/></way>\n");
            }
        }
        return xml + "</osm>";
    }

    private static String home(Plan plan) {
        Function<Point, String> place = at -> " x='" + 100 * at.x() + "' y='" + 100 * at.y() + "'";
        return plan.all(PlacedElement.class)
                .map(element -> element instanceof Door door
                        ? "<doorOrWindow name='Door' width='90' depth='10' height='200'" + place.apply(door.at()) + "/>"
                        : element.points().stream()
                                .map(at -> "<point" + place.apply(at) + "/>")
                                .collect(Collectors.joining("", "<room>", "</room>")))
                .collect(Collectors.joining("\n", "<home>", "</home>"));
    }

    private static String dxf(Plan plan) {
        BiFunction<Integer, Point, String> place =
                (code, at) -> code + "\n" + at.x() + "\n" + (code + 10) + "\n" + at.y() + "\n";
        return plan.all(PlacedElement.class)
                .map(element -> element instanceof Door door
                        ? "0\nARC\n8\nDoors\n" + place.apply(10, door.at()) + "40\n0.9\n50\n0\n51\n90\n"
                        : "0\nLWPOLYLINE\n8\nWalls\n70\n1\n"
                                + element.points().stream()
                                        .map(at -> place.apply(10, at))
                                        .collect(Collectors.joining()) + "0\nTEXT\n8\nNames\n"
                                + place.apply(10, element.box().centre()) + "40\n0.2\n1\n" + element.name() + "\n")
                .collect(Collectors.joining("", "0\nSECTION\n2\nENTITIES\n", "0\nENDSEC\n0\nEOF\n"));
    }

    @Benchmark
    public Story fileToStory() {
        Plan plan = Plans.read(file);
        if (plan.all(Room.class).count() != rooms) {
            throw new IllegalStateException(plan.all(Room.class).count() + " rooms were found");
        }
        return Narration.of(plan).story();
    }
}
