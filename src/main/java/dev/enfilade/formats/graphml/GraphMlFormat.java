package dev.enfilade.formats.graphml;

import dev.enfilade.formats.spi.Export;
import dev.enfilade.formats.spi.ExportFormat;
import dev.enfilade.formats.spi.RoughText;
import dev.enfilade.space.analysis.GraphKind;

/** Any one of a plan's graphs as GraphML. */
public final class GraphMlFormat implements ExportFormat.Text {
    @Override
    public String title() {
        return "GraphML";
    }

    @Override
    public String keyword() {
        return "graphml";
    }

    @Override
    public String extension() {
        return ".graphml";
    }

    @Override
    public Content content() {
        return Content.GRAPH;
    }

    @Override
    public String text(Export export) {
        return export.graph() == GraphKind.LOCATIONS
                ? LocationMlWriter.write(export.analysis().locations().graph())
                : GraphMlWriter.write(
                        export.narration().graph(export.graph()),
                        export.analysis().stairLinks());
    }

    @Override
    public boolean isDisposable(RoughText file) {
        return file.isXmlOf("graphml");
    }
}
