package dev.enfilade.files;

import dev.enfilade.analysis.GraphKind;
import dev.enfilade.formats.enfilade.PlanFile;
import dev.enfilade.formats.geojson.AnalysisWriter;
import dev.enfilade.formats.geojson.GeoJsonWriter;
import dev.enfilade.formats.geojson.LocationWriter;
import dev.enfilade.formats.graphml.GraphMlWriter;
import dev.enfilade.formats.graphml.LocationMlWriter;
import dev.enfilade.formats.inform.InformWriter;
import dev.enfilade.plan.Plan;
import dev.enfilade.story.Narration;
import dev.enfilade.story.Story;
import java.util.function.Supplier;

/** The formats that a plan can be written in. */
public enum ExportFormat {
    ENFILADE("Enfilade plan", PlanFile.EXTENSION),
    GEOJSON("GeoJSON", ".geojson"),
    ANALYSIS("Analysis (GeoJSON)", ".analysis.geojson"),
    LOCATIONS("Locations (GeoJSON)", ".locations.geojson"),
    INFORM7("Inform 7 source", ".ni"),
    GRAPHML("GraphML", ".graphml");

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

    /**
     * The file's text.
     *
     * @param narration the plan's, asked for only by the formats that need it
     * @param questId the quest that a game begins with; empty for free roaming
     * @param graph the one that GraphML holds
     * @throws Story.CannotStartException if a game is asked for and has nowhere to begin
     */
    public String text(Plan plan, Supplier<Narration> narration, String questId, GraphKind graph) {
        return switch (this) {
            case ENFILADE -> PlanFile.write(plan);
            case GEOJSON -> GeoJsonWriter.write(plan);
            case ANALYSIS -> AnalysisWriter.write(narration.get());
            case LOCATIONS -> LocationWriter.write(narration.get().analysis().locations());
            case GRAPHML ->
                graph == GraphKind.LOCATIONS
                        ? LocationMlWriter.write(
                                narration.get().analysis().locations().graph())
                        : GraphMlWriter.write(narration.get().graph(graph));
            case INFORM7 -> {
                Story story = narration.get().story();
                yield InformWriter.write(story, story.requireMission(questId));
            }
        };
    }
}
