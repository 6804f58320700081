package dev.enfilade.drawing.overlays;

import dev.enfilade.drawing.ComputedOverlay;
import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.drawing.Mark;
import dev.enfilade.drawing.Mark.Glyph;
import dev.enfilade.drawing.Mark.Line;
import dev.enfilade.drawing.Mark.Symbol;
import dev.enfilade.drawing.OverlaySheet;
import dev.enfilade.drawing.OverlaySheet.Layer;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.geometry.Box;
import dev.enfilade.incremental.Work;
import dev.enfilade.locations.Group;
import dev.enfilade.space.analysis.BuildingGraphs;
import dev.enfilade.space.analysis.GraphKind;
import java.util.List;
import org.jgrapht.Graph;

/** Draws the part of a graph of the whole building that lies on one level. */
public final class GraphOverlay extends ComputedOverlay<Graph<BuildingGraphs.Vertex, BuildingGraphs.Edge>> {
    private final GraphKind kind;

    GraphOverlay(String keyword, String title, String explanation, DrawingStyle drawingStyle, GraphKind kind) {
        super(keyword, title, explanation, drawingStyle, Group.GRAPH);
        this.kind = kind;
    }

    static GraphOverlay dual() {
        return new GraphOverlay("dual", "Dual graph", "Rooms that share a wall", DrawingStyle.DUAL, GraphKind.DUAL);
    }

    static GraphOverlay accessibility() {
        return new GraphOverlay(
                "accessibility",
                "Accessibility graph",
                "Rooms that a door joins",
                DrawingStyle.ACCESSIBILITY,
                GraphKind.ACCESSIBILITY);
    }

    static GraphOverlay navigation() {
        return new GraphOverlay(
                "navigation",
                "Navigation graph",
                "Each door joined to its rooms",
                DrawingStyle.NAVIGATION,
                GraphKind.NAVIGATION);
    }

    @Override
    public boolean isPerLevel() {
        return false;
    }

    @Override
    protected Graph<BuildingGraphs.Vertex, BuildingGraphs.Edge> compute(Narration narration, int level, Work work) {
        return narration.graph(kind);
    }

    @Override
    protected void draw(Graph<BuildingGraphs.Vertex, BuildingGraphs.Edge> graph, OverlaySheet sheet) {
        List<Mark> marks = sheet.layer(Layer.OVER_WALLS);
        int level = sheet.level();
        graph.edgeSet().stream()
                .filter(edge -> edge.from().level() == level
                        && edge.to().level() == level
                        && Box.of(edge.from().at(), edge.to().at()).meets(sheet.box()))
                .forEach(edge ->
                        marks.add(Line.between(edge.from().at(), edge.to().at(), drawingStyle())));
        graph.vertexSet().stream()
                .filter(vertex -> sheet.isDetailed()
                        && vertex.level() == level
                        && sheet.box().contains(vertex.at()))
                .forEach(vertex -> marks.add(
                        vertex.kind().equals("door")
                                ? new Symbol(vertex.at(), Glyph.HANDLE, 3.5, drawingStyle())
                                : new Symbol(vertex.at(), Glyph.RING, 6, drawingStyle())));
    }
}
