package dev.enfilade.files;

import dev.enfilade.formats.enfilade.PlanFile;
import dev.enfilade.formats.geojson.AnalysisWriter;
import dev.enfilade.formats.geojson.GeoJsonWriter;
import dev.enfilade.formats.inform.InformWriter;
import dev.enfilade.story.Narration;
import dev.enfilade.story.Story;

/** The formats that a plan can be written in. */
public enum ExportFormat {
    ENFILADE("Enfilade plan", PlanFile.EXTENSION),
    GEOJSON("GeoJSON", ".geojson"),
    ANALYSIS("Analysis (GeoJSON)", ".analysis.geojson"),
    INFORM7("Inform 7 source", ".ni");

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
     * @param questId the quest that a game begins with; empty for free roaming
     * @throws Story.CannotStartException if a game is asked for and has nowhere to begin
     */
    public String text(Narration narration, String questId) {
        return switch (this) {
            case ENFILADE -> PlanFile.write(narration.plan());
            case GEOJSON -> GeoJsonWriter.write(narration.plan());
            case ANALYSIS -> AnalysisWriter.write(narration);
            case INFORM7 -> {
                Story story = narration.story();
                yield InformWriter.write(story, story.requireMission(questId));
            }
        };
    }
}
