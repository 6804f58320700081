package dev.enfilade.formats;

import dev.enfilade.drawing.PrintSettings;
import dev.enfilade.drawing.PrintedPage;
import dev.enfilade.formats.enfilade.PlanFile;
import dev.enfilade.formats.geojson.AnalysisWriter;
import dev.enfilade.formats.geojson.GeoJsonWriter;
import dev.enfilade.formats.geojson.LocationWriter;
import dev.enfilade.formats.geojson.ThreeFiles;
import dev.enfilade.formats.graphml.GraphMlWriter;
import dev.enfilade.formats.graphml.LocationMlWriter;
import dev.enfilade.formats.imdf.ImdfWriter;
import dev.enfilade.formats.indoorgml.IndoorGmlWriter;
import dev.enfilade.formats.inform.InformFiles;
import dev.enfilade.formats.inform.InformWriter;
import dev.enfilade.formats.io.AtomicFile;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.Zip;
import dev.enfilade.formats.picture.PdfWriter;
import dev.enfilade.formats.picture.PngWriter;
import dev.enfilade.formats.picture.SvgWriter;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.game.story.Story;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.settings.StoryMetadata;
import dev.enfilade.space.analysis.GraphKind;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The formats that a plan can be written in. */
public enum ExportFormat {
    ENFILADE("Enfilade plan", PlanFile.EXTENSION),
    GEOJSON("GeoJSON", ".geojson"),
    ANALYSIS("Analysis (GeoJSON)", ".analysis.geojson"),
    LOCATIONS("Locations (GeoJSON)", ".locations.geojson"),
    INFORM7("Inform 7 source", ".ni"),
    IMDF("IMDF", ".imdf.zip"),
    INDOORGML("IndoorGML", ".gml"),
    THREE_FILES("Rooms, doors and landmarks (three GeoJSON files)", ".zip"),
    GRAPHML("GraphML", ".graphml"),
    SVG("SVG picture", ".svg"),
    PNG("PNG picture", ".png"),
    PDF("PDF to scale", ".pdf");

    /**
     * What some formats leave to be chosen.
     *
     * @param questId the quest that a game begins with; empty for free roaming
     * @param graph the one that GraphML holds
     */
    public record Choices(String questId, GraphKind graph, PrintSettings print) {
        public static final Choices USUAL = new Choices("", GraphKind.AREAS, PrintSettings.USUAL);
    }

    /**
     * What came of writing a file.
     *
     * @param metadata the plan's, with the IFID that a project now has
     * @param warning what the designer should know of it; empty if nothing
     */
    public record Written(StoryMetadata metadata, String warning) {}

    private final String title;
    private final String extension;

    ExportFormat(String title, String extension) {
        this.title = title;
        this.extension = extension;
    }

    public String title() {
        return title;
    }

    public String extension() {
        return extension;
    }

    public boolean isPicture() {
        return this == SVG || this == PNG || this == PDF;
    }

    /** Whether its files are UTF-8 text. */
    public boolean isText() {
        return this != PNG && this != PDF && !isSeveralFiles();
    }

    /** What of a plan does not come back from this format, if it is one that can be imported. It takes a moment. */
    public List<String> leftOut(Plan plan) throws FileException {
        boolean exchanged = this == GEOJSON || this == INDOORGML || isSeveralFiles();
        return exchanged && !plan.isBlank() ? Omissions.of(this, plan) : List.of();
    }

    /** The same as a sentence; empty if nothing is left out. */
    public String omissions(Plan plan) {
        try {
            List<String> lost = leftOut(plan);
            return lost.isEmpty() ? "" : "This format leaves out: " + String.join("; ", lost) + ".";
        } catch (FileException e) {
            return "What this format leaves out is not known, since a trial could not be read back: " + e.getMessage()
                    + ".";
        }
    }

    /** Whether it is written as a zip, or else as a folder. */
    public boolean isSeveralFiles() {
        return this == IMDF || this == THREE_FILES;
    }

    private Map<String, String> files(Plan plan, Supplier<Narration> narration) {
        return this == IMDF ? ImdfWriter.write(narration.get().analysis()) : ThreeFiles.write(plan);
    }

    /**
     * The file's contents.
     *
     * @param narration the plan's, asked for only by the formats that need it
     * @throws Story.CannotStartException if a game is asked for and has nowhere to begin
     * @throws PrintSettings.UnprintableException if a picture cannot be made as asked
     */
    public byte[] bytes(Plan plan, Supplier<Narration> narration, Choices choices) {
        return switch (this) {
            case ENFILADE -> utf8(PlanFile.write(plan));
            case GEOJSON -> utf8(GeoJsonWriter.write(plan));
            case ANALYSIS -> utf8(AnalysisWriter.write(narration.get()));
            case LOCATIONS ->
                utf8(LocationWriter.write(narration.get().analysis().locations()));
            case IMDF, THREE_FILES -> Zip.of(files(plan, narration));
            case INDOORGML -> utf8(IndoorGmlWriter.write(narration.get().analysis()));
            case GRAPHML ->
                utf8(
                        choices.graph == GraphKind.LOCATIONS
                                ? LocationMlWriter.write(
                                        narration.get().analysis().locations().graph())
                                : GraphMlWriter.write(narration.get().graph(choices.graph)));
            case INFORM7 -> {
                Story story = narration.get().story();
                yield utf8(InformWriter.write(story, story.requireQuest(choices.questId)));
            }
            case SVG ->
                utf8(SvgWriter.write(
                        PrintedPage.of(narration.get(), choices.print, false).get(0)));
            case PNG ->
                PngWriter.write(
                        PrintedPage.of(narration.get(), choices.print, false).get(0), choices.print.dotsPerInch());
            case PDF -> PdfWriter.write(PrintedPage.of(narration.get(), choices.print, true), plan.title());
        };
    }

    /** Writes the file. Inform source keeps the source names and the author's own text of the one that it replaces. */
    public Written write(Path target, Plan plan, Supplier<Narration> narration, Choices choices) throws FileException {
        if (this == INFORM7) {
            Story story = narration.get().story();
            InformFiles.Written written = InformFiles.write(target, story, story.requireQuest(choices.questId));
            return new Written(
                    plan.metadata().withIfid(written.ifid()),
                    written.copy()
                            .map(copy -> "The earlier source is kept as " + copy
                                    + ", since it may have changes of yours above Volume 5 that the new one lacks.")
                            .orElse(""));
        }
        if ((this == IMDF || this == INDOORGML)
                && narration
                        .get()
                        .analysis()
                        .locations()
                        .building()
                        .floorNetwork()
                        .floors()
                        .all()
                        .isEmpty()) {
            throw new FileException(target, "was not written: " + title + " needs at least one room");
        }
        if (isSeveralFiles()) {
            ArchiveGuard.check(target, this == IMDF);
        }
        if (isSeveralFiles() && !String.valueOf(target.getFileName()).matches("(?i).*\\.zip")) {
            AtomicFile.writeAll(target, files(plan, narration));
        } else {
            AtomicFile.write(target, bytes(plan, narration, choices));
        }
        return new Written(plan.metadata(), omissions(plan));
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
