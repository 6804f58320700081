package dev.enfilade.drawing;

import dev.enfilade.geometry.Point;
import dev.enfilade.space.analysis.BuildingGraphs;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jgrapht.Graph;

/**
 * What is laid over the plan.
 *
 * @param wavefront how many metres the walls have moved inwards; zero shows no wavefront
 * @param graphs those of the overlays' graphs that are ready
 * @param pathways those of the level in view, once they are ready
 * @param traces what lies between the furniture and the walls: the traces of a crowd, or on paper the walls' filling
 */
public record OverlayState(
        Set<Overlay> overlays,
        double wavefront,
        Map<Overlay, Graph<BuildingGraphs.Vertex, BuildingGraphs.Edge>> graphs,
        List<List<Point>> pathways,
        List<Mark> traces) {
    public OverlayState(
            Set<Overlay> overlays,
            double wavefront,
            Map<Overlay, Graph<BuildingGraphs.Vertex, BuildingGraphs.Edge>> graphs,
            List<List<Point>> pathways) {
        this(overlays, wavefront, graphs, pathways, List.of());
    }

    public boolean shows(Overlay overlay) {
        return overlays.contains(overlay);
    }
}
