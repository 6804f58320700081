package dev.enfilade.drawing;

import dev.enfilade.analysis.Graphs;
import dev.enfilade.geometry.Point;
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
public record Lens(
        Set<Overlay> overlays,
        double wavefront,
        Map<Overlay, Graph<Graphs.Vertex, Graphs.Edge>> graphs,
        List<List<Point>> pathways,
        List<Mark> traces) {
    public Lens(
            Set<Overlay> overlays,
            double wavefront,
            Map<Overlay, Graph<Graphs.Vertex, Graphs.Edge>> graphs,
            List<List<Point>> pathways) {
        this(overlays, wavefront, graphs, pathways, List.of());
    }

    public boolean shows(Overlay overlay) {
        return overlays.contains(overlay);
    }
}
