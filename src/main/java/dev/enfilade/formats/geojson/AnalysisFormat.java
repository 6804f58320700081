package dev.enfilade.formats.geojson;

import dev.enfilade.formats.spi.Export;
import dev.enfilade.formats.spi.ExportFormat;

/** The analysis of a plan as GeoJSON: its repaired rooms, its areas and the links between them. */
public final class AnalysisFormat implements ExportFormat.Text {
    @Override
    public String title() {
        return "Analysis (GeoJSON)";
    }

    @Override
    public String keyword() {
        return "analysis";
    }

    @Override
    public String extension() {
        return ".analysis.geojson";
    }

    @Override
    public Content content() {
        return Content.DERIVED;
    }

    @Override
    public String text(Export export) {
        return AnalysisWriter.write(export.narration());
    }
}
