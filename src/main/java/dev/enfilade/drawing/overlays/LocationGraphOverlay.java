package dev.enfilade.drawing.overlays;

import dev.enfilade.drawing.DrawingStyle;
import dev.enfilade.plan.Plan;
import dev.enfilade.space.analysis.BuildingGraphs;
import dev.enfilade.space.analysis.GraphKind;
import java.util.Map;
import java.util.TreeMap;

/** Draws the location graph, and tells the neighbours that one can walk between from those that one cannot. */
final class LocationGraphOverlay extends GraphOverlay {
    LocationGraphOverlay() {
        super(
                "location-graph",
                "Location graph",
                "Locations that are neighbours",
                DrawingStyle.TRAVERSABLE,
                GraphKind.LOCATIONS);
    }

    @Override
    DrawingStyle inkOf(BuildingGraphs.Edge edge) {
        return edge.passable() ? DrawingStyle.TRAVERSABLE : DrawingStyle.NEIGHBOUR;
    }

    @Override
    public Map<String, DrawingStyle> legend(Plan plan) {
        return new TreeMap<>(Map.of("Neighbours", DrawingStyle.NEIGHBOUR, "Traversable", DrawingStyle.TRAVERSABLE));
    }
}
