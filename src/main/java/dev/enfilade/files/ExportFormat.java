package dev.enfilade.files;

import dev.enfilade.analysis.GraphKind;
import dev.enfilade.drawing.Page;
import dev.enfilade.drawing.Print;
import dev.enfilade.formats.AtomicFile;
import dev.enfilade.formats.FileException;
import dev.enfilade.formats.enfilade.PlanFile;
import dev.enfilade.formats.geojson.AnalysisWriter;
import dev.enfilade.formats.geojson.GeoJsonWriter;
import dev.enfilade.formats.geojson.LocationWriter;
import dev.enfilade.formats.graphml.GraphMlWriter;
import dev.enfilade.formats.graphml.LocationMlWriter;
import dev.enfilade.formats.inform.InformFiles;
import dev.enfilade.formats.inform.InformWriter;
import dev.enfilade.formats.picture.PdfWriter;
import dev.enfilade.formats.picture.PngWriter;
import dev.enfilade.formats.picture.SvgWriter;
import dev.enfilade.plan.Imprint;
import dev.enfilade.plan.Plan;
import dev.enfilade.story.Narration;
import dev.enfilade.story.Story;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.function.Supplier;

/** The formats that a plan can be written in. */
public enum ExportFormat {
    ENFILADE("Enfilade plan", PlanFile.EXTENSION),
    GEOJSON("GeoJSON", ".geojson"),
    ANALYSIS("Analysis (GeoJSON)", ".analysis.geojson"),
    LOCATIONS("Locations (GeoJSON)", ".locations.geojson"),
    INFORM7("Inform 7 source", ".ni"),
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
    public record Choices(String questId, GraphKind graph, Print print) {
        public static final Choices USUAL = new Choices("", GraphKind.AREAS, Print.USUAL);
    }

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
        return this == SVG || !isText();
    }

    /** Whether its files are UTF-8 text. */
    public boolean isText() {
        return this != PNG && this != PDF;
    }

    /**
     * The file's contents.
     *
     * @param narration the plan's, asked for only by the formats that need it
     * @throws Story.CannotStartException if a game is asked for and has nowhere to begin
     * @throws Print.UnprintableException if a picture cannot be made as asked
     */
    public byte[] bytes(Plan plan, Supplier<Narration> narration, Choices choices) {
        return switch (this) {
            case ENFILADE -> utf8(PlanFile.write(plan));
            case GEOJSON -> utf8(GeoJsonWriter.write(plan));
            case ANALYSIS -> utf8(AnalysisWriter.write(narration.get()));
            case LOCATIONS ->
                utf8(LocationWriter.write(narration.get().analysis().locations()));
            case GRAPHML ->
                utf8(
                        choices.graph == GraphKind.LOCATIONS
                                ? LocationMlWriter.write(
                                        narration.get().analysis().locations().graph())
                                : GraphMlWriter.write(narration.get().graph(choices.graph)));
            case INFORM7 -> {
                Story story = narration.get().story();
                yield utf8(InformWriter.write(story, story.requireMission(choices.questId)));
            }
            case SVG ->
                utf8(SvgWriter.write(
                        Page.of(narration.get(), choices.print, false).get(0)));
            case PNG ->
                PngWriter.write(Page.of(narration.get(), choices.print, false).get(0), choices.print.dotsPerInch());
            case PDF -> PdfWriter.write(Page.of(narration.get(), choices.print, true), plan.title());
        };
    }

    /**
     * Writes the file. Inform source keeps the source names and the author's own part of the one that it replaces.
     *
     * @return the plan's imprint, with the IFID that a project now has
     */
    public Imprint write(Path target, Plan plan, Supplier<Narration> narration, Choices choices) throws FileException {
        if (this == INFORM7) {
            Story story = narration.get().story();
            return plan.imprint().withIfid(InformFiles.write(target, story, story.requireMission(choices.questId)));
        }
        AtomicFile.write(target, bytes(plan, narration, choices));
        return plan.imprint();
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
