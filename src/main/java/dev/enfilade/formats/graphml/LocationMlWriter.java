package dev.enfilade.formats.graphml;

import static java.util.Objects.requireNonNull;

import dev.enfilade.geometry.Point;
import dev.enfilade.locations.Edge;
import dev.enfilade.locations.Group;
import dev.enfilade.locations.Location;
import dev.enfilade.locations.LocationGraph;
import dev.enfilade.plan.PropertyMap;
import dev.enfilade.plan.Value;
import dev.enfilade.text.Keyword;
import java.io.StringWriter;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jgrapht.Graph;
import org.jgrapht.graph.MaskSubgraph;
import org.jgrapht.nio.Attribute;
import org.jgrapht.nio.AttributeType;
import org.jgrapht.nio.DefaultAttribute;
import org.jgrapht.nio.graphml.GraphMLExporter;
import org.jgrapht.nio.graphml.GraphMLExporter.AttributeCategory;

/** Writes the location graph, which is directed, without the void, and with the designer's properties as typed attributes. */
public final class LocationMlWriter {
    private LocationMlWriter() {}

    public static String write(LocationGraph locations) {
        Graph<Location, Edge> graph = new MaskSubgraph<>(locations.graph(), Location.VOID::equals, edge -> false);
        Map<Location, String> ids = new HashMap<>();
        graph.vertexSet().forEach(location -> ids.put(location, "node" + (ids.size() + 1)));
        GraphMLExporter<Location, Edge> exporter = new GraphMLExporter<>(location -> requireNonNull(ids.get(location)));
        Map<Location, Map<String, Attribute>> nodes = new LinkedHashMap<>();
        graph.vertexSet().forEach(location -> nodes.put(location, attributes(location, locations)));
        Map<Edge, Map<String, Attribute>> edges = new LinkedHashMap<>();
        graph.edgeSet().forEach(edge -> edges.put(edge, attributes(edge, locations)));
        register(exporter, AttributeCategory.NODE, nodes.values());
        register(exporter, AttributeCategory.EDGE, edges.values());
        exporter.setExportEdgeWeights(true);
        exporter.setVertexAttributeProvider(nodes::get);
        exporter.setEdgeAttributeProvider(edges::get);
        StringWriter out = new StringWriter();
        exporter.exportGraph(graph, out);
        return out.toString();
    }

    /** An attribute has one type throughout, so one that the designer gave several is text. */
    private static void register(
            GraphMLExporter<Location, Edge> exporter,
            AttributeCategory category,
            Collection<Map<String, Attribute>> all) {
        Map<String, AttributeType> types = new TreeMap<>();
        all.forEach(attributes -> attributes.forEach((name, value) ->
                types.merge(name, value.getType(), (one, other) -> one == other ? one : AttributeType.STRING)));
        types.forEach((name, type) -> exporter.registerAttribute(name, category, type));
    }

    private static Map<String, Attribute> attributes(Location location, LocationGraph graph) {
        Map<String, Attribute> attributes = attributes("property.", graph.properties(location));
        attributes.putAll(Map.of(
                "kind",
                GraphMlWriter.text(Keyword.of(location.origin())),
                "element",
                GraphMlWriter.text(location.id()),
                "name",
                GraphMlWriter.text(location.name())));

        Point at = location.at().rounded();
        attributes.putAll(Map.of(
                "level", DefaultAttribute.createAttribute(location.level()),
                "x", DefaultAttribute.createAttribute(at.x()),
                "y", DefaultAttribute.createAttribute(at.y()),
                "description", GraphMlWriter.text(location.data().description()),
                "regions",
                        GraphMlWriter.text(graph.groups(location).stream()
                                .filter(group -> group.tier() == Group.Tier.REGION)
                                .map(Group::name)
                                .collect(Collectors.joining(" / ")))));
        return attributes;
    }

    private static Map<String, Attribute> attributes(Edge edge, LocationGraph graph) {
        Map<String, Attribute> attributes = attributes("delimiter.", graph.properties(edge));
        attributes.put("relation", GraphMlWriter.text(edge.relation()));
        if (!edge.via().isEmpty()) {
            attributes.put("via", GraphMlWriter.text(edge.via()));
        }
        return attributes;
    }

    private static Map<String, Attribute> attributes(String prefix, PropertyMap properties) {
        Map<String, Attribute> attributes = new HashMap<>();
        properties
                .values()
                .forEach((name, value) ->
                        attributes.put(GraphMlWriter.text(prefix + name).getValue(), attribute(value)));
        return attributes;
    }

    private static Attribute attribute(Value value) {
        if (value instanceof Value.Quantity quantity) {
            return DefaultAttribute.createAttribute(quantity.number());
        }
        return value instanceof Value.Flag flag
                ? DefaultAttribute.createAttribute(flag.on())
                : GraphMlWriter.text(((Value.Text) value).text());
    }
}
