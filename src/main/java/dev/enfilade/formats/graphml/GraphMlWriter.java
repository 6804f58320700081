package dev.enfilade.formats.graphml;

import static java.util.Objects.requireNonNull;

import dev.enfilade.formats.io.XmlCharacters;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Stairs;
import dev.enfilade.space.analysis.BuildingGraphs.Edge;
import dev.enfilade.space.analysis.BuildingGraphs.Vertex;
import dev.enfilade.space.analysis.StairLink;
import dev.enfilade.text.Keyword;
import java.io.StringWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jgrapht.Graph;
import org.jgrapht.nio.Attribute;
import org.jgrapht.nio.AttributeType;
import org.jgrapht.nio.DefaultAttribute;
import org.jgrapht.nio.graphml.GraphMLExporter;
import org.jgrapht.nio.graphml.GraphMLExporter.AttributeCategory;
import org.jspecify.annotations.Nullable;

/** Writes one of the plan's undirected graphs, such as that of its areas, as GraphML. */
public final class GraphMlWriter {

    private GraphMlWriter() {}

    public static String write(Graph<Vertex, Edge> graph, List<StairLink> stairLinks) {
        Map<String, Stairs> upFrom = new HashMap<>();
        stairLinks.forEach(link -> upFrom.put(link.foot().id(), link.stairs()));
        Map<Vertex, String> ids = new HashMap<>();
        graph.vertexSet().forEach(vertex -> ids.put(vertex, "node" + (ids.size() + 1)));
        GraphMLExporter<Vertex, Edge> exporter = new GraphMLExporter<>(vertex -> requireNonNull(ids.get(vertex)));
        Stream.of("kind", "element", "name")
                .forEach(name -> exporter.registerAttribute(name, AttributeCategory.NODE, AttributeType.STRING));
        exporter.registerAttribute("level", AttributeCategory.NODE, AttributeType.INT);
        Stream.of("x", "y")
                .forEach(name -> exporter.registerAttribute(name, AttributeCategory.NODE, AttributeType.DOUBLE));
        Stream.of("door", "from", "direction", "stairs", "type", "travel")
                .forEach(name -> exporter.registerAttribute(name, AttributeCategory.EDGE, AttributeType.STRING));
        exporter.setEdgeIdProvider(edge -> "e" + edge.serial());
        exporter.setVertexAttributeProvider(GraphMlWriter::attributes);
        exporter.setEdgeAttributeProvider(edge -> attributes(
                edge, edge.direction() == Direction.UP ? upFrom.get(edge.from().id()) : null));
        StringWriter out = new StringWriter();
        exporter.exportGraph(graph, out);
        return out.toString();
    }

    private static Map<String, Attribute> attributes(Vertex vertex) {
        Point at = vertex.at().rounded();
        return Map.of(
                "kind",
                text(vertex.kind()),
                "element",
                text(vertex.id()),
                "name",
                text(vertex.name()),
                "level",
                DefaultAttribute.createAttribute(vertex.level()),
                "x",
                DefaultAttribute.createAttribute(at.x()),
                "y",
                DefaultAttribute.createAttribute(at.y()));
    }

    private static Map<String, Attribute> attributes(Edge edge, @Nullable Stairs stairs) {
        Map<String, Attribute> attributes = new HashMap<>();
        if (stairs != null) {
            attributes.put("stairs", text(stairs.id()));
            attributes.put("type", text(Keyword.of(stairs.type())));
            attributes.put("travel", text(Keyword.of(stairs.access().travel())));
        }
        if (edge.door() != null) {
            attributes.put("door", text(edge.door()));
        }
        Direction direction = edge.direction();
        if (direction != null) {
            // Readers of an undirected graph may swap an edge's ends, so it says which one the direction leaves.
            attributes.put("from", text(edge.from().id()));
            attributes.put("direction", text(direction.word()));
        }
        return attributes;
    }

    static Attribute text(String value) {
        return DefaultAttribute.createAttribute(XmlCharacters.legal(value, " "));
    }
}
