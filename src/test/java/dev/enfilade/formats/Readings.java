package dev.enfilade.formats;

import dev.enfilade.checks.Checks;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.spi.Export;
import dev.enfilade.formats.spi.ExportFormat;
import dev.enfilade.game.directions.RouteDirections;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Problem;
import dev.enfilade.plan.Room;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.space.analysis.PlaceLookup;
import dev.enfilade.space.pathways.RouteOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** Writes small files, and asks of the plans that they give what a user would. */
public final class Readings {
    private Readings() {}

    /** JSON may be given with backticks for its quotation marks. */
    public static Path write(Path file, String text) throws IOException {
        return Files.writeString(file, text.replace('`', '"'));
    }

    public static String box(double x0, double y0, double x1, double y1) {
        return "{`type`:`Polygon`,`coordinates`:[[[%s,%s],[%s,%s],[%s,%s],[%s,%s],[%s,%s]]]}"
                .formatted(x0, y0, x1, y0, x1, y1, x0, y1, x0, y0);
    }

    public static String point(double x, double y) {
        return "{`type`:`Point`,`coordinates`:[%s,%s]}".formatted(x, y);
    }

    public static String feature(String properties, String geometry) {
        return "{`type`:`Feature`,`properties`:{" + properties + "},`geometry`:" + geometry + "}";
    }

    public static String collection(String... features) {
        return "{`type`:`FeatureCollection`,`features`:[" + String.join(",", features) + "]}";
    }

    public static Room room(Plan plan, String name) {
        return plan.all(Room.class)
                .filter(room -> room.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** The locations on the way, with spaces between; empty if there is no way. */
    public static String route(Plan plan, String from, String to, RouteOptions options) {
        Narration narration = Narration.of(plan);
        Analysis analysis = narration.analysis();
        return analysis.pathways()
                .findNearest(
                        PlaceLookup.point(from, analysis),
                        PlaceLookup.destinations(to, analysis),
                        options,
                        Work.TO_THE_END)
                .map(route ->
                        String.join(" ", RouteDirections.of(route, narration).locations()))
                .orElse("");
    }

    public static String route(Plan plan, String from, String to) {
        return route(plan, from, to, RouteOptions.SHORTEST);
    }

    public static List<String> codes(Plan plan) {
        return Checks.of(Narration.of(plan), List.of()).stream()
                .map(Problem::code)
                .toList();
    }

    public static String report(Path file) throws FileException {
        return PlanReader.read(file).problems().stream().map(Problem::message).collect(Collectors.joining("\n"));
    }

    public static Path export(Plan plan, ExportFormat format, Path file) throws FileException {
        PlanExporter.write(format, file, Export.of(plan));
        return file;
    }

    public static ExportFormat format(String keyword) {
        return Formats.exportNamed(keyword).orElseThrow();
    }
}
