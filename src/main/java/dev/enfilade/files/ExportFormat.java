package dev.enfilade.files;

import dev.enfilade.analysis.GraphKind;
import dev.enfilade.drawing.Page;
import dev.enfilade.drawing.Print;
import dev.enfilade.formats.AtomicFile;
import dev.enfilade.formats.FileException;
import dev.enfilade.formats.Zip;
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
import dev.enfilade.formats.picture.PdfWriter;
import dev.enfilade.formats.picture.PngWriter;
import dev.enfilade.formats.picture.SvgWriter;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.ElementKind;
import dev.enfilade.plan.Imprint;
import dev.enfilade.plan.Keyword;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import dev.enfilade.story.Narration;
import dev.enfilade.story.Story;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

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
        return this == SVG || this == PNG || this == PDF;
    }

    /** Whether its files are UTF-8 text. */
    public boolean isText() {
        return this != PNG && this != PDF && !isSeveralFiles();
    }

    /** What an exchange format has no place for in a plan, as a sentence; empty if nothing. */
    public String omissions(Plan plan) {
        Set<ElementKind> lost = switch (this) {
            case IMDF -> Set.of(ElementKind.DELIMITER, ElementKind.ANCHOR, ElementKind.QUEST);
            case INDOORGML ->
                Set.of(ElementKind.LANDMARK, ElementKind.DELIMITER, ElementKind.ANCHOR, ElementKind.QUEST);
            case THREE_FILES ->
                Set.of(ElementKind.STAIRS, ElementKind.DELIMITER, ElementKind.ANCHOR, ElementKind.QUEST);
            default -> Set.of();
        };
        String kinds = plan.all(Element.class)
                .map(Element::kind)
                .filter(lost::contains)
                .distinct()
                .sorted()
                .map(kind -> Keyword.words(kind).replaceFirst("s?$", "s"))
                .collect(Collectors.joining(", "));
        boolean texts = (this == IMDF || this == INDOORGML)
                && (plan.all(Room.class).anyMatch(room -> !room.description().isEmpty())
                        || plan.all(Landmark.class)
                                .anyMatch(thing -> !thing.text().isEmpty()));
        String all = Stream.of(
                        kinds,
                        texts ? "descriptions and texts" : "",
                        !lost.isEmpty() && !plan.provenance().foreign().isEmpty()
                                ? "imported properties that it does not define"
                                : "")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
        return all.isEmpty() ? "" : "This format has no place for the plan's " + all + ".";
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
     * @throws Print.UnprintableException if a picture cannot be made as asked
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
        if ((this == IMDF || this == INDOORGML)
                && narration
                        .get()
                        .analysis()
                        .locations()
                        .building()
                        .terrain()
                        .floors()
                        .all()
                        .isEmpty()) {
            throw new FileException(target, "was not written: " + title + " needs at least one room");
        }
        if (isSeveralFiles() && !String.valueOf(target.getFileName()).matches("(?i).*\\.(zip|imdf)")) {
            AtomicFile.writeAll(target, files(plan, narration));
        } else {
            AtomicFile.write(target, bytes(plan, narration, choices));
        }
        return plan.imprint();
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
